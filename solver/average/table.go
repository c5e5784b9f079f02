package average

import "math/bits"

const (
	lengthMask = never          // the low bits of an entry
	minBuckets = lengthMask + 1 // so that a bucket's index gives back the bits that the length displaces
	bucketSize = 16             // bytes
)

// boundTable remembers positions that have no win within some length. It forgets when it is full.
// An entry is a position's hash with the length in its low bits.
type boundTable struct {
	buckets [][2]uint64 // the longest refutation, then the latest
	memory  int         // bytes
	stored  int
}

// grow starts a larger, empty table if this one is crowded and memory allows.
func (t *boundTable) grow() {
	most := 1 << (bits.Len(uint(t.memory/bucketSize|minBuckets)) - 1)
	if size := min(max(8*t.stored, minBuckets), most); size >= 8*len(t.buckets) || size == most && size > len(t.buckets) {
		t.buckets = make([][2]uint64, 1<<(bits.Len(uint(size))-1))
	}
}

func (t *boundTable) find(hash uint64) (bucket *[2]uint64, key uint64) {
	hash ^= hash >> 32
	return &t.buckets[hash&uint64(len(t.buckets)-1)], hash &^ lengthMask
}

func (t *boundTable) refutes(hash uint64, length int) bool {
	bucket, key := t.find(hash)
	for _, entry := range bucket {
		if entry&^lengthMask == key && int(entry&lengthMask) >= length {
			return true
		}
	}
	return false
}

func (t *boundTable) store(hash uint64, length int) {
	bucket, key := t.find(hash)
	slot := &bucket[1]
	if length >= int(bucket[0]&lengthMask) {
		slot = &bucket[0]
	}
	*slot = key | uint64(length)
	t.stored++
}
