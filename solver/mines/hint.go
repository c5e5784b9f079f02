package mines

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"numgrid/games"
	rules "numgrid/games/mines"
	"numgrid/internal/words"
	"numgrid/solver"
)

// Hint returns one safe cell with the simplest reason for it, as Exact; or, where no cell is safe, the safest
// guess, as BestFound. A reason that takes only a few numbers is found even where the odds are too tangled;
// with none, the status is then Unknown. A contradictory or finished position is refused.
func Hint(ctx context.Context, view rules.View, limits solver.Limits) (solver.Result, error) {
	if err := checkView(view); err != nil {
		return solver.Result{}, err
	}
	limit := newBudget(ctx, limits)
	start := newBoard(view)
	if broken := start.clone().deduce(); broken != nowhere {
		return failure(view, clash(broken), limit)
	}
	t := newTutor(start.clone())
	found := t.easy()
	if found == nil {
		found = t.bySupposing(&limit)
	}
	// Anything follows from a contradiction, so even an easy reason waits for a glance at the whole.
	odds, err := oddsOf(start.clone(), limit.glance())
	if err != nil && !errors.Is(err, errTangled) {
		return failure(view, err, limit)
	}
	if found == nil && err != nil {
		found = t.byNeighbourhood(limit)
	}
	if found == nil {
		s, err := newSurvey(t.clone(), limit)
		if err == nil {
			found = t.byElimination(s.safeCells(), limit)
		}
		if err == nil && found == nil && odds == nil {
			odds, err = s.odds()
		}
		if err != nil {
			return failure(view, err, limit)
		}
	}
	if found == nil {
		found = t.byTotal(odds, limit)
	}
	if found == nil {
		return guess(t.board, odds)
	}
	return solver.Result{Status: solver.Exact, Moves: []games.Move{games.Move(t.name(found.cell))}, Reason: found.text}, nil
}

// byNeighbourhood looks for a safe cell in one small window of the board after another.
func (t *tutor) byNeighbourhood(limit budget) *reason {
	const side = 10
	for top := 0; top < t.height; top += side / 2 {
		for left := 0; left < t.width && limit.ctx.Err() == nil; left += side / 2 {
			inside := slices.DeleteFunc(slices.Clone(t.numbers), func(at int) bool {
				cell := t.cell(at)
				return cell.Row < top || cell.Row >= top+side || cell.Col < left || cell.Col >= left+side
			})
			if s, err := newSurvey(t.keeping(inside), limit.glance()); err == nil {
				if found := t.byElimination(s.safeCells(), limit); found != nil {
					return found
				}
			}
		}
	}
	return nil
}

// mostCompared bounds the safe cells whose reasons are worked out to find the simplest.
const mostCompared = 12

// byElimination explains one of the cells that the numbers prove safe, by the fewest numbers that do.
func (t *tutor) byElimination(cells []int, limit budget) (best *reason) {
	for _, cell := range cells[:min(len(cells), mostCompared)] {
		supposed := t.clone()
		supposed.settle(cell, mine, nowhere)
		core := supposed.core(cell, limit)
		numbers, known := "the numbers that run on from it", grounds{}
		if len(core) <= mostNamed {
			numbers, known = t.numberList(core), t.groundsFor(t.minesAround(core...))
		}
		best = simpler(best, t.conclude(cell, known, 100*len(core),
			fmt.Sprintf("try a mine at %s: however you place the others, %s cannot all be right", t.name(cell), numbers),
			fmt.Sprintf("so %s is safe", t.name(cell))))
	}
	return best
}

