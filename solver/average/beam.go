package average

import (
	"math"
	"math/bits"
	"slices"
)

// beam is a breadth-first search that keeps only the best-scoring positions at each depth.
// It belongs to one thread, and reuses its buffers from one search to the next.
type beam struct {
	*scorer
	record *record
	work   int // children scored

	layer, next []int16 // the positions at one depth, end to end
	trail       []link  // how each kept position was reached, depth after depth
	children    shortlist
	seen        []uint32 // fingerprints of recent positions
}

// link is a position's parent, as an index into the layer above, and the move from there.
type link uint32

func linkTo(parent int, m move) link { return link(parent)<<8 | link(m) }
func (l link) parent() int           { return int(l >> 8) }
func (l link) move() move            { return move(l) }

// search returns a win that begins with prefix and has at most limit moves in all, or nil.
func (b *beam) search(prefix []move, width, limit int) []move {
	var at appraisal
	at.cells = b.after(prefix)
	n := b.size
	b.layer = append(sized(b.layer, width*n)[:0], at.cells[:n]...)
	b.next = sized(b.next, width*n)
	b.seen = sized(b.seen, 16<<bits.Len(uint(width)))
	clear(b.seen)
	b.trail = b.trail[:0]
	var starts []int // where each depth begins in trail
	for depth := len(prefix); depth < limit && len(b.layer) > 0; depth++ {
		b.children.reset(width)
		for parent := range len(b.layer) / n {
			if b.record.stopped() {
				return nil
			}
			copy(at.cells[:n], b.layer[parent*n:])
			if last, won := b.expand(&at, parent); won {
				return slices.Concat(prefix, b.retrace(starts, linkTo(parent, last)))
			}
		}
		starts = append(starts, len(b.trail))
		b.advance()
	}
	return nil
}

// expand shortlists a position's children, unless it finds a move that wins.
func (b *beam) expand(at *appraisal, parent int) (last move, won bool) {
	legal, hash := b.legal(&at.cells), b.hash(&at.cells)
	b.charge(at)
	b.appraise(at)
	count := 0
	for _, firsts := range legal {
		count += bits.OnesCount64(firsts)
	}
	b.work += count + b.size
	for m := range legal.all {
		if count <= 15 && b.wins(&at.cells, legal, m) {
			return m, true
		}
		score := b.child(at, m)
		if score >= b.children.cutoff {
			continue
		}
		i, j := b.ends(m)
		if b.firstSight(b.rehash(hash, i, j, flow(at.cells[i], at.cells[j]))) {
			b.children.add(score, linkTo(parent, m))
		}
	}
	return 0, false
}

func (b *beam) wins(c *cells, legal moveSet, m move) bool {
	i, j := b.ends(m)
	legal.remove(&b.touching[i])
	legal.remove(&b.touching[j])
	if !legal.empty() {
		return false
	}
	child := *c
	b.play(&child, m)
	return b.won(&child)
}

func (b *beam) firstSight(hash uint64) bool {
	slot := &b.seen[(hash>>32)&uint64(len(b.seen)-1)]
	first := *slot != uint32(hash)
	*slot = uint32(hash)
	return first
}

// advance makes the shortlisted children the current layer.
func (b *beam) advance() {
	n := b.size
	b.next = b.next[:0]
	for _, child := range b.children.best() {
		b.next = append(b.next, b.layer[child.link.parent()*n:][:n]...)
		position := b.next[len(b.next)-n:]
		i, j := b.ends(child.link.move())
		amount := flow(position[i], position[j])
		position[i] -= amount
		position[j] += amount
		b.trail = append(b.trail, child.link)
	}
	b.layer, b.next = b.next, b.layer
}

func (b *beam) retrace(starts []int, last link) []move {
	line := []move{last.move()}
	for _, start := range slices.Backward(starts) {
		last = b.trail[start+last.parent()]
		line = append(line, last.move())
	}
	slices.Reverse(line)
	return line
}

// sized returns a buffer of n elements, reusing the old one if it can.
func sized[T int16 | uint32 | link | candidate](buffer []T, n int) []T {
	if cap(buffer) < n {
		return make([]T, n)
	}
	return buffer[:n]
}

type candidate struct {
	score int32
	link  link
}

// shortlist keeps the lowest-scoring of the candidates added to it, in the order that they came.
type shortlist struct {
	kept   []candidate
	width  int
	cutoff int32 // a score this high has no chance
}

func (s *shortlist) reset(width int) {
	s.kept, s.width, s.cutoff = sized(s.kept, 2*width)[:0], width, math.MaxInt32
}

func (s *shortlist) add(score int32, l link) {
	s.kept = append(s.kept, candidate{score, l})
	if len(s.kept) == 2*s.width {
		s.trim()
	}
}

func (s *shortlist) best() []candidate {
	if len(s.kept) > s.width {
		s.trim()
	}
	return s.kept
}

// trim cuts the list to its width by a histogram of the scores. Within the last bucket, the earliest stay.
func (s *shortlist) trim() {
	const buckets = 256
	low, high := s.kept[0].score, s.kept[0].score
	for _, c := range s.kept {
		low, high = min(low, c.score), max(high, c.score)
	}
	shift := bits.Len32(uint32(high-low) / buckets)
	var counts [buckets]int32
	for _, c := range s.kept {
		counts[(c.score-low)>>shift]++
	}
	last, room := int32(0), int32(s.width)
	for ; counts[last] < room; last++ {
		room -= counts[last]
	}
	kept := s.kept[:0]
	for _, c := range s.kept {
		bucket := (c.score - low) >> shift
		if bucket == last {
			room--
		}
		if bucket < last || bucket == last && room >= 0 {
			kept = append(kept, c)
		}
	}
	s.kept, s.cutoff = kept, low+last<<shift+(1<<shift)/2
}
