package discord

import (
	"context"
	"math/rand/v2"
	"time"
)

// backoff is a pause that doubles with each failure in a row.
type backoff struct {
	first, most time.Duration
}

// after adds up to a quarter at random, so that shards and processes fall out of step.
func (b backoff) after(failures int) time.Duration {
	if failures == 0 {
		return 0
	}
	pause := min(b.first<<min(failures-1, 20), b.most)
	return pause + rand.N(pause/4+1)
}

// sleep returns the context's error if that ends first.
func sleep(ctx context.Context, d time.Duration) error {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
