// Package average searches for the shortest win in a game of Average.
// Beam searches find wins, while iterative deepening proves how short a win can be.
package average

import (
	"cmp"
	"context"

	rules "numgrid/games/average"
	"numgrid/internal/parallel"
	"numgrid/solver"
)

// Solve returns the shortest win that it finds before ctx ends, with a lower bound on every win.
// It returns sooner if it proves the win shortest, or the goal impossible.
func Solve(ctx context.Context, grid rules.Grid, limits solver.Limits) solver.Result {
	b := newBoard(grid)
	legal := b.legal(&b.start)
	if b.won(&b.start) {
		return solver.Result{Status: solver.Optimal}
	} else if legal.empty() {
		return solver.Result{Status: solver.Impossible}
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	best := &record{board: b, ctx: ctx, settle: cancel, progress: limits.Progress}
	bounder := newBounder(b)
	best.raise(bounder.bound(&b.start, &legal, &moveSet{}))

	// Buffers grow by replacement, so half of the memory is left for those not yet collected.
	threads, memory := max(limits.Threads, 1), cmp.Or(limits.Memory, solver.DefaultMemory)/2
	scorer := newScorer(b, weightsFor(b))
	parallel.Run(threads, func(thread int) {
		defer cancel() // a panic must stop the other threads
		beam := &beam{scorer: scorer, record: best}
		prover := &prover{bounder: bounder, record: best, known: boundTable{memory: memory / 4}}
		for width := 4 + thread; !best.stopped(); width = min(2*width, memory/2/threads/2000) {
			lower, upper := best.bounds()
			if line := beam.search(nil, width, upper-1); line != nil {
				best.offer(line)
			}
			work := max(beam.work, 256*width)
			beam.work = 0
			if thread > 0 {
				continue
			}
			if _, upper = best.bounds(); upper == never {
				prover.exhaust(work)
			}
			if upper-lower > 3 {
				work /= 8
			}
			prover.deepen(work)
		}
	})
	return best.result()
}
