package pairs

const (
	stepsInPause = 1 << 6
	// worthRecall is the fewest pairs still to try for which looking a position up is cheaper than walking it.
	worthRecall = 3
)

// walker visits every position of one stage.
type walker struct {
	grid
	relaxed bool
	played  []pair
	gone    []uint64 // a bit for each cell of played
	open    []pair   // the pairs that became legal along the path, some since spoilt
	asleep  []pair   // those that the path passed over
	seen    visited
	steps   int

	reach, pause func() bool
}

func newWalker(p *puzzle, memory int) walker {
	return walker{grid: newGrid(p.width), relaxed: p.relaxed, seen: visited{limit: memory / 8}}
}

// walk calls reach at each position where the stage can end, cleared or free to copy, and calls pause
// now and then. Either stops the walk by returning false. It reports whether it got to the end.
func (w *walker) walk(cells []cell, reach, pause func() bool) bool {
	w.lay(cells)
	w.reach, w.pause = reach, pause
	w.played, w.asleep, w.open = w.played[:0], w.asleep[:0], w.appendLegal(w.open[:0])
	w.gone = append(w.gone[:0], make([]uint64, len(cells)/64+1)...)
	w.seen.reset(len(w.gone))
	return w.descend(0)
}

// descend explores the lines that play only open[from:] and the pairs that those uncover. Crossing out
// a pair never spoils a disjoint one, so an earlier branch has covered every line that plays another.
func (w *walker) descend(from int) bool {
	if !w.tick() {
		return false
	}
	end, slept := len(w.open), len(w.asleep)
	if end-from >= worthRecall && !w.seen.add(w.gone) {
		return true
	}
	for i := from; i < end; i++ {
		p := w.open[i]
		if !w.intact(p) {
			continue
		}
		w.cross(p)
		if !w.descend(i + 1) {
			return false
		}
		w.restore(p)
		w.open, w.asleep = w.open[:end], append(w.asleep, p)
	}
	free := w.relaxed || w.stuck()
	w.asleep = w.asleep[:slept]
	return !free || w.reach()
}

// tick counts a step, and reports whether to go on.
func (w *walker) tick() bool {
	w.steps++
	return w.steps%stepsInPause != 0 || w.pause()
}

// stuck reports whether every pair that was passed over has since been spoilt.
func (w *walker) stuck() bool {
	for i := len(w.asleep) - 1; i >= 0; i-- {
		if w.intact(w.asleep[i]) {
			return false
		}
	}
	return true
}

func (w *walker) intact(p pair) bool {
	return (w.gone[p.a/64]>>(p.a%64)|w.gone[p.b/64]>>(p.b%64))&1 == 0
}

func (w *walker) flip(p pair) {
	w.gone[p.a/64] ^= 1 << (p.a % 64)
	w.gone[p.b/64] ^= 1 << (p.b % 64)
}

// cross unlinks a pair, and opens the pairs that were not legal before.
func (w *walker) cross(p pair) {
	all, class := w.links, w.class
	for _, at := range [...]uint16{p.a, p.b} {
		l := all[at]
		all[l.left].right, all[l.right].left = l.right, l.left
		if class[l.left] == class[l.right] && l.left != 0 && l.right != p.b && all[l.left].down != l.right {
			w.open = append(w.open, pair{l.left, l.right})
		}
		all[l.up].down, all[l.down].up = l.down, l.up
		if class[l.up] == class[l.down] && l.up != 0 && l.down != p.b && all[l.up].right != l.down {
			w.open = append(w.open, pair{l.up, l.down})
		}
	}
	w.flip(p)
	w.played = append(w.played, p)
}

func (w *walker) restore(p pair) {
	all := w.links
	for _, at := range [...]uint16{p.b, p.a} {
		l := all[at]
		all[l.left].right, all[l.right].left = at, at
		all[l.up].down, all[l.down].up = at, at
	}
	w.flip(p)
	w.played = w.played[:len(w.played)-1]
}
