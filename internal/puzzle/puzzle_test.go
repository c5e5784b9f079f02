package puzzle

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"numgrid/games"
	"numgrid/games/mines"
	"numgrid/internal/chat"
)

func dealt(t *testing.T, o Options) (Game, games.Deal, games.State) {
	t.Helper()
	game, err := o.Check()
	if err != nil {
		t.Fatal(err)
	}
	deal, err := game.Deal(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	state, err := game.Start(deal)
	if err != nil {
		t.Fatal(err)
	}
	return game, deal, state
}

var seven = new(int64(7))

// These boards are a promise: a seed gives the same deal in every release.
func TestGoldenDeals(t *testing.T) {
	for game, want := range map[string]string{
		"pairs":   "419653532/419988583/677144991",
		"average": "1 8 20 27 18/23 14 29 11 9/28 36 31 33 30/24 5 37 22 40/19 25 13 15 32",
		"mines":   ".*.*...*./......*../..*....../......*../.......*./*.....*../........./........./.*.......",
	} {
		if _, deal, _ := dealt(t, Options{Game: game, Seed: seven}); deal.Board != want {
			t.Errorf("%s deals %s", game, deal.Board)
		}
	}
}

var assorted = []Options{
	{}, {Deal: "1-18", Rules: "relaxed"}, {Seed: seven}, {Board: "1234", Width: 30}, {Board: "1/2/1/2"},
	{Game: "average"}, {Game: "average", Goal: "level", Size: "8x3", Seed: seven}, {Game: "average", Board: "9999 0/5 1234"},
	{Game: "mines", Seed: seven}, {Game: "mines", Size: "30x16", Seed: seven}, {Game: "mines", Board: "...../...../..*../....."},
}

func TestEveryPrintedBoardReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for _, o := range assorted {
		game, deal, state := dealt(t, o)
		last := games.Move("")
		for range 70 {
			page := game.Draw(state, last).Table.Page(0, 1<<20)
			for _, text := range []string{"**Title** · 3 moves\n" + page.Block + "\nLast move: `a1`", page.Whole, strings.Join(strings.Fields(page.Whole), " ")} {
				if state.Outcome() != games.Playing && game.Info().HasSecrets {
					if field, _, err := mines.ReadField(text, 0, ""); err != nil || field.String() != deal.Board {
						t.Fatalf("%s\nreads back as %s, %v", text, field, err)
					}
					continue
				}
				again := Options{Game: o.Game, Rules: o.Rules, Goal: o.Goal, Board: text, Mines: &deal.Mines}
				if got, err := game.Pose(t.Context(), again); err != nil || got.Position != state.Position() {
					t.Fatalf("%s\nreads back as %v, %v", text, got.Position, err)
				}
			}
			moves := state.Moves()
			if len(moves) == 0 {
				break
			}
			last = moves[random.IntN(len(moves))]
			state, _ = state.Apply(last)
		}
	}
}

func TestOnePageOfABoardIsNotTakenForTheWhole(t *testing.T) {
	game, _, state := dealt(t, Options{Board: strings.Repeat("123456789", 200)})
	page := game.Draw(state, "").Table.Page(2, chat.MaxContent)
	if _, err := game.Pose(t.Context(), Options{Board: page.Block}); page.Count < 2 || err == nil || !strings.Contains(err.Error(), "board.txt") {
		t.Errorf("page 2 of %d gives %v", page.Count, err)
	}
}

func TestReplayOptionsMakeTheSameDeal(t *testing.T) {
	for _, o := range append(assorted, Options{Deal: RandomDeal}, Options{Game: "mines", Size: "5x7", Mines: new(4)}) {
		game, deal, _ := dealt(t, o)
		if _, again, _ := dealt(t, Replay(game, deal)); !reflect.DeepEqual(again, deal) {
			t.Errorf("%s gives %+v, not %+v", Replay(game, deal), again, deal)
		}
	}
}

func TestFieldsThatLookAlikeAreShownAlike(t *testing.T) {
	show := func(field string) []any {
		game, deal := minesGame{}, games.Deal{Position: games.Position{Board: field, Width: 5, Mines: 2}, Start: "a1"}
		state, _ := game.Start(deal)
		state, _ = state.Apply("flag b3")
		return []any{game.Describe(deal), game.Draw(state, "flag b3"), game.Picture(state, ""), game.Controls(state), state.Moves(), state.Position()}
	}
	if one, other := show("...../...../.*..*/....."), show("...../...../*..*./....."); !reflect.DeepEqual(one, other) {
		t.Errorf("%v\ndiffers from\n%v", one, other)
	}
}

func TestOptionsThatDoNotApplyAreRefused(t *testing.T) {
	for want, o := range map[string]Options{
		"goal doesn't apply to Pairs; it goes with game:average": {Goal: "level"},
		"rules doesn't apply to Mines":                           {Game: "mines", Rules: "classic"},
		"mines doesn't apply to Average":                         {Game: "average", Mines: new(3)},
		"a deal of Average is classic or random":                 {Game: "average", Deal: "1-18"},
		"go with the random deal":                                {Deal: ClassicDeal, Seed: seven},
		"a board is its own deal":                                {Board: "12", Seed: seven},
		"needs board or file":                                    {Width: 3},
		"pairs, average or mines":                                {Game: "chess"},
	} {
		if _, err := o.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", o, err, want)
		}
	}
}

func TestPercentNeverRoundsToCertainty(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 1e-30: "<0.1%", 0.25: "25.0%", 1 - 1e-9: ">99.9%", 1: "100%"} {
		if got := percent(chance, 1); got != want {
			t.Errorf("%v is %s, want %s", chance, got, want)
		}
	}
}

func TestABoardTooLargeToCopySaysWhy(t *testing.T) {
	game, _, state := dealt(t, Options{Board: strings.Repeat("12", 2501)})
	if legend := game.Draw(state, "").Legend; !strings.Contains(legend, "limit of 10,000 cells") {
		t.Errorf("the legend is %q", legend)
	}
}

func TestUnrelatedDealsDoNotResembleEachOther(t *testing.T) {
	for _, game := range All() {
		var earlier []games.Position
		for seed := range int64(20) {
			_, _, state := dealt(t, Options{Game: game.Info().Name, Seed: &seed})
			p := state.Position()
			next, _ := state.Apply(state.Moves()[0])
			if !game.Resembles(p, next.Position()) || slices.ContainsFunc(earlier, func(other games.Position) bool { return game.Resembles(other, p) }) {
				t.Errorf("%v is mistaken", p)
			}
			earlier = append(earlier, p)
		}
	}
}
