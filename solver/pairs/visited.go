package pairs

import "math/bits"

const firstSlots = 1 << 7

// visited remembers positions of one stage. It may forget one, which only costs time,
// but it compares whole positions and so never mistakes one for another.
type visited struct {
	limit     int // the most words to hold
	positions []uint64
	eras      []uint64 // a slot is empty unless its era is the current one
	era       uint64
	words     int // in a position
	slots     int
	added     int
}

// reset forgets everything, ready for positions of so many words.
func (v *visited) reset(words int) {
	v.words = words
	v.resize(firstSlots)
}

func (v *visited) resize(slots int) {
	v.era++
	v.slots, v.added = slots, 0
	if len(v.eras) < slots {
		v.eras = make([]uint64, slots)
	}
	if len(v.positions) < slots*v.words {
		v.positions = make([]uint64, slots*v.words)
	}
}

// add reports whether the position is new.
func (v *visited) add(position []uint64) bool {
	var hash uint64
	for _, word := range position {
		hash = mix(hash ^ word)
	}
	index := int(hash) & (v.slots - 1)
	slot := v.positions[index*v.words:][:len(position)]
	differs := v.eras[index] ^ v.era
	v.eras[index] = v.era
	for i, word := range position {
		differs |= slot[i] ^ word
		slot[i] = word
	}
	if differs == 0 {
		return false
	}
	if v.added++; v.added > v.slots && 4*v.slots*(v.words+1) <= v.limit {
		v.resize(4 * v.slots)
	}
	return true
}

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x, 0x9e3779b97f4a7c15)
	return high ^ low
}
