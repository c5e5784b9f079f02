package average

import (
	"math/bits"
	"time"

	"numgrid/internal/seeded"
)

const (
	firstWidth    = 6
	jitter        = 0.1     // how much the weights vary between rounds, so that no two rounds are alike
	polishing     = 4       // times the work of playing a line, that polishing it may take without a gain
	mostPatience  = 6       // how many times longer gains can make that
	longestAnneal = 1 << 22 // tries
)

// hunter looks for short wins on one thread, in rounds. A round plays a whole line with a beam twice as wide
// as the last, then polishes it, by annealing and by replaying parts of it, until that stops paying.
type hunter struct {
	beam
	annealer *annealer
	random   *seeded.Rand
	memory   int // bytes

	annealed int // the part of the work that went to the annealer
	width    int
	took     time.Duration // this round's whole line
	line     []move
	wins     bool // if not, line is a dead end that a cut may mend
	began    int  // the work done when the round's polishing began
	patience int  // the work that polishing may take without a gain, on top of what its gains took
	until    int  // the work at which the round ends
}

func newHunter(bounder *bounder, record *record, thread, memory int) *hunter {
	random := seeded.New(int64(thread))
	return &hunter{
		beam:     beam{bounder: bounder, record: record},
		annealer: newAnnealer(bounder.board, record, random),
		random:   random,
		memory:   memory,
		width:    firstWidth / 2,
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
	_, upper := h.record.bounds()
	limit := tolerated(upper)
	h.width = min(2*h.width, h.widest(h.memory, limit))
	h.wins = false
	h.keep(h.search(nil, h.width, limit))
	h.took = time.Since(start)
	// A very long line gains more from a wider beam than from polishing.
	h.began, h.patience = h.work, polishing*(h.work-before)/(1+len(h.line)/(2*h.size))
	h.until = h.work + h.patience
}

// tolerated is the longest line that polishing might make shorter than one of some length.
func tolerated(length int) int { return min(length+1+length/20, never-1) }

func (h *hunter) polish() {
	if best := h.record.line(); best != nil && (!h.wins || len(h.line) > tolerated(len(best))) {
		h.keep(best, true)
	}
	if h.wins && float32(h.annealed) < h.annealer.climate.share*float32(h.work) {
		h.anneal()
	} else {
		h.replay()
	}
}

func (h *hunter) anneal() {
	const triesPerWidth, workPerTry = 1000, 4
	tries := min(triesPerWidth*h.width, longestAnneal)
	line := h.annealer.shorten(h.line, tries)
	h.work += workPerTry * tries
	h.annealed += workPerTry * tries
	h.keep(line, true)
}

// replay cuts a part off the line and has the beam play it again.
func (h *hunter) replay() {
	// Narrow beams try many cuts and wide ones see further, so each scale of width gets its turn.
	width, limit := 2*h.width, never-1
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
		h.until = min(h.work+h.patience+h.work-h.began, h.began+mostPatience*h.patience)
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
