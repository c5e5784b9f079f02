package average

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"numgrid/games"
)

const (
	classic       = "33 7 35 26 30/1 8 38 29 17/16 19 9 37 21/20 36 3 11 15/32 14 34 31 28"
	classicFreeze = "e4-e5 a4-b4 c3-c4 a2-b3 b1-c2 c2-b3 a5-b5 c3-d3 b3-a4 d1-e1 c3-c4 c1-b2 d2-c3 a1-a2 e1-e2 c4-d5 a3-b4 d1-c2 d4-c5"
)

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		board, moves string
		goal         Goal
		want         games.Outcome
	}{
		{classic, classicFreeze, Freeze, games.Won},
		{classic, classicFreeze, Level, games.Lost},
		{classic, "e4-e5", Freeze, games.Playing},
		{"1 3", "a1-b1", Level, games.Won},
		{"1 3", "a1-b1", Freeze, games.Lost},
	} {
		grid, err := Read(c.board, 0, c.goal)
		if err != nil {
			t.Fatal(err)
		}
		chain, _ := Rules{}.ParseMoves(c.moves)
		if end, _, err := games.Play(grid, chain); err != nil || end.Outcome() != c.want {
			t.Errorf("%+v gives %v, %v", c, end, err)
		}
	}
}

func TestRulesAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		width := 1 + random.IntN(4)
		values := make([]int, width*(1+random.IntN(4)))
		for i := range values {
			values[i] = random.IntN(5)
		}
		grid, _ := New(values, width, Freeze)
		var want []games.Move
		thawed := map[int]bool{}
		for i := range values {
			for j := i + 1; j < len(values); j++ {
				dx, dy, gap := i%width-j%width, i/width-j/width, values[i]-values[j]
				move := games.Join(games.CellAt(i, width), games.CellAt(j, width))
				next, err := grid.Apply(move)
				if legal := dx*dx <= 1 && dy*dy <= 1 && gap*gap >= 4; legal != (err == nil) {
					t.Fatalf("%v: %s gives %v", values, move, err)
				} else if !legal {
					continue
				}
				want, thawed[i], thawed[j] = append(want, move), true, true
				after := next.(Grid).Values()
				if after[i]+after[j] != values[i]+values[j] || after[i]-after[j] != gap%2 {
					t.Fatalf("%v: %s gives %v", values, move, after)
				}
			}
		}
		if got := grid.Moves(); !slices.Equal(got, want) || (grid.Outcome() == games.Playing) != (want != nil) {
			t.Fatalf("%v: moves %v, want %v", values, got, want)
		}
		for i := range values {
			if grid.Frozen(i) == thawed[i] {
				t.Fatalf("%v: cell %d frozen is %v", values, i, grid.Frozen(i))
			}
		}
	}
}

func TestRefusedGrids(t *testing.T) {
	for text, want := range map[string]string{
		"1 2/3 5": "whole mean", "1 10000": "row 1, column 2 is out of range", "1 -3": "row 1, column 2", "1 2.5": "row 1, column 2",
		"1,000 2,000/3,000 4,000": "one number or two", "1 2 3 4 5 6 7 8 9": "give width", strings.Repeat("1/", 9): "up to 8x8",
	} {
		if _, err := Read(text, 0, Level); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestRandomDeals(t *testing.T) {
	for seed := range int64(50) {
		grid, err := Random(5, 5, seed, Level)
		values := slices.Compact(slices.Sorted(slices.Values(grid.Values())))
		if err != nil || len(values) != 25 || values[0] < 1 || values[24] > 40 {
			t.Fatalf("seed %d gives %v, %v", seed, grid.Values(), err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(classic, 0)
	f.Add("    a   b\n1 |(5*)>7", 2)
	f.Fuzz(func(t *testing.T, text string, width int) {
		grid, err := Read(text, width, Freeze)
		if err != nil {
			return
		}
		if again, err := (Rules{}).Start(games.Deal{Position: grid.Position()}); err != nil || again.Position() != grid.Position() {
			t.Fatalf("%v reads back as %v, %v", grid.Position(), again, err)
		}
	})
}
