package store

import (
	"context"
	"time"
)

// Job is an answer still owed to a player. It is stored so that a restart can finish it.
type Job struct {
	ID        string
	GuildID   string // decides which shard's process takes it up
	Payload   string
	CreatedAt time.Time
}

// AddJob stores a job.
func (s *Store) AddJob(ctx context.Context, job Job) error {
	return s.exec(ctx, `INSERT INTO jobs (id, guild_id, payload, created_at) VALUES ($1, $2, $3, $4)`,
		job.ID, job.GuildID, job.Payload, job.CreatedAt.UnixMilli())
}

// DeleteJobs forgets jobs that were answered.
func (s *Store) DeleteJobs(ctx context.Context, ids []string) error {
	return s.write(ctx, func(t *transaction) {
		for _, id := range ids {
			t.exec(`DELETE FROM jobs WHERE id = $1`, id)
		}
	})
}

// Jobs lists the unanswered jobs, oldest first.
func (s *Store) Jobs(ctx context.Context) ([]Job, error) {
	return list(ctx, s, func(row scanner) (job Job, err error) {
		var created int64
		err = row.Scan(&job.ID, &job.GuildID, &job.Payload, &created)
		job.CreatedAt = fromMillis(created)
		return job, err
	}, `SELECT id, guild_id, payload, created_at FROM jobs ORDER BY created_at, id`)
}
