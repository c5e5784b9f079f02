package pairs

import "slices"

// node is a cell linked to its live neighbours. Node 0 stands for every edge of the board.
type node struct {
	left, right, up, down uint16
	class                 uint16
}

// pair is two nodes that match, the earlier first.
type pair struct{ a, b uint16 }

// stage walks every way of crossing out pairs on one board, up to the next copy.
type stage struct {
	// reach hears of each position at which the stage can end: cleared, or allowed to copy.
	// It returns false to stop the walk, as does pause, which is called now and then.
	reach func() bool
	pause func() bool

	relaxed bool
	nodes   []node
	bottoms []uint16 // scratch: the last node of each column
	live    int
	gone    []uint64 // a bit for each node crossed out
	played  []pair
	open    []pair // the legal pairs of every position on the path, end to end
	seen    visited
	steps   int
}

const stepsPerPause = 1 << 10

// walk reports whether it got to the end.
func (s *stage) walk(cells []cell) bool {
	s.link(cells)
	s.seen.reset(len(s.gone))
	return s.descend(0, 0)
}

func (s *stage) link(cells []cell) {
	s.live, s.played, s.open = len(cells), s.played[:0], s.open[:0]
	s.gone = append(s.gone[:0], make([]uint64, len(cells)/63+1)...)
	s.nodes = slices.Grow(s.nodes[:0], len(cells)+1)[:len(cells)+1]
	nodes := s.nodes
	nodes[0].class = classes
	for i, c := range cells {
		at, left, up := uint16(i+1), uint16(i), s.bottoms[c.column]
		nodes[at] = node{left: left, up: up, class: c.class}
		nodes[left].right, nodes[up].down, s.bottoms[c.column] = at, at, at
		if nodes[left].class == c.class {
			s.open = append(s.open, pair{left, at})
		}
		if up != left && nodes[up].class == c.class {
			s.open = append(s.open, pair{up, at})
		}
	}
	for _, c := range cells {
		s.bottoms[c.column] = 0
	}
}

// descend explores the position whose legal pairs are open[from:]. Those before awake are asleep:
// crossing out a pair never spoils a disjoint one, so an earlier branch has covered every line that plays them.
func (s *stage) descend(from, awake int) bool {
	if s.steps++; s.steps%stepsPerPause == 0 && !s.pause() {
		return false
	}
	end := len(s.open)
	if (from == end || s.relaxed) && !s.reach() {
		return false
	}
	for i := awake; i < end; i++ {
		p := s.open[i]
		s.flip(p)
		if s.seen.add(s.gone) {
			s.keepDisjoint(s.open[from:i], p)
			asleep := len(s.open)
			s.keepDisjoint(s.open[i+1:end], p)
			s.cross(p)
			if !s.descend(end, asleep) {
				return false
			}
			s.restore(p)
			s.open = s.open[:end]
		}
		s.flip(p)
	}
	return true
}

func (s *stage) flip(p pair) {
	s.gone[p.a/63] ^= 1 << (p.a % 63)
	s.gone[p.b/63] ^= 1 << (p.b % 63)
}

func (s *stage) keepDisjoint(pairs []pair, p pair) {
	for _, q := range pairs {
		if q.a != p.a && q.a != p.b && q.b != p.a && q.b != p.b {
			s.open = append(s.open, q)
		}
	}
}

// cross unlinks a pair and opens the pairs that it uncovers.
func (s *stage) cross(p pair) {
	nodes := s.nodes
	for _, at := range [...]uint16{p.a, p.b} {
		n := nodes[at]
		left, right, up, down := &nodes[n.left], &nodes[n.right], &nodes[n.up], &nodes[n.down]
		left.right, right.left = n.right, n.left
		if left.class == right.class && n.left != 0 && n.right != p.b && left.down != n.right {
			s.open = append(s.open, pair{n.left, n.right})
		}
		up.down, down.up = n.down, n.up
		if up.class == down.class && n.up != 0 && n.down != p.b && up.right != n.down {
			s.open = append(s.open, pair{n.up, n.down})
		}
	}
	s.played = append(s.played, p)
	s.live -= 2
}

func (s *stage) restore(p pair) {
	nodes := s.nodes
	for _, at := range [...]uint16{p.b, p.a} {
		n := nodes[at]
		nodes[n.left].right, nodes[n.right].left = at, at
		nodes[n.up].down, nodes[n.down].up = at, at
	}
	s.played = s.played[:len(s.played)-1]
	s.live += 2
}
