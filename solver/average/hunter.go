package average

import (
	"math/bits"
	"time"

	"numgrid/internal/seeded"
)

const (
	firstWidth = 6
	jitter     = 0.1 // how much the weights vary between rounds, so that no two rounds are alike
	tolerance  = 1   // a line this much longer than the best is still worth polishing
)

// hunter looks for short wins on one thread, in rounds. A round plays a whole line with a beam twice as wide
// as the last, then polishes it, by cutting a part off and replaying that, until polishing stops paying.
type hunter struct {
	beam
	random *seeded.Rand
	memory int // bytes

	width    int
	took     time.Duration // this round's whole line
	line     []move
	wins     bool // if not, line is a dead end that a cut may mend
	began    int  // the work done when the round's polishing began
	patience int  // the work that polishing may take without a gain, on top of what its gains took
	until    int  // the work at which the round ends
}

func newHunter(bounder *bounder, record *record, thread, memory int) *hunter {
	return &hunter{
		beam:   beam{bounder: bounder, record: record},
		random: seeded.New(int64(thread)),
		memory: memory,
		width:  firstWidth / 2,
	}
}

// hunt does at least the given work, unless the search stops, and returns what it did.
func (h *hunter) hunt(work int) int {
	before := h.work
	for h.work-before < work && !h.record.stopped() {
		if h.work >= h.until && h.hasTimeForRound() {
			h.startRound()
		} else {
			h.polish()
		}
	}
	return h.work - before
}

func (h *hunter) hasTimeForRound() bool {
	deadline, limited := h.record.ctx.Deadline()
	return !limited || h.line == nil || time.Until(deadline) > 3*h.took
}

func (h *hunter) startRound() {
	start, before := time.Now(), h.work
	h.fine = newScorer(h.board, fineWeights(h.board).jittered(h.random, jitter))
	if h.coarse = h.fine; isCoarse(h.start[:h.size]) {
		h.coarse = newScorer(h.board, coarseWeights.jittered(h.random, jitter))
	}
	limit := h.limit()
	h.width = min(2*h.width, h.widest(h.memory, limit))
	h.wins = false
	h.keep(h.search(nil, h.width, limit))
	h.took = time.Since(start)
	h.began, h.patience = h.work, 2*(h.work-before)
	h.until = h.work + h.patience
}

// limit is the length past which a line is of no use.
func (h *hunter) limit() int {
	if _, upper := h.record.bounds(); upper != never {
		return upper + tolerance
	}
	return longestLine
}

func (h *hunter) polish() {
	if best := h.record.line(); best != nil && (!h.wins || len(best)+tolerance < len(h.line)) {
		h.keep(best, true)
	}
	// Narrow beams try many cuts and wide ones see further, so each scale of width gets its turn.
	width, limit := 2*h.width, longestLine
	if h.wins {
		width, limit = max(h.width>>(1+h.random.Intn(bits.Len(uint(h.width/16))+1)), 12), len(h.line)
	}
	line, won := h.search(h.cut(h.line), min(width, h.widest(h.memory, limit)), limit)
	if won {
		h.keep(line, true)
	}
}

// keep makes a line the one to polish. Accepting lines of equal length lets the polishing drift.
func (h *hunter) keep(line []move, wins bool) {
	if wins && (!h.wins || len(line) < len(h.line)) {
		h.record.offer(line)
		h.until = h.work + h.patience + h.work - h.began
	}
	h.line, h.wins = line, wins
}

// cut returns a line without its ending, cutting deepest around a random cell.
// What is left can still be played, because every move that depends on a dropped one is dropped too.
func (h *hunter) cut(line []move) []move {
	centre, from, slope := h.random.Intn(h.size), h.random.Intn(len(line)*2/3+1), h.random.Intn(len(line)/2+1)
	var kept []move
	var loose uint64
	for k, m := range line {
		i, j := h.ends(m)
		both := uint64(1)<<i | 1<<j
		if loose&both != 0 || k == len(line)-1 || k >= from+slope*min(h.distance(centre, i), h.distance(centre, j)) {
			loose |= both
		} else {
			kept = append(kept, m)
		}
	}
	return kept
}
