// Package commands answers slash commands, taps and boxes. It speaks through chat.Client,
// so Discord and the console run the very same handlers.
package commands

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"numgrid/internal/chat"
	"numgrid/internal/puzzle"
	"numgrid/internal/store"
	"numgrid/sessions"
	"numgrid/solver"
)

const uploadsAtOnce = 2

// Config is what a Bot works with. The caller closes the store and the pool.
type Config struct {
	Store  *store.Store
	Pool   *solver.Pool
	Client chat.Client
	Log    *slog.Logger
	Now    func() time.Time // for days, scores and the age of stored jobs
	// Resumable stores the answers still owed, for Resume. Without it, a stop cancels them.
	Resumable bool
	// Throttle slows down users and servers that flood the bot.
	Throttle bool
	// Acknowledged, if set, hears how long each interaction waited for its first answer.
	Acknowledged func(time.Duration)
}

// Bot routes interactions to their handlers. It is safe for concurrent use.
type Bot struct {
	config   Config
	store    *store.Store
	sessions *sessions.Manager
	throttle *throttle
	uploads  chan struct{} // bounds the memory spent on files
	commands map[string]command
	controls map[string]route

	mu       sync.Mutex
	searches map[string]*search // by job ID, for the Cancel button
	answered []string           // jobs whose rows could not be deleted yet
	stopping chan struct{}
	busy     sync.WaitGroup
}

// New returns a Bot.
func New(config Config) *Bot {
	b := &Bot{
		config:   config,
		store:    config.Store,
		sessions: sessions.New(config.Store, puzzle.RulesByName(), config.Now),
		throttle: newThrottle(config.Throttle),
		uploads:  make(chan struct{}, uploadsAtOnce),
		stopping: make(chan struct{}),
		commands: map[string]command{},
		controls: controlRoutes(),
		searches: map[string]*search{},
	}
	for _, c := range slashCommands() {
		b.commands[c.definition.Name] = c
	}
	return b
}

// Drain stops taking interactions, and waits until those in hand are answered or the context ends.
// Call it once, after closing the pool: the searches that it ends stay stored, for Resume to take up.
func (b *Bot) Drain(ctx context.Context) error {
	b.mu.Lock()
	close(b.stopping)
	b.mu.Unlock()
	idle := make(chan struct{})
	go func() {
		b.busy.Wait()
		close(idle)
	}()
	select {
	case <-idle:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// admit counts one more request in hand, unless the bot is draining.
func (b *Bot) admit() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	select {
	case <-b.stopping:
		return false
	default:
		b.busy.Add(1)
		return true
	}
}
