package puzzle

import (
	"context"
	"time"

	"numgrid/games"
	"numgrid/solver"
)

// hintPatience is how long a hint goes on looking for a shorter win once it has one.
const hintPatience = time.Second

// hintByLine runs a search for its whole budget only if it needs that to find any win.
func hintByLine(ctx context.Context, game Searcher, p games.Position, limits solver.Limits) (solver.Result, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	enough := time.Now().Add(hintPatience)
	var timer *time.Timer
	report := limits.Progress
	limits.Progress = func(best solver.Result) {
		if timer == nil && len(best.Moves) > 0 {
			timer = time.AfterFunc(time.Until(enough), stop)
		}
		if report != nil {
			report(best)
		}
	}
	return game.Solve(ctx, p, limits)
}
