package commands

import (
	"errors"
	"slices"

	"numgrid/games"
	"numgrid/internal/puzzle"
	"numgrid/internal/store"
	"numgrid/solver"
)

// helpSearch runs a search that helps the player. The help is noted once the pool has taken the job,
// and before anything is shown: a progress note or a failure to find a win tells something too.
func (r *request) helpSearch(game puzzle.Game, doing string, task solver.Job) (solver.Result, error) {
	ticket, err := r.submit(task)
	if err != nil {
		return solver.Result{}, err
	}
	defer ticket.Cancel()
	if err := r.noteHelp(game); err != nil {
		return solver.Result{}, err
	}
	return r.follow(ticket, doing, task.Budget)
}

// noteHelp marks the job's game as assisted or, for a pasted position, any daily that it is from.
func (r *request) noteHelp(game puzzle.Game) error {
	if r.job.GameID != "" {
		return r.bot.store.MarkAssisted(r.ctx, r.job.GameID)
	}
	days, err := r.dailiesShowing(game, r.job.Position)
	for _, day := range days {
		err = errors.Join(err, r.bot.store.Spoil(r.ctx, r.Player.ID, r.job.Position.Game, day))
	}
	return err
}

// dailiesShowing returns the days whose daily a position is from, among those that can still be played.
func (r *request) dailiesShowing(game puzzle.Game, p games.Position) ([]string, error) {
	var days []string
	for _, day := range []string{r.bot.sessions.OldestOpenDay(), r.today()} {
		states, err := r.dailyStates(game, day)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return nil, err
		}
		if slices.ContainsFunc(states, func(state games.State) bool { return game.Resembles(state.Position(), p) }) {
			days = append(days, day)
		}
	}
	return days, nil
}

// dailyStates returns what the player has reached in an unfinished daily, undone moves included; or else today's start.
func (r *request) dailyStates(game puzzle.Game, day string) ([]games.State, error) {
	name := game.Info().Name
	attempt, err := r.bot.store.Attempt(r.ctx, r.Player.ID, name, day)
	if err == nil && attempt.Outcome == games.Playing {
		g, err := r.bot.sessions.Get(r.ctx, attempt.GameID)
		if err == nil {
			g, err = g.Redone()
		}
		if err != nil {
			return nil, err
		}
		return g.States()
	}
	if day != r.today() || err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	daily, err := r.bot.store.Daily(r.ctx, name, day)
	if err != nil {
		return nil, err
	}
	start, err := game.Start(daily.Deal)
	return []games.State{start}, err
}

// refuseDaily keeps an open daily from being rehearsed, or hinted at in public, as an ordinary game.
func (r *request) refuseDaily(game puzzle.Game, deal games.Deal) error {
	start, err := game.Start(deal)
	if err != nil {
		return err
	}
	days, err := r.dailiesShowing(game, start.Position())
	if len(days) > 0 {
		return games.Refuse("that board is from a daily that is still open; play it with /daily")
	}
	return err
}
