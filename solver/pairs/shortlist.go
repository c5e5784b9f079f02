package pairs

import (
	"cmp"
	"slices"
)

// candidate is a board that a scout may work on.
type candidate struct {
	origin
	score int    // lower is better
	line  []pair // where annealing left off
	least int    // the fewest cells that any line has left
	spent bool   // more work can find nothing
}

// candidateBytes bounds the memory of a candidate with so many cells, its line and its last stage.
func candidateBytes(cells, stagePairs int) int { return 200 + 8*cells + 4*stagePairs }

func byScore(a, b *candidate) int { return cmp.Compare(a.score, b.score) }

// shortlist keeps the best candidates offered, up to a count and a size.
type shortlist struct {
	count, memory int

	kept   []*candidate
	bytes  int
	cutoff int // a candidate must score less
}

func (l *shortlist) add(c *candidate) {
	l.kept = append(l.kept, c)
	l.bytes += candidateBytes(len(c.cells), len(c.history.pairs))
	if len(l.kept) >= 2*l.count || l.bytes >= 2*l.memory {
		l.trim()
	}
}

// trim sorts the list and cuts it to its limits.
func (l *shortlist) trim() {
	slices.SortFunc(l.kept, byScore)
	l.bytes = 0
	for i, c := range l.kept {
		if i == l.count || l.bytes >= l.memory {
			l.cutoff = c.score
			l.kept = slices.Delete(l.kept, i, len(l.kept))
			return
		}
		l.bytes += candidateBytes(len(c.cells), len(c.history.pairs))
	}
}
