package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"numgrid/games"
	"numgrid/internal/chat"
	"numgrid/internal/puzzle"
	"numgrid/internal/render"
	"numgrid/internal/store"
	"numgrid/internal/words"
	"numgrid/solver"
)

const (
	dailyBudget   = 15 * time.Second
	dailyPatience = time.Minute
)

func dailyCommand() command {
	return command{
		definition: &discordgo.ApplicationCommand{
			Name: "daily", Description: "Play today's puzzle, the same for everyone",
			Options: []*option{gameOption("Which game (default pairs)")},
		},
		route: route{answer: privately, handle: func(r *request) error { return r.openDaily(r.text("game"), r.today()) }},
	}
}

func dailyTap(r *request) error {
	return r.openDaily(r.control.text(1), cmp.Or(r.control.text(2), r.today()))
}

func (r *request) openDaily(name, day string) error {
	game, err := puzzle.Named(name)
	if err != nil {
		return err
	}
	name = game.Info().Name
	attempts, err := r.bot.store.Attempts(r.ctx, r.Player.ID, name)
	if err != nil {
		return err
	}
	oldest := r.bot.sessions.OldestOpenDay()
	if day < oldest || day != r.today() && !slices.ContainsFunc(attempts, func(a store.Attempt) bool { return a.Day == day }) {
		return games.Refuse("that daily has closed; /daily gives today's")
	}
	daily, err := r.daily(game, day)
	if err != nil {
		return err
	}
	g, err := r.bot.sessions.Daily(r.ctx, r.place(true), daily)
	if err != nil {
		return err
	}
	var view boardView
	for _, attempt := range attempts {
		if attempt.Day == day && attempt.Ranked() {
			if err := r.bot.store.Enter(r.ctx, r.ServerID, r.Player, name, day); err != nil {
				return err
			}
		}
		if attempt.Day == oldest && day != oldest && attempt.Outcome == games.Playing {
			view.extra = []discordgo.Button{button("Resume "+dayName(attempt.Day), "daily", name, attempt.Day)}
		}
	}
	if g.Made == 0 && g.Assisted {
		view.note = "This one won't be ranked: you have had help with it, or erased an earlier try."
	} else if g.Made == 0 {
		view.note = "The clock is running; the fastest clear wins."
		if game.Info().HasPar {
			view.note = "The fewest moves win, and undone moves count."
		}
		view.note += " Only your first finish is ranked. /daily brings this board back."
	}
	return r.showBoard(g, view)
}

// daily returns a day's puzzle. The first to ask has it made, from a secret seed, and it is stored for everyone.
func (r *request) daily(game puzzle.Game, day string) (store.Daily, error) {
	name := game.Info().Name
	daily, err := r.bot.store.Daily(r.ctx, name, day)
	if !errors.Is(err, store.ErrNotFound) {
		return daily, err
	}
	db := r.bot.store
	_, err = r.await(solver.Job{
		Key: "daily " + name + " " + day, Effort: solver.Quick, Budget: dailyBudget,
		Search: func(ctx context.Context, limits solver.Limits) (solver.Result, error) {
			made, err := makeDaily(ctx, game, day, limits)
			if err == nil {
				err = db.AddDaily(ctx, made)
			}
			return solver.Result{Status: solver.Exact}, err
		},
	}, dailyPatience)
	if errors.Is(err, solver.ErrCancelled) {
		err = solver.ErrQueueFull
	}
	if err != nil {
		return store.Daily{}, err
	}
	return db.Daily(r.ctx, name, day)
}

func makeDaily(ctx context.Context, game puzzle.Game, day string, limits solver.Limits) (store.Daily, error) {
	for ctx.Err() == nil {
		deal, err := game.Daily(ctx, puzzle.SecretSeed())
		if err != nil || !game.Info().HasPar {
			return store.Daily{Day: day, Deal: deal}, err
		}
		brief, stop := context.WithTimeout(ctx, normalBudget)
		result, err := game.Solve(brief, deal.Position, limits)
		stop()
		if err != nil || len(result.Moves) > 0 {
			return store.Daily{Day: day, Deal: deal, Par: store.Par{Moves: len(result.Moves), Proved: result.Status == solver.Optimal}}, err
		}
	}
	return store.Daily{}, ctx.Err()
}

func dayName(day string) string {
	date, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return day
	}
	return date.Format("2 Jan")
}

func scoreText(game puzzle.Game, score int64) string {
	if game.Info().HasPar {
		return againstPar(int(score))
	}
	return words.Clock(time.Duration(score) * time.Millisecond)
}

// dailyResult words a first finish, and gives nothing away about the puzzle.
func dailyResult(game puzzle.Game, attempt store.Attempt, par store.Par) string {
	if attempt.Outcome != games.Won {
		return "lost on the first try · not ranked"
	}
	text := "cleared in " + scoreText(game, attempt.Score)
	if game.Info().HasPar {
		text = words.Count(par.Moves+int(attempt.Score), "move") + ", " + scoreText(game, attempt.Score)
	}
	if attempt.Assisted {
		return render.Dotted(text, "assisted, so not ranked")
	}
	return render.Dotted(text, words.Count(attempt.Points, "point"))
}

func shareTap(r *request) error {
	g, err := r.ownGame(r.control.gameID())
	if err != nil {
		return err
	}
	game, err := puzzle.Named(g.Deal.Game)
	if err != nil {
		return err
	}
	attempt, err := r.bot.store.Attempt(r.ctx, r.Player.ID, g.Deal.Game, g.Day)
	if err != nil {
		return err
	}
	if attempt.Outcome == games.Playing {
		return games.Refuse("finish the daily first")
	}
	return r.send(chat.Message{
		Content: fmt.Sprintf("**Daily %s** · %s\n%s: %s", game.Info().Title, dayName(g.Day), render.Name(r.Player.Name), dailyResult(game, attempt, g.Par)),
		Rows:    rowsOf(primary(button("Play today's", "daily", g.Deal.Game))),
	})
}
