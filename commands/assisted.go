package commands

import (
	"errors"
	"slices"

	"numgrid/games"
	"numgrid/internal/puzzle"
	"numgrid/internal/store"
)

// noteHelp marks what an answer about a position helps with: its game, if it has one, and any daily that it gives away.
// It comes before the answer is shown, so that a crash can't leave help unmarked.
func (r *request) noteHelp(game puzzle.Game, p games.Position, gameID string) error {
	positions := []games.Position{p}
	if gameID != "" {
		g, err := r.bot.sessions.Get(r.ctx, gameID)
		if err != nil {
			return err
		}
		if !g.Assisted {
			if err := r.bot.store.MarkAssisted(r.ctx, gameID); err != nil {
				return err
			}
		}
		if g.Day != "" {
			return nil
		}
		positions = append(positions, g.Start().Position())
	}
	days, err := r.dailiesShowing(game, positions...)
	for _, day := range days {
		err = errors.Join(err, r.bot.store.Spoil(r.ctx, r.Player.ID, p.Game, day))
	}
	return err
}

// dailiesShowing returns the days whose daily one of the positions is from:
// today's deal, or any position that the player has reached in a daily they have yet to finish.
func (r *request) dailiesShowing(game puzzle.Game, positions ...games.Position) ([]string, error) {
	matches := func(state games.State) bool {
		likeness := game.Likeness(state.Position())
		return slices.ContainsFunc(positions, func(p games.Position) bool { return game.Likeness(p) == likeness })
	}
	name := game.Info().Name
	daily, err := r.bot.store.Daily(r.ctx, name, r.today())
	if err == nil {
		var start games.State
		if start, err = game.Start(daily.Deal); err == nil && matches(start) {
			return []string{daily.Day}, nil
		}
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	attempts, err := r.bot.store.Attempts(r.ctx, r.Player.ID, name)
	if err != nil {
		return nil, err
	}
	var days []string
	for _, attempt := range attempts {
		if attempt.Outcome != games.Playing {
			continue
		}
		g, err := r.bot.sessions.Get(r.ctx, attempt.GameID)
		if err != nil {
			return nil, err
		}
		states, err := g.States()
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(states, matches) {
			days = append(days, attempt.Day)
		}
	}
	return days, nil
}
