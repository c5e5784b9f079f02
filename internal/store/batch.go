package store

import (
	"context"
	"database/sql"
)

// largestBatch bounds how long the first change of a batch waits for the last.
const largestBatch = 128

// batcher is SQLite's one writer. It commits the changes that are waiting together, with one flush to disk,
// so that a slow disk or a busy machine makes batches larger rather than the queue longer.
type batcher struct {
	db      *sql.DB
	changes chan queuedChange
	closing chan struct{}
	closed  chan struct{}
}

type queuedChange struct {
	steps  func(*transaction)
	result chan error
}

func newBatcher(db *sql.DB) *batcher {
	b := &batcher{db: db, changes: make(chan queuedChange), closing: make(chan struct{}), closed: make(chan struct{})}
	go b.run()
	return b
}

// write gives up only while the change is still waiting. Once taken, its fate is reported, whatever the context says.
func (b *batcher) write(ctx context.Context, steps func(*transaction)) error {
	change := queuedChange{steps, make(chan error, 1)}
	select {
	case b.changes <- change:
		return <-change.result
	case <-b.closing:
		return sql.ErrConnDone
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (b *batcher) close() {
	close(b.closing)
	<-b.closed
}

func (b *batcher) run() {
	defer close(b.closed)
	for {
		select {
		case first := <-b.changes:
			b.commit(b.gather(first))
		case <-b.closing:
			return
		}
	}
}

func (b *batcher) gather(first queuedChange) []queuedChange {
	batch := []queuedChange{first}
	for len(batch) < largestBatch {
		select {
		case change := <-b.changes:
			batch = append(batch, change)
		default:
			return batch
		}
	}
	return batch
}

// commit gives each change a savepoint, so that one that fails leaves the others standing.
func (b *batcher) commit(batch []queuedChange) {
	failures := make([]error, len(batch))
	err := transact(context.Background(), b.db, func(whole *transaction) {
		for i, change := range batch {
			whole.exec(`SAVEPOINT change`)
			part := *whole
			change.steps(&part)
			if failures[i] = part.err; part.err != nil {
				whole.exec(`ROLLBACK TO change`)
			}
			whole.exec(`RELEASE change`)
		}
	})
	for i, change := range batch {
		if failures[i] == nil {
			failures[i] = err
		}
		change.result <- failures[i]
	}
}
