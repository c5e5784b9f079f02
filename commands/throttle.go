package commands

import (
	"sync"
	"time"

	"golang.org/x/time/rate"

	"numgrid/games"
	"numgrid/internal/cache"
)

// Interactions a second, and at once. No person tapping or typing comes near them.
const (
	userRate    = 5
	userBurst   = 150
	serverRate  = 200
	serverBurst = 2000
	// Heavy work costs an interaction for each toilUnit that it takes, which holds a user to a tenth of a core.
	toilUnit   = 20 * time.Millisecond
	toilAtOnce = 3
	// Forgetting a limiter only refills it, so the least recently used can go.
	limiterBytes = 4 << 20
	limiterSize  = 96
)

// throttle slows a flood from one user or server before others notice it.
type throttle struct {
	on       bool
	mu       sync.Mutex
	limiters *cache.Cache[*rate.Limiter]
	toiling  map[string]int
}

func newThrottle(on bool) *throttle {
	return &throttle{on: on, limiters: cache.New[*rate.Limiter](limiterBytes), toiling: map[string]int{}}
}

func (t *throttle) limiter(key string, perSecond rate.Limit, burst int) *rate.Limiter {
	t.mu.Lock()
	defer t.mu.Unlock()
	limiter, known := t.limiters.Get(key)
	if !known {
		limiter = rate.NewLimiter(perSecond, burst)
		t.limiters.Put(key, limiter, limiterSize)
	}
	return limiter
}

func (t *throttle) user(id string) *rate.Limiter { return t.limiter("u"+id, userRate, userBurst) }

// admit asks the user's limit first, so that one user's flood doesn't use up their server's.
func (t *throttle) admit(serverID, userID string) error {
	switch {
	case !t.on:
		return nil
	case !t.user(userID).Allow():
		return games.Refuse("slow down a little: you are sending too much at once. Try again in a few seconds")
	case !t.limiter("s"+serverID, serverRate, serverBurst).Allow():
		return games.Refuse("slow down a little: this server is sending too much at once. Try again in a few seconds")
	}
	return nil
}

// toil begins heavy work for a user. Calling done charges them for its time.
func (t *throttle) toil(userID string) (done func(), err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.on && t.toiling[userID] >= toilAtOnce {
		return nil, games.Refuse("slow down a little: I am still working on your earlier boards")
	}
	t.toiling[userID]++
	began := time.Now()
	return func() {
		t.user(userID).ReserveN(time.Now(), min(int(time.Since(began)/toilUnit), userBurst/2))
		t.mu.Lock()
		defer t.mu.Unlock()
		if t.toiling[userID]--; t.toiling[userID] == 0 {
			delete(t.toiling, userID)
		}
	}, nil
}
