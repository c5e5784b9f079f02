package puzzle

import (
	"context"
	"slices"

	"numgrid/games"
	"numgrid/games/mines"
	"numgrid/solver"
	search "numgrid/solver/mines"
)

const (
	minesSide  = 9
	dailyMines = 14 // on the default size, so that it can be played by tapping
	// usualDensity is the percentage of mines on a size that has no customary count.
	usualDensity = 15
)

var customaryMines = map[[2]int]int{{9, 9}: 10, {16, 16}: 40, {30, 16}: 99, {16, 30}: 99}

type minesGame struct{ mines.Rules }

func (minesGame) Info() Info {
	return Info{
		Name: mines.Name, Title: "Mines",
		Options: []string{"size", "mines"}, Deals: []string{RandomDeal},
		HasSecrets: true, MoveExample: "c3 c4, flag d5, chord c3",
		Lesson: Lesson{
			Rules: "Open every cell that has no mine. A number counts the mines in the 8 cells around it. " +
				"Every field can be cleared by logic, so you **never need to guess**.",
			Example: games.Deal{Position: games.Position{Board: "...../...../.*..*/....."}, Start: "a1"},
			Move:    "c3",
			Why: "The 1 at `a2` puts a mine in `a3` or `b3`. That mine is also the one that `b2` counts, " +
				"so the third cell under `b2`, which is `c3`, is safe.",
			More: "`flag c3` marks a mine and `unflag c3` takes that back. `chord c3` opens all around a number that has its flags. " +
				"Bigger fields: `size:16x16`, `size:30x16`, or any size with `mines:`.",
		},
	}
}

// MinesSize returns the width, height and mine count that options ask for, if such a field can be dealt.
func MinesSize(o Options) (width, height, count int, err error) {
	if width, height, err = o.size(minesSide); err != nil {
		return 0, 0, 0, err
	}
	count, customary := customaryMines[[2]int{width, height}]
	if o.Mines != nil {
		count = *o.Mines
	} else if !customary {
		count = max(min(width, mines.MaxSide)*min(height, mines.MaxSide)*usualDensity/100, 1)
	}
	return width, height, count, search.CheckDeal(width, height, count)
}

// DealMines deals the field that options ask for, and returns it with its first cell and its seed.
func DealMines(ctx context.Context, o Options) (mines.Field, games.Cell, int64, error) {
	width, height, count, err := MinesSize(o)
	if err != nil {
		return mines.Field{}, games.Cell{}, 0, err
	}
	seed := o.seed(secretSeeds)
	field, start, err := search.Deal(ctx, width, height, count, seed)
	return field, start, seed, err
}

func (minesGame) Deal(ctx context.Context, o Options) (games.Deal, error) {
	if o.Board != "" {
		return pastedField(ctx, o)
	}
	field, start, seed, err := DealMines(ctx, o)
	if err != nil {
		return games.Deal{}, err
	}
	deal := fieldDeal(field, start)
	deal.Name, deal.Seed = RandomDeal, &seed
	return deal, nil
}

func pastedField(ctx context.Context, o Options) (games.Deal, error) {
	field, _, err := mines.ReadField(o.Board, o.Width, "")
	if err != nil {
		return games.Deal{}, err
	}
	if o.Mines != nil && *o.Mines != field.Count() {
		return games.Deal{}, games.Refuse("that field has %d mines, but the option mines says %d", field.Count(), *o.Mines)
	}
	start, err := search.Opening(ctx, field)
	return fieldDeal(field, start), err
}

func fieldDeal(field mines.Field, start games.Cell) games.Deal {
	return games.Deal{
		Position: games.Position{Game: mines.Name, Board: field.String(), Width: field.Width, Mines: field.Count()},
		Start:    start.String(),
	}
}

func (g minesGame) Pose(ctx context.Context, o Options) (games.Deal, error) {
	if o.random() {
		deal, err := g.Deal(ctx, o)
		if err != nil {
			return games.Deal{}, err
		}
		opening, err := g.Start(deal)
		if err != nil {
			return games.Deal{}, err
		}
		return games.Deal{Position: opening.Position(), Name: deal.Name, Seed: deal.Seed}, nil
	}
	if o.Board == "" {
		return games.Deal{}, games.Refuse("there is no classic deal of Mines: give a position as board or file " +
			"(digits where opened, ? where covered), and the total as mines")
	}
	view, err := mines.ReadView(o.Board, o.Width, 0)
	if err != nil {
		return games.Deal{}, err
	}
	if o.Mines == nil {
		return games.Deal{}, games.Refuse("the odds depend on how many mines the whole field has: give that as the option mines")
	}
	view.Mines = *o.Mines
	return games.Deal{Position: view.Position()}, nil
}

func (g minesGame) Daily(ctx context.Context, seed int64) (games.Deal, error) {
	return g.Deal(ctx, Options{Mines: new(dailyMines), Seed: &seed})
}

func (minesGame) Alike(deal games.Deal) Options {
	return Options{Game: mines.Name, Size: sizeOf(deal.Position), Mines: &deal.Mines}
}

func (minesGame) Solve(ctx context.Context, p games.Position, limits solver.Limits) (solver.Result, error) {
	view, err := mines.ReadView(p.Board, p.Width, p.Mines)
	if err != nil {
		return solver.Result{}, err
	}
	return search.Solve(ctx, view, limits)
}

func (minesGame) Hint(ctx context.Context, p games.Position, limits solver.Limits) (solver.Result, error) {
	view, err := mines.ReadView(p.Board, p.Width, p.Mines)
	if err != nil {
		return solver.Result{}, err
	}
	return search.Hint(ctx, view, limits)
}

// Resembles holds if all that earlier has opened shows the same in later.
func (minesGame) Resembles(earlier, later games.Position) bool {
	if len(earlier.Board) != len(later.Board) {
		return false
	}
	for i := range len(earlier.Board) {
		if earlier.Board[i] != '?' && earlier.Board[i] != later.Board[i] {
			return false
		}
	}
	return true
}

func (minesGame) Unblock(state games.State, move games.Move) (games.Move, string) {
	game := state.(mines.Game)
	if _, cell, err := mines.Split(move); err == nil && slices.Contains(game.Targets(mines.Unflag), cell) {
		return mines.Unflag.At(cell), "The flag on " + cell.String() + " is wrong."
	}
	return "", ""
}
