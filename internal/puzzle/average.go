package puzzle

import (
	"cmp"
	"context"

	"numgrid/games"
	"numgrid/games/average"
	"numgrid/solver"
	search "numgrid/solver/average"
)

const (
	classicAverage = "33 7 35 26 30/1 8 38 29 17/16 19 9 37 21/20 36 3 11 15/32 14 34 31 28"
	averageSide    = 5
	// A 5x5 grid takes most players well over fifty moves, which is too long for a daily.
	dailyAverageSize = "4x4"
)

type averageGame struct{ average.Rules }

func (averageGame) Info() Info {
	return Info{
		Name: average.Name, Title: "Average",
		Options: []string{"goal", "size"}, Deals: []string{ClassicDeal, RandomDeal},
		HasPar: true, MoveExample: "e4 e5, a4 b4",
		Lesson: Lesson{
			Rules: "A move takes two touching cells (diagonals too) that differ by 2 or more, and **splits their sum evenly**; " +
				"an odd unit stays with the larger. A cell is frozen while no neighbour differs from it by 2 or more, " +
				"and the game ends when all are frozen.",
			Example: games.Deal{Position: games.Position{Board: "9 2 5/6 4 4", Variant: string(average.Freeze)}},
			Move:    "a1-b1",
			Why:     "9 and 2 make 11, which splits into 6 and 5. Now `b2` (4) can still move with either 6.",
			More: "Goal `freeze`: end with the cells **not** all equal. Goal `level`: end with all of them on the mean. " +
				"Almost any play ends in time, so the contest is to get near par.",
		},
	}
}

func (averageGame) Deal(_ context.Context, o Options) (games.Deal, error) {
	goal := cmp.Or(average.Goal(o.Goal), average.Freeze)
	var deal games.Deal
	var grid average.Grid
	width, height, err := o.size(averageSide)
	switch {
	case err != nil:
	case o.Board != "":
		grid, err = average.Read(o.Board, o.Width, goal)
	case o.random():
		seed := o.seed(shortSeeds)
		deal.Name, deal.Seed = RandomDeal, &seed
		grid, err = average.Random(width, height, seed, goal)
	default:
		deal.Name = ClassicDeal
		grid, err = average.Read(classicAverage, 0, goal)
	}
	if err != nil {
		return games.Deal{}, err
	}
	deal.Position = grid.Position()
	return deal, nil
}

func (g averageGame) Pose(ctx context.Context, o Options) (games.Deal, error) { return g.Deal(ctx, o) }

func (g averageGame) Daily(ctx context.Context, seed int64) (games.Deal, error) {
	return g.Deal(ctx, Options{Size: dailyAverageSize, Seed: &seed})
}

func (averageGame) Alike(deal games.Deal) Options {
	o := Options{Game: average.Name, Deal: RandomDeal, Goal: deal.Variant}
	if deal.Width != averageSide || heightOf(deal.Position) != averageSide {
		o.Size = sizeOf(deal.Position)
	}
	return o
}

func (averageGame) Solve(ctx context.Context, p games.Position, limits solver.Limits) (solver.Result, error) {
	grid, err := average.Read(p.Board, p.Width, average.Goal(p.Variant))
	if err != nil {
		return solver.Result{}, err
	}
	return search.Solve(ctx, grid, limits), nil
}

func (g averageGame) Hint(ctx context.Context, p games.Position, limits solver.Limits) (solver.Result, error) {
	return hintByLine(ctx, g, p, limits)
}

// Resembles goes by the sum, which no move changes, and by the cells that still agree.
func (averageGame) Resembles(earlier, later games.Position) bool {
	const enoughCells = 4
	a, errA := average.Read(earlier.Board, earlier.Width, average.Freeze)
	b, errB := average.Read(later.Board, later.Width, average.Freeze)
	if errA != nil || errB != nil || sizeOf(earlier) != sizeOf(later) || a.Sum() != b.Sum() {
		return false
	}
	agree, values := 0, b.Values()
	for i, value := range a.Values() {
		if value == values[i] {
			agree++
		}
	}
	return agree >= enoughCells
}