// byTotal explains a cell that only the total of mines makes safe, or returns nil if none is safe.
func (t *tutor) byTotal(odds []float64, limit budget) (best *reason) {
	cells := slices.DeleteFunc(t.all(covered), func(at int) bool { return odds[t.index(at)] != 0 })
	if len(cells) == 0 {
		return nil
	}
	total := "the field has " + words.Count(t.mines, "mine")
	known := t.all(mine)
	if len(known) == t.mines {
		if len(known) > 0 {
			total += ", and the numbers already show " + plural(len(known), "it", "them all") + ": " + t.names(known, "and")
		}
		return &reason{cell: cells[0], text: sentences(total, fmt.Sprintf("no mine is left for %s, so it is safe", t.name(cells[0])))}
	}
	left := t.mines - len(known)
	if len(known) > 0 {
		total += fmt.Sprintf(" and the numbers pin down %s, which leaves %s", words.Number(len(known)), words.Number(left))
	}
	if numbers, cell := t.usingUp(left, cells); cell != nowhere {
		uses := fmt.Sprintf("%s share no covered cell and need %s between them", t.numberList(numbers), words.Number(left))
		if len(numbers) == 1 {
			uses = fmt.Sprintf("%s needs %s beside it", t.number(numbers[0]), t.wants(numbers[0]))
		}
		return &reason{cell: cell, text: sentences(total, uses, fmt.Sprintf("no mine is left for %s, so it is safe", t.name(cell)))}
	}
	for _, cell := range cells[:min(len(cells), mostCompared)] {
		supposed := t.clone()
		supposed.settle(cell, mine, nowhere)
		_, err := oddsOf(supposed, limit.glance())
		outcome, effort := fmt.Sprintf("no layout that fits the numbers would use exactly %s", words.Number(left)), 2
		switch allowed, ok := errors.AsType[miscount](err); {
		case ok && allowed.least > t.mines:
			outcome, effort = fmt.Sprintf("fitting the numbers would take at least %s, counting that one", words.Number(allowed.least-len(known))), 0
		case ok && allowed.most < t.mines:
			outcome, effort = fmt.Sprintf("the numbers would leave room for only %s, counting that one", words.Number(allowed.most-len(known))), 1
		}
		best = simpler(best, &reason{cell, effort, sentences(total,
			fmt.Sprintf("if %s were a mine, %s", t.name(cell), outcome), fmt.Sprintf("so %s is safe", t.name(cell)))})
	}
	return best
}

// usingUp looks for numbers that share no covered cell and need all the mines left, and for a safe cell that they do not touch.
func (t *tutor) usingUp(left int, safeCells []int) (numbers []int, cell int) {
	open := slices.DeleteFunc(slices.Clone(t.numbers), func(at int) bool { return t.spots[at].room == 0 })
	tries := 5000
	var pick func(from, left int, used []int) bool
	pick = func(from, left int, used []int) bool {
		if left == 0 {
			if free := without(safeCells, used); len(free) > 0 {
				cell = free[0]
			}
			return cell != nowhere
		}
		for i := from; i < len(open) && tries > 0 && len(numbers) < mostNamed; i++ {
			tries--
			need, cells := int(t.spots[open[i]].need), t.neighbours(open[i], covered)
			if need > left || len(without(cells, used)) < len(cells) {
				continue
			}
			numbers = append(numbers, open[i])
			if pick(i+1, left-need, append(used, cells...)) {
				return true
			}
			numbers = numbers[:len(numbers)-1]
		}
		return false
	}
	pick(0, left, nil)
	return numbers, cell
}

// guess picks the cell least likely to be a mine. Of equals it takes the one with
// the fewest undecided neighbours, whose number is the likeliest to decide something.
func guess(b *board, odds []float64) (solver.Result, error) {
	const rounding = 1e-12
	best, least := nowhere, 1.0
	for _, at := range b.all(covered) {
		risk := odds[b.index(at)]
		if risk == 1 {
			continue
		}
		if best == nowhere || risk < least*(1-rounding) || risk < least*(1+rounding) && b.spots[at].room < b.spots[best].room {
			best, least = at, risk
		}
	}
	if best == nowhere {
		return solver.Result{}, games.Refuse("there is nothing left to open: every covered cell is a mine")
	}
	return solver.Result{
		Status: solver.BestFound,
		Moves:  []games.Move{games.Move(b.name(best))},
		Reason: sentences("no cell is certain to be safe",
			fmt.Sprintf("the safest guess is %s, where the chance of a mine is %s", b.name(best), percent(least))),
	}, nil
}
