package pairs

import "math/bits"

// visited remembers positions of one stage. It may forget one, which only costs time,
// but it compares whole positions and so never mistakes one for another.
type visited struct {
	limit int      // the most words to hold
	slots []uint64 // each slot is an era, then a position
	era   uint64
	size  int // words in a slot
	count int // slots in use
	added int
}

const (
	firstSlots = 1 << 8
	// cellsInWord leaves a spare bit that tells an era from a position, so that slots can change size uncleared.
	cellsInWord = 63
)

// reset forgets everything, ready for positions of so many words.
func (v *visited) reset(words int) {
	v.era += 2
	v.added = 0
	v.size = words + 1
	v.resize(firstSlots)
}

func (v *visited) resize(count int) {
	v.count = count
	if len(v.slots) < count*v.size {
		v.slots = make([]uint64, count*v.size)
	}
}

// add reports whether the position is new.
func (v *visited) add(position []uint64) bool {
	var hash uint64
	for _, word := range position {
		hash = mix(hash ^ word)
	}
	index, _ := bits.Mul64(hash, uint64(v.count))
	slot := v.slots[int(index)*v.size:][:v.size]
	differs := slot[0] ^ (v.era | 1)
	slot[0] = v.era | 1
	for i, word := range position {
		differs |= slot[i+1] ^ word<<1
		slot[i+1] = word << 1
	}
	if differs == 0 {
		return false
	}
	if v.added++; v.added > v.count && 4*v.count*v.size <= v.limit {
		v.resize(4 * v.count)
	}
	return true
}

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x, 0x9e3779b97f4a7c15)
	return high ^ low
}
