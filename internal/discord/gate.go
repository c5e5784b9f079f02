package discord

import (
	"context"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

// spareIdentifies are never used: other processes may be spending from the same daily
// allowance, and Discord resets the token of a bot that exceeds it.
const spareIdentifies = 5

// gate lets shards identify: one at a time in each of Discord's concurrency buckets,
// and within the daily allowance.
type gate struct {
	client *Client

	queueMu sync.Mutex
	last    []chan time.Time // for each bucket, the end of its queue

	mu      sync.Mutex // held while asking Discord, so that one answer serves all who wait
	gateway discordgo.GatewayBotResponse
	fetched time.Time
}

// turn is a place in a bucket's queue. Its channels carry the time at which a turn ended.
type turn struct {
	previous, own chan time.Time
}

// end is called once, when Discord has answered the identify or the attempt has failed.
func (t turn) end() {
	t.own <- time.Now()
}

func newGate(ctx context.Context, c *Client) (*gate, error) {
	g := &gate{client: c}
	if err := g.refresh(ctx); err != nil {
		return nil, err
	}
	g.last = make([]chan time.Time, max(g.gateway.SessionStartLimit.MaxConcurrency, 1))
	for i := range g.last {
		g.last[i] = make(chan time.Time, 1)
		g.last[i] <- time.Time{}
	}
	return g, nil
}

func (g *gate) refresh(ctx context.Context) (err error) {
	g.gateway, err = fetch[discordgo.GatewayBotResponse](ctx, g.client, "looking up the gateway", "/gateway/bot")
	g.fetched = time.Now()
	return err
}

func (g *gate) join(shardID int) turn {
	g.queueMu.Lock()
	defer g.queueMu.Unlock()
	last := &g.last[shardID%len(g.last)]
	t := turn{previous: *last, own: make(chan time.Time, 1)}
	*last = t.own
	return t
}

// await returns the gateway's URL once the turn's holder may identify.
func (g *gate) await(ctx context.Context, t turn) (string, error) {
	select {
	case ended := <-t.previous:
		if err := sleep(ctx, g.client.waits.identifyGap-time.Since(ended)); err != nil {
			return "", err
		}
		return g.spend(ctx)
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// spend takes one identify from the allowance. It goes by Discord's count, which covers
// other processes and earlier runs, and so slows a crash loop too.
func (g *gate) spend(ctx context.Context) (string, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for {
		if time.Since(g.fetched) >= g.client.waits.identifyGap {
			if err := g.refresh(ctx); err != nil {
				return "", err
			}
		}
		limit := &g.gateway.SessionStartLimit
		pause, allowed := ration(*limit)
		if !allowed {
			pause = max(pause, g.client.waits.identifyGap)
		}
		if pause > 0 {
			g.client.config.Log.Warn("few of today's gateway sessions are left", "remaining", limit.Remaining, "wait", pause)
		}
		if err := sleep(ctx, pause); err != nil {
			return "", err
		}
		if allowed {
			limit.Remaining--
			return g.gateway.URL, nil
		}
	}
}

// ration spreads the last tenth of the allowance over the time until it is renewed.
func ration(limit discordgo.SessionInformation) (pause time.Duration, allowed bool) {
	if limit.Remaining >= limit.Total/10 {
		return 0, true
	}
	usable := max(limit.Remaining-spareIdentifies, 0)
	return time.Duration(limit.ResetAfter) * time.Millisecond / time.Duration(usable+1), usable > 0
}
