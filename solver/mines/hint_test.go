package mines

import (
	"slices"
	"strings"
	"testing"

	rules "numgrid/games/mines"
	"numgrid/internal/seeded"
	"numgrid/solver"
)

func checkHint(t *testing.T, view rules.View, odds []float64) {
	t.Helper()
	least := 1.0
	for _, i := range coveredCells(view) {
		if odds != nil {
			least = min(least, odds[i])
		}
	}
	hint, err := Hint(t.Context(), view, noLimits)
	if least == 1 {
		if !isRefusal(err) {
			t.Fatalf("%v has no move, but Hint gave %v, %v", describe(view), hint, err)
		}
		return
	}
	want := solver.BestFound
	if least == 0 {
		want = solver.Exact
	}
	if err != nil || hint.Status != want || len(hint.Moves) != 1 {
		t.Fatalf("Hint(%v) = %v, %v; want %v", describe(view), hint, err, want)
	}
	name := string(hint.Moves[0])
	if risk := odds[indexOf(t, name, view.Width)]; risk < 0 || risk > least*(1+1e-9) {
		t.Fatalf("%v: %s has odds %v, and the least are %v", describe(view), name, risk, least)
	}
	if !slices.Contains(namedCell.FindAllString(hint.Reason, -1), name) || strings.Count(hint.Reason, ". ") > 2 || len(hint.Reason) > 900 {
		t.Fatalf("%v: the reason for %s is %q", describe(view), name, hint.Reason)
	}
}

func TestHintsAgreeWithBruteForce(t *testing.T) {
	random := seeded.New(5)
	for round := range 4000 {
		view := smallPosition(random, round%4 == 0)
		checkHint(t, view, bruteOdds(view))
	}
}

func TestHintsThroughWholeGames(t *testing.T) {
	for _, view := range wholeGames(t, 30, 16, 120, 8) {
		checkHint(t, view, exactOdds(t, view))
	}
}
