// Package pairs searches for the shortest win of a Pairs board, and deals boards that can be won.
package pairs

import (
	"cmp"
	"context"

	rules "numgrid/games/pairs"
	"numgrid/internal/parallel"
	"numgrid/solver"
)

// Solve searches until it has proved its answer or ctx ends, and returns the best that it has by then.
func Solve(ctx context.Context, board rules.Board, limits solver.Limits) solver.Result {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	p := newPuzzle(board)
	r := newRecord(p, limits.Progress, stop)
	memory := cmp.Or(limits.Memory, solver.DefaultMemory)
	parallel.Run(max(limits.Threads, 1), func(thread int) {
		defer stop()
		b, width, pauses := beam{p, r}, 1+thread, 0
		pass := func() {
			b.pass(ctx, width)
			width = min(2*width, 2000)
		}
		if thread == 0 {
			newProver(p, r, memory/2, func() bool {
				if pauses++; pauses > 64*width {
					pass()
				}
				return ctx.Err() == nil
			}).run()
		}
		for ctx.Err() == nil {
			pass()
		}
	})
	return r.result()
}
