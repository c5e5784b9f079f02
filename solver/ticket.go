package solver

import (
	"slices"
	"time"
)

// Ticket is one caller's claim on a search, which others may share.
type Ticket struct {
	pool   *Pool
	search *search // nil once finished
	done   chan struct{}
	result Result
	err    error
}

// Progress is how a search stands.
type Progress struct {
	Place   int // in the queue, from 1; zero once started
	Elapsed time.Duration
	Best    Result
}

// Done is closed when Wait would return at once.
func (t *Ticket) Done() <-chan struct{} { return t.done }

// Wait returns the result. With ErrCancelled, that is the best found by then.
func (t *Ticket) Wait() (Result, error) {
	<-t.done
	return t.result, t.err
}

// Progress reports how the search stands now.
func (t *Ticket) Progress() Progress {
	t.pool.mu.Lock()
	defer t.pool.mu.Unlock()
	switch s := t.search; {
	case s == nil:
		return Progress{Best: t.result}
	case s.started.IsZero():
		return Progress{Place: t.pool.queue.place(s)}
	default:
		return Progress{Elapsed: time.Since(s.started), Best: s.best}
	}
}

// Cancel gives up the claim. The search stops when nobody else waits for it.
func (t *Ticket) Cancel() {
	t.pool.mu.Lock()
	defer t.pool.mu.Unlock()
	s := t.search
	if s == nil {
		return
	}
	t.finish(s.best, ErrCancelled)
	if s.tickets = slices.DeleteFunc(s.tickets, func(other *Ticket) bool { return other == t }); len(s.tickets) == 0 {
		t.pool.abandon(s)
	}
}

func (t *Ticket) finish(result Result, err error) {
	t.result, t.err, t.search = result, err, nil
	close(t.done)
}
