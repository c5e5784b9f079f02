package pairs

import "slices"

// prover is a best-first search over the boards that follow a copy. A board's bound is the moves
// that led to it plus half its live cells, which is exact if it clears without another copy.
type prover struct {
	puzzle *puzzle
	record *record
	walker walker

	horizon int      // boards with this bound or more are not kept
	waiting [][]pair // by bound: for each board, its parent, its count of pairs, and the pairs
	opened  []opening
	known   map[string]int // the fewest cells written with which each board has been opened
	memory  int            // bytes left
	key     []byte
}

// opening is a board that the prover has taken up.
type opening struct {
	board
	history *history
	moves   int // from the start
}

const openingBytes = 200

func newProver(p *puzzle, r *record, memory int) *prover {
	return &prover{puzzle: p, record: r, horizon: never, known: map[string]int{}, memory: memory / 2, walker: newWalker(p, memory/8)}
}

// run searches until the record is settled, memory runs out or pause says stop.
func (pr *prover) run(pause func() bool) {
	reach := pr.reach
	pr.opened = append(pr.opened, opening{board: pr.puzzle.start})
	if !pr.walker.walk(pr.puzzle.start.cells, reach, pause) {
		return
	}
	for bound := 0; bound < min(len(pr.waiting), pr.record.toBeat()); bound++ {
		queue := pr.waiting[bound]
		if len(queue) > 0 {
			pr.record.raise(bound)
		}
		for len(queue) > 0 && bound < pr.record.toBeat() {
			parent, count := int(queue[0].a)<<16|int(queue[0].b), int(queue[1].a)
			if pr.open(parent, queue[2:2+count]) && !pr.walker.walk(pr.opened[len(pr.opened)-1].cells, reach, pause) {
				return
			}
			if bound >= pr.horizon {
				return
			}
			queue = queue[2+count:]
		}
	}
	pr.record.raise(pr.horizon)
}

// open builds a waiting board, and reports false if one as good has been opened before.
func (pr *prover) open(parent int, pairs []pair) bool {
	from := pr.opened[parent]
	cells := slices.Clone(from.cells)
	for _, p := range pairs {
		cells[p.a-1].class, cells[p.b-1].class = classes, classes
	}
	cells = slices.DeleteFunc(cells, func(c cell) bool { return c.class == classes })
	pr.key = pr.puzzle.appendKey(pr.key[:0], board{cells, from.written})
	if written, found := pr.known[string(pr.key)]; found && written <= from.written {
		return false
	}
	pr.known[string(pr.key)] = from.written
	next := pr.puzzle.copied(board{cells, from.written})
	pr.opened = append(pr.opened, opening{next, &history{from.history, pairs}, from.moves + len(pairs) + 1})
	pr.spend(openingBytes + 4*cap(next.cells) + len(pr.key))
	return true
}

func (pr *prover) reach() bool {
	parent, played := len(pr.opened)-1, pr.walker.played
	from := &pr.opened[parent]
	live := len(from.cells) - 2*len(played)
	if live == 0 {
		pr.record.offer(&history{from.history, played})
		pr.record.raise(never)
		return false
	}
	bound := from.moves + len(played) + 1 + live
	if bound >= min(pr.horizon, pr.record.toBeat()) || from.written+live > pr.puzzle.capacity {
		return true
	}
	for len(pr.waiting) <= bound {
		pr.waiting = append(pr.waiting, nil)
	}
	before := pr.waiting[bound]
	queue := append(before, pair{uint16(parent >> 16), uint16(parent)}, pair{a: uint16(len(played))})
	pr.waiting[bound] = append(queue, played...)
	pr.spend(4 * (cap(pr.waiting[bound]) - cap(before)))
	return true
}

// spend accounts for memory, and gives up the least promising boards to stay within it.
func (pr *prover) spend(bytes int) {
	for pr.memory -= bytes; pr.memory < 0 && len(pr.waiting) > 0; {
		pr.horizon = len(pr.waiting) - 1
		pr.memory += 4 * cap(pr.waiting[pr.horizon])
		pr.waiting[pr.horizon] = nil
		pr.waiting = pr.waiting[:pr.horizon]
	}
}
