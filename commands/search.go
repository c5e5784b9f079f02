package commands

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"numgrid/games"
	"numgrid/internal/chat"
	"numgrid/internal/render"
	"numgrid/internal/store"
	"numgrid/internal/words"
	"numgrid/solver"
)

const (
	normalBudget = 3 * time.Second
	deepBudget   = 30 * time.Second
	// instant is how long a search may take and still be answered with no progress message before it.
	instant       = 25 * time.Millisecond
	progressEvery = 2 * time.Second
)

// search is a job's present wait on the pool.
type search struct {
	ticket *solver.Ticket
	userID string
}

// positionJob asks a question about a position. Equal questions share their search and its result.
func positionJob(question string, p games.Position, effort solver.Effort, budget time.Duration,
	ask func(context.Context, games.Position, solver.Limits) (solver.Result, error),
) solver.Job {
	return solver.Job{
		Key: question + " " + store.Key(p), Effort: effort, Budget: budget,
		Search: func(ctx context.Context, limits solver.Limits) (solver.Result, error) { return ask(ctx, p, limits) },
	}
}

func (r *request) submit(task solver.Job) (*solver.Ticket, error) {
	task.Server, task.User = r.ServerID, r.Player.ID
	for {
		ticket, err := r.bot.config.Pool.Submit(task)
		// A resumed job was accepted once already, so it waits for room.
		if err == nil || !r.resumed || errors.Is(err, solver.ErrClosed) {
			return ticket, err
		}
		time.Sleep(time.Second)
	}
}

// onPool does part of the request's job on the pool, where there is no result to share or cache.
// What work writes may be read only if onPool returns nil: a cancelled one can still be running.
func (r *request) onPool(doing string, effort solver.Effort, budget time.Duration, work func(context.Context, solver.Limits) error) error {
	ticket, err := r.submit(solver.Job{Effort: effort, Budget: budget, Search: func(ctx context.Context, limits solver.Limits) (solver.Result, error) {
		return solver.Result{}, work(ctx, solver.Limits{Threads: limits.Threads})
	}})
	if err != nil {
		return err
	}
	defer ticket.Cancel()
	_, err = r.follow(ticket, doing, budget)
	return err
}

// follow waits for a ticket, and shows its progress with a Cancel button meanwhile.
func (r *request) follow(ticket *solver.Ticket, doing string, budget time.Duration) (solver.Result, error) {
	defer r.renew()
	defer r.bot.track(r.job.ID, &search{ticket, r.Player.ID})()

	cancel := []discordgo.Button{button("Cancel", "cancel", r.job.ID)}
	for wait, shown := instant, ""; ; wait = progressEvery {
		select {
		case <-ticket.Done():
			return ticket.Wait()
		case <-time.After(wait):
		}
		text := progressText(doing, ticket.Progress(), budget)
		if text == shown {
			continue
		}
		r.renew()
		// A lost progress note is no loss, unless it shows that the answer has nowhere to go.
		if err := r.showProgress(text, cancel); err != nil && (!r.acknowledged() || errors.Is(err, chat.ErrGone)) {
			return solver.Result{}, err
		}
		shown = text
	}
}

// await runs a task on the pool behind Discord's own "thinking" note, and gives up after patience.
func (r *request) await(task solver.Job, patience time.Duration) (solver.Result, error) {
	ticket, err := r.submit(task)
	if err != nil {
		return solver.Result{}, err
	}
	defer r.renew()
	defer time.AfterFunc(patience, ticket.Cancel).Stop()
	defer time.AfterFunc(instant, r.hold).Stop()
	return ticket.Wait()
}

func progressText(doing string, progress solver.Progress, budget time.Duration) string {
	if progress.Place > 0 {
		return fmt.Sprintf("⏳ %s: number %d in the queue.", doing, progress.Place)
	}
	best, bound := "", ""
	if moves := len(progress.Best.Moves); moves > 0 {
		best = "best so far " + words.Count(moves, "move")
	}
	if progress.Best.LowerBound > 0 {
		bound = "needs at least " + words.Number(progress.Best.LowerBound)
	}
	return render.Dotted(fmt.Sprintf("🔎 %s: %d of up to %d s", doing, progress.Elapsed/time.Second, budget/time.Second), best, bound)
}

// showProgress stores the job before it shows the first note, so that no note is left without its answer.
func (r *request) showProgress(text string, buttons []discordgo.Button) error {
	m, err := r.jobMessage(text, buttons)
	if err != nil {
		return err
	}
	r.mu.Lock()
	r.storeJob()
	r.mu.Unlock()
	if r.kind == inPlace {
		return r.update(m)
	}
	return r.create(m, holding)
}

// jobMessage puts a hint's notes under its game's board, and any other job's in a message of their own.
func (r *request) jobMessage(text string, buttons []discordgo.Button) (chat.Message, error) {
	if r.job.Kind != hintJob {
		return chat.Message{Content: text, Rows: buttonRows(buttons), Private: r.job.Private}, nil
	}
	g, err := r.bot.sessions.Get(r.ctx, r.job.GameID)
	if err != nil {
		return chat.Message{}, err
	}
	r.noted = &g
	return r.board(g, boardView{note: text, extra: buttons})
}

func (b *Bot) track(jobID string, s *search) (untrack func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.searches[jobID] = s
	return func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		delete(b.searches, jobID)
	}
}

func cancelTap(r *request) error {
	r.bot.mu.Lock()
	s := r.bot.searches[r.control.text(1)]
	r.bot.mu.Unlock()
	switch {
	case s == nil:
		return games.Refuse("that search has already ended")
	case s.userID != r.Player.ID:
		return games.Refuse("only the player who asked for that search can cancel it")
	}
	r.hold() // the search's own request edits the message
	s.ticket.Cancel()
	return nil
}
