package commands

import (
	"errors"
	"fmt"
	"time"

	"numgrid/games"
	"numgrid/internal/puzzle"
	"numgrid/internal/store"
	"numgrid/sessions"
	"numgrid/solver"
)

const (
	parBudget = 2 * time.Second
	// parPatience is how long a new board waits for its par, queue included. Past that it starts without one.
	parPatience = 5 * time.Second
)

// withPar gives a game its par if it lacks one. A game can be played without, so a failure only leaves it out;
// but a deal with no known win comes with a warning.
func (r *request) withPar(g sessions.Game) (_ sessions.Game, warning string) {
	game, err := puzzle.Named(g.Deal.Game)
	if err != nil || !game.Info().HasPar || g.Par.Moves > 0 {
		return g, ""
	}
	start := g.Start().Position()
	step, err := r.bot.store.Step(r.ctx, start)
	if errors.Is(err, store.ErrNotFound) {
		result, searchErr := r.await(positionJob(solveJob, start, solver.Quick, parBudget, game.Solve), parPatience)
		switch {
		case searchErr == nil && result.Status == solver.Impossible:
			return g, "⚠️ This deal can't be won; that is proved."
		case searchErr == nil && result.Status == solver.Unknown:
			return g, "⚠️ I found no win for this deal, and it may have none."
		case len(result.Moves) == 0:
			return g, ""
		}
		step = store.Step{Remaining: len(result.Moves), Proved: result.Status == solver.Optimal}
		err = r.keepLine(g.Start(), result)
	}
	par := store.Par{Moves: step.Remaining, Proved: step.Proved}
	if err == nil {
		err = r.bot.store.ImprovePar(r.ctx, g.ID, par)
	}
	if err != nil {
		r.bot.config.Log.Warn("par not stored", "game", g.ID, "error", err)
		return g, ""
	}
	g.Par = par
	return g, ""
}

// keepLine stores a winning line, so that hints follow it to its end, after a restart too.
func (r *request) keepLine(state games.State, result solver.Result) error {
	steps := make([]store.Step, len(result.Moves))
	for i, move := range result.Moves {
		steps[i] = store.Step{Key: store.Key(state.Position()), Move: move, Remaining: len(steps) - i, Proved: result.Status == solver.Optimal}
		next, err := state.Apply(move)
		if err != nil {
			return fmt.Errorf("the solver's move %s is illegal: %s", move, err.Error())
		}
		state = next
	}
	if len(steps) == 0 {
		return nil
	}
	return r.bot.store.SaveSteps(r.ctx, steps)
}

// bestLine keeps a search's line with its game, and returns the stored line instead if that is better.
func (r *request) bestLine(game puzzle.Game, g sessions.Game, from games.Position, found solver.Result) (solver.Result, error) {
	state, err := game.Start(games.Deal{Position: from})
	if err != nil {
		return found, err
	}
	if err := r.keepLine(state, found); err != nil {
		return found, err
	}
	step, err := r.bot.store.Step(r.ctx, from)
	if errors.Is(err, store.ErrNotFound) {
		return found, nil
	}
	if err == nil && from == g.Start().Position() {
		err = r.bot.store.ImprovePar(r.ctx, g.ID, store.Par{Moves: step.Remaining, Proved: step.Proved})
	}
	if err != nil || len(found.Moves) == step.Remaining && (!step.Proved || found.Status == solver.Optimal) {
		return found, err
	}
	best := solver.Result{Status: solver.BestFound, LowerBound: found.LowerBound}
	if step.Proved {
		best.Status, best.LowerBound = solver.Optimal, step.Remaining
	}
	for range step.Remaining {
		best.Moves = append(best.Moves, step.Move)
		if state, err = state.Apply(step.Move); err != nil || state.Outcome() != games.Playing {
			break
		}
		if step, err = r.bot.store.Step(r.ctx, state.Position()); err != nil {
			break
		}
	}
	return best, err
}
