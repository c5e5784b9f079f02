package commands

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"numgrid/games"
	"numgrid/internal/puzzle"
	"numgrid/internal/store"
	"numgrid/internal/words"
	"numgrid/sessions"
	"numgrid/solver"
)

// offerRewind looks for the latest position of a game from which a win can be found.
// It returns a sentence and a button that goes back there with the given action, or nothing.
func (r *request) offerRewind(game puzzle.Game, g sessions.Game, action string, effort solver.Effort) (string, []discordgo.Button, error) {
	known, err := r.latestKnownWin(g)
	if err != nil {
		return "", nil, err
	}
	if known < g.Played-1 {
		var found probe
		err := r.onPool("No win found from here; looking further back", effort, normalBudget, func(ctx context.Context, limits solver.Limits) (err error) {
			found, err = bisect(ctx, game, g, known, limits)
			return err
		})
		if errors.Is(err, solver.ErrClosed) {
			return "", nil, err
		}
		// If the pool is full or the player cancelled, what was known already will do.
		if err == nil && found.state != nil {
			if known, err = found.ply, r.keepLine(found.state, found.result); err != nil {
				return "", nil, err
			}
		}
	}
	if known < 0 {
		return "", nil, nil
	}
	back := g.Played - known
	where := fmt.Sprintf("move %d", known)
	if known == 0 {
		where = "the start"
	}
	rewind := button("Rewind to "+where, boardID(action, g, boardView{}, strconv.Itoa(back)))
	return fmt.Sprintf("I did find a win from %s, %s back.", where, words.Count(back, "move")), []discordgo.Button{primary(rewind)}, nil
}

// latestKnownWin returns the number of moves after which the game last had a stored line, or -1.
func (r *request) latestKnownWin(g sessions.Game) (int, error) {
	states, err := g.States()
	if err != nil {
		return -1, err
	}
	for ply, state := range slices.Backward(states[:g.Played]) {
		if _, err := r.bot.store.Step(r.ctx, state.Position()); !errors.Is(err, store.ErrNotFound) {
			return ply, err
		}
	}
	return -1, nil
}

type probe struct {
	ply    int
	state  games.State
	result solver.Result
}

// bisect searches between a state with a known win and the last one, which has none.
func bisect(ctx context.Context, game puzzle.Game, g sessions.Game, known int, limits solver.Limits) (probe, error) {
	states, err := g.States()
	if err != nil {
		return probe{}, err
	}
	deadline, _ := ctx.Deadline()
	best := probe{ply: known}
	for failed := len(states) - 1; failed-best.ply > 1 && ctx.Err() == nil; {
		middle := (best.ply + failed) / 2
		brief, stop := context.WithTimeout(ctx, time.Until(deadline)/time.Duration(bits.Len(uint(failed-best.ply-1))))
		result, err := game.Solve(brief, states[middle].Position(), limits)
		stop()
		switch {
		case err != nil:
			return best, err
		case len(result.Moves) > 0:
			best = probe{middle, states[middle], result}
		default:
			failed = middle
		}
	}
	return best, nil
}
