package pairs

const stepsInPause = 1 << 6

// walker visits every position of one stage.
type walker struct {
	grid
	relaxed bool
	played  []pair
	gone    []uint64 // the cells of played, as visited takes them
	open    []pair   // the legal pairs of every position on the path, end to end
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
	w.played, w.open = w.played[:0], w.appendLegal(w.open[:0])
	w.gone = append(w.gone[:0], make([]uint64, len(cells)/cellsInWord+1)...)
	w.seen.reset(len(w.gone))
	return w.descend(0, 0)
}

// descend explores the position whose legal pairs are open[from:]. Those before awake are asleep:
// crossing out a pair never spoils a disjoint one, so an earlier branch has covered every line that plays them.
func (w *walker) descend(from, awake int) bool {
	if w.steps++; w.steps%stepsInPause == 0 && !w.pause() {
		return false
	}
	end := len(w.open)
	if (from == end || w.relaxed) && !w.reach() {
		return false
	}
	for i := awake; i < end; i++ {
		p := w.open[i]
		w.flip(p)
		if w.seen.add(w.gone) {
			w.keepDisjoint(w.open[from:i], p)
			asleep := len(w.open)
			w.keepDisjoint(w.open[i+1:end], p)
			w.cross(p)
			if !w.descend(end, asleep) {
				return false
			}
			w.restore(p)
			w.open = w.open[:end]
		}
		w.flip(p)
	}
	return true
}

func (w *walker) flip(p pair) {
	w.gone[p.a/cellsInWord] ^= 1 << (p.a % cellsInWord)
	w.gone[p.b/cellsInWord] ^= 1 << (p.b % cellsInWord)
}

func (w *walker) keepDisjoint(pairs []pair, p pair) {
	for _, q := range pairs {
		if q.a != p.a && q.a != p.b && q.b != p.a && q.b != p.b {
			w.open = append(w.open, q)
		}
	}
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
	w.played = append(w.played, p)
}

func (w *walker) restore(p pair) {
	all := w.links
	for _, at := range [...]uint16{p.b, p.a} {
		l := all[at]
		all[l.left].right, all[l.right].left = at, at
		all[l.up].down, all[l.down].up = at, at
	}
	w.played = w.played[:len(w.played)-1]
}
