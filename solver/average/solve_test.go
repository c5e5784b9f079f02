package average

import (
	"context"
	"testing"

	"numgrid/games"
	rules "numgrid/games/average"
	"numgrid/internal/seeded"
	"numgrid/solver"
)

var goals = []rules.Goal{rules.Freeze, rules.Level}

// oracle finds the length of the shortest win by trying everything, through the rules alone.
type oracle map[games.Position]int

func (o oracle) shortest(t testing.TB, state games.State) int {
	if state.Outcome() == games.Won {
		return 0
	}
	position := state.Position()
	if length, known := o[position]; known {
		return length
	}
	length := never
	for _, m := range state.Moves() {
		length = min(length, 1+o.shortest(t, apply(t, state, m)))
	}
	o[position] = length
	return length
}

func apply(t testing.TB, state games.State, moves ...games.Move) games.State {
	for _, m := range moves {
		var err error
		if state, err = state.Apply(m); err != nil {
			t.Fatalf("%s in %v: %v", m, moves, err)
		}
	}
	return state
}

func requireWin(t testing.TB, grid rules.Grid, moves []games.Move) {
	t.Helper()
	if apply(t, grid, moves...).Outcome() != games.Won {
		t.Fatalf("%v does not win %v", moves, grid.Position())
	}
}

// randomGrid deals values below span. Its mean is whole if the goal needs that, and often otherwise.
func randomGrid(t testing.TB, random *seeded.Rand, width, height, span int, goal rules.Goal) rules.Grid {
	values := make([]int, width*height)
	for whole := goal == rules.Level || random.Intn(2) == 0; ; {
		sum := 0
		for i := range values {
			values[i] = random.Intn(span)
			sum += values[i]
		}
		if !whole || sum%len(values) == 0 {
			return newGrid(t, values, width, goal)
		}
	}
}

func newGrid(t testing.TB, values []int, width int, goal rules.Goal) rules.Grid {
	grid, err := rules.New(values, width, goal)
	if err != nil {
		t.Fatal(err)
	}
	return grid
}

// smallGrids yields grids that the oracle can manage.
func smallGrids(t testing.TB, each int) func(func(rules.Grid) bool) {
	shapes := []struct{ width, height, span int }{
		{1, 2, 10000}, {3, 1, 200}, {1, 4, 40}, {6, 1, 10}, {1, 8, 6}, {2, 2, 30}, {3, 2, 8}, {2, 3, 8}, {2, 4, 5}, {5, 2, 4}, {3, 3, 5}, {4, 3, 3},
	}
	return func(yield func(rules.Grid) bool) {
		random := seeded.New(1)
		for _, shape := range shapes {
			for i := range each {
				if !yield(randomGrid(t, random, shape.width, shape.height, shape.span, goals[i%2])) {
					return
				}
			}
		}
	}
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	seen := map[solver.Status]int{}
	threads := 0
	for grid := range smallGrids(t, 24) {
		want := oracle{}.shortest(t, grid)
		threads = threads%3 + 1
		result := Solve(context.Background(), grid, solver.Limits{Threads: threads, Progress: func(r solver.Result) {
			if r.LowerBound > want {
				t.Errorf("%v: bound %d, but %d moves win", grid.Position(), r.LowerBound, want)
			}
		}})
		seen[result.Status]++
		if want == never {
			if result.Status != solver.Impossible {
				t.Errorf("%v: %+v, want impossible", grid.Position(), result)
			}
			continue
		}
		if result.Status != solver.Optimal || len(result.Moves) != want || result.LowerBound != want {
			t.Fatalf("%v: %+v, want optimal in %d", grid.Position(), result, want)
		}
		requireWin(t, grid, result.Moves)
	}
	if seen[solver.Optimal] < 20 || seen[solver.Impossible] < 20 {
		t.Errorf("the grids are too much alike: %v", seen)
	}
}
