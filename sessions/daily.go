package sessions

import (
	"context"
	"errors"
	"time"

	"numgrid/games"
	"numgrid/internal/store"
)

// A win earns fullPoints, less a penalty, but never less than leastPoints: playing always adds.
const (
	fullPoints    = 100
	leastPoints   = 10
	pointsPerMove = 5
	timePerPoint  = 6 * time.Second
)

// Daily returns the owner's game of a daily, beginning it if they have none.
func (m *Manager) Daily(ctx context.Context, place Place, daily store.Daily) (Game, error) {
	record := m.record(place, daily.Deal)
	record.Seat, record.Day, record.Par = store.DailySeat, daily.Day, daily.Par
	if err := m.store.BeginAttempt(ctx, record); err != nil && !errors.Is(err, store.ErrStale) {
		return Game{}, err
	}
	attempt, err := m.store.Attempt(ctx, place.OwnerID, daily.Deal.Game, daily.Day)
	if err != nil {
		return Game{}, err
	}
	return m.Get(ctx, attempt.GameID)
}

// finish scores a daily by moves over par, undone moves counted, or by time where the game has no par.
func (m *Manager) finish(g Game, by store.Player, serverID string) *store.Finish {
	elapsed := m.now().Sub(g.StartedAt)
	score, penalty := elapsed.Milliseconds(), int(elapsed/timePerPoint)
	if g.Par.Moves > 0 {
		over := g.Made - g.Par.Moves
		score, penalty = int64(over), over*pointsPerMove
	}
	finish := &store.Finish{By: by, ServerID: serverID, Score: score}
	if g.State.Outcome() == games.Won {
		finish.Points = max(fullPoints-penalty, leastPoints)
	}
	return finish
}

// OldestOpenDay returns yesterday: a daily can be finished until the end of the day after its own.
func (m *Manager) OldestOpenDay() string { return store.DayOf(m.now().UTC().AddDate(0, 0, -1)) }
