package pairs

import (
	"context"
	"slices"
)

// beam looks for wins by keeping only the most promising boards after each move.
type beam struct {
	puzzle *puzzle
	record *record
}

type walker struct {
	board
	line  []step
	score int
}

func reduced(cells []cell) int {
	stack := make([]uint16, 0, 256)
	for _, c := range cells {
		if n := len(stack); n > 0 && stack[n-1] == c.class {
			stack = stack[:n-1]
		} else {
			stack = append(stack, c.class)
		}
	}
	return len(stack)
}

func (b *beam) pass(ctx context.Context, width int) {
	level := []walker{{board: b.puzzle.start}}
	for len(level) > 0 {
		var next []walker
		seen := map[uint64]bool{}
		keep := func(w walker, s step, to board) {
			hash := uint64(to.written)
			for _, c := range to.cells {
				hash = mix(hash + uint64(c.column)<<3 + uint64(c.class) + 1)
			}
			if !seen[hash] && len(w.line)+1+len(to.cells)/2 < b.record.toBeat() {
				seen[hash] = true
				next = append(next, walker{to, append(slices.Clip(w.line), s), len(to.cells) + 2*reduced(to.cells)})
			}
		}
		for _, w := range level {
			if len(w.cells) == 0 {
				b.record.offer(w.line)
				return
			}
			stuck, above := true, map[uint16]int{}
			for j, c := range w.cells {
				for _, i := range [...]int{j - 1, above[c.column] - 1} {
					if i >= 0 && w.cells[i].class == c.class {
						if ctx.Err() != nil {
							return
						}
						stuck = false
						s := step{uint16(i), uint16(j)}
						keep(w, s, board{appendWithout(nil, w.cells, s), w.written})
					}
				}
				above[c.column] = j + 1
			}
			if (stuck || b.puzzle.relaxed) && w.written+len(w.cells) <= b.puzzle.capacity {
				keep(w, copyStep, b.puzzle.copied(board{slices.Clip(w.cells), w.written}))
			}
		}
		slices.SortFunc(next, func(x, y walker) int { return x.score - y.score })
		level = slices.Clone(next[:min(width, len(next))])
		if len(level) > 0 && len(level[0].line) > len(b.puzzle.start.cells)+400 {
			return
		}
	}
}
