package puzzle

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"numgrid/games"
	"numgrid/games/pairs"
	"numgrid/internal/words"
	"numgrid/solver"
	search "numgrid/solver/pairs"
)

// A daily's shortest win is neither over at once nor a slog.
const (
	shortestDailyPairs = 18
	longestDailyPairs  = 28
	dailyPairsProof    = 250 * time.Millisecond
)

var fixedPairsDeals = map[string]string{
	ClassicDeal: "123456789/111213141/516171819",
	"1-18":      "123456789/111213141/5161718",
}

type pairsGame struct{ pairs.Rules }

func (pairsGame) Info() Info {
	return Info{
		Name: pairs.Name, Title: "Pairs",
		Options: []string{"rules"}, Deals: []string{ClassicDeal, "1-18", RandomDeal},
		HasPar: true, MoveExample: "b2 c2, h3 i3",
		Lesson: Lesson{
			Rules: "Cross out every digit, in as few moves as you can. Two digits make a pair if they are **equal or add up to 10**, " +
				"and are neighbours: in reading order (a row runs on into the next) or down a column. Crossed-out cells are skipped.",
			Example: games.Deal{Position: games.Position{Board: "2912/3456", Width: 4}},
			Move:    "b1-c1",
			Why:     "9 and 1 add up to 10. With them gone, the two 2s are neighbours, so `a1-d1` is next.",
			More: "When no pair is left, **Copy** writes all the remaining digits again at the end; that counts as a move. " +
				"With `rules:relaxed` you may copy at any time.",
		},
	}
}

func (pairsGame) Deal(ctx context.Context, o Options) (games.Deal, error) {
	if o.Rules != "" && o.Rules != pairs.ClassicRules && o.Rules != pairs.RelaxedRules {
		return games.Deal{}, games.Refuse("the rules are classic or relaxed, not %s", words.Quote(o.Rules))
	}
	var deal games.Deal
	text := o.Board
	if o.random() {
		seed := o.seed(shortSeeds)
		dealt, err := search.Deal(ctx, seed)
		if err != nil {
			return games.Deal{}, err
		}
		deal.Name, deal.Seed, text = RandomDeal, &seed, dealt.Position().Board
	} else if text == "" {
		deal.Name = cmp.Or(o.Deal, ClassicDeal)
		text = fixedPairsDeals[deal.Name]
	}
	board, err := pairs.Read(text, o.Width, o.Rules == pairs.RelaxedRules)
	if err != nil {
		return games.Deal{}, err
	}
	deal.Position = board.Position()
	return deal, nil
}

func (g pairsGame) Pose(ctx context.Context, o Options) (games.Deal, error) { return g.Deal(ctx, o) }

func (g pairsGame) Daily(ctx context.Context, seed int64) (games.Deal, error) {
	for ; ctx.Err() == nil; seed++ {
		deal, err := g.Deal(ctx, Options{Seed: &seed})
		if err != nil {
			return games.Deal{}, err
		}
		brief, stop := context.WithTimeout(ctx, dailyPairsProof)
		result, err := g.Solve(brief, deal.Position, solver.Limits{})
		stop()
		if par := len(result.Moves); err != nil || par >= shortestDailyPairs && par <= longestDailyPairs {
			return deal, err
		}
	}
	return games.Deal{}, ctx.Err()
}

func (pairsGame) Alike(deal games.Deal) Options {
	o := Options{Game: pairs.Name, Deal: RandomDeal}
	if deal.Variant == pairs.RelaxedRules {
		o.Rules = deal.Variant
	}
	return o
}

func (pairsGame) Solve(ctx context.Context, p games.Position, limits solver.Limits) (solver.Result, error) {
	board, err := pairs.Read(p.Board, p.Width, p.Variant == pairs.RelaxedRules)
	if err != nil {
		return solver.Result{}, err
	}
	return search.Solve(ctx, board, limits), nil
}

func (g pairsGame) Hint(ctx context.Context, p games.Position, limits solver.Limits) (solver.Result, error) {
	return hintByLine(ctx, g, p, limits)
}

// Resembles takes 1 and 9 for the same digit, and so on, as they play alike.
func (pairsGame) Resembles(earlier, later games.Position) bool {
	// Six digits agree by chance once in 15,625 times.
	const enoughDigits = 6
	a, b := sameInPlay.Replace(earlier.Board), sameInPlay.Replace(later.Board)
	if withoutClearedRows(a) == withoutClearedRows(b) {
		return true
	}
	agree := 0
	for i := range len(a) {
		switch {
		case i >= len(b), b[i] != a[i] && b[i] != '.':
			return false
		case b[i] != '.' && b[i] != '/':
			agree++
		}
	}
	return agree >= enoughDigits
}

var sameInPlay = strings.NewReplacer("9", "1", "8", "2", "7", "3", "6", "4")

// withoutClearedRows gives a board as it would be copied by eye.
func withoutClearedRows(board string) string {
	rows := slices.DeleteFunc(strings.Split(board, "/"), func(row string) bool { return strings.Trim(row, ".") == "" })
	return strings.TrimRight(strings.Join(rows, "/"), ".")
}
