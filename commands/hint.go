package commands

import (
	"errors"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"numgrid/games"
	"numgrid/internal/puzzle"
	"numgrid/internal/render"
	"numgrid/internal/store"
	"numgrid/internal/words"
	"numgrid/sessions"
	"numgrid/solver"
)

func hintCommand() command {
	return command{
		definition: &discordgo.ApplicationCommand{Name: "hint", Description: "Suggest one move in this channel's game, and say why"},
		route:      route{onChannelGame(hintTap), publicly},
	}
}

func hintTap(r *request, g sessions.Game) error {
	if g.Outcome != games.Playing {
		return games.Refuse("this game is over, so there is nothing to hint at")
	}
	return r.run(job{Kind: hintJob, Private: g.OwnerID != "", GameID: g.ID, Position: g.State.Position(), Subject: atMove(g)})
}

func atMove(g sessions.Game) string {
	if g.Played == 0 {
		return "at its start"
	}
	return fmt.Sprintf("after move %d", g.Played)
}

// hint is one suggested move, or none with the status that says why.
type hint struct {
	status solver.Status
	move   games.Move
	reason string
}

func workHint(r *request) error {
	game, err := puzzle.Named(r.job.Position.Game)
	if err != nil {
		return err
	}
	found, err := r.findHint(game)
	if err != nil {
		return err
	}
	g, err := r.bot.sessions.Get(r.ctx, r.job.GameID)
	if err != nil {
		return err
	}
	var view boardView
	if found.move == "" {
		view.note = noWinText(found.status)
		if game.Info().HasPar && g.State.Position() == r.job.Position {
			offer := ""
			if offer, view.extra, err = r.offerRewind(game, g, "undo", solver.Quick); err != nil {
				return err
			}
			view.note = render.Lines(view.note, offer)
			// Looking back takes seconds, in which the game may move on.
			if g, err = r.bot.sessions.Get(r.ctx, g.ID); err != nil {
				return err
			}
		}
	} else {
		if unblocker, blocks := game.(puzzle.Unblocker); blocks {
			if first, why := unblocker.Unblock(g.State, found.move); first != "" {
				found.move, found.reason = first, why+" "+found.reason
			}
		}
		view.note = fmt.Sprintf("💡 **%s**: %s", found.move, found.reason)
		// The number tells this button from the board's own for the same move, as IDs must differ.
		play := button("Play "+string(found.move), boardID("play", g, boardView{}, string(found.move)), "1")
		view.extra = []discordgo.Button{primary(play)}
	}
	if g.State.Position() != r.job.Position {
		view.note, view.extra = "The board has moved on. For the game "+r.job.Subject+":\n"+view.note, nil
	}
	m, err := r.board(g, view)
	if err != nil {
		return err
	}
	return r.deliver(m)
}

func (r *request) findHint(game puzzle.Game) (hint, error) {
	position := r.job.Position
	ask := func() (solver.Result, error) {
		return r.helpSearch(game, "Looking for a hint", positionJob(hintJob, position, solver.Quick, normalBudget, game.Hint))
	}
	if !game.Info().HasPar {
		result, err := ask()
		if err != nil || len(result.Moves) == 0 {
			return hint{status: result.Status}, err
		}
		return hint{result.Status, result.Moves[0], result.Reason}, nil
	}

	state, err := game.Start(games.Deal{Position: position})
	if err != nil {
		return hint{}, err
	}
	// Hints come only from stored steps, each of which leads to a shorter one.
	step, err := r.bot.store.Step(r.ctx, position)
	if errors.Is(err, store.ErrNotFound) {
		var result solver.Result
		if result, err = ask(); err != nil || len(result.Moves) == 0 {
			return hint{status: result.Status}, err
		}
		if err = r.keepLine(state, result); err == nil {
			step, err = r.bot.store.Step(r.ctx, position)
		}
	} else if err == nil {
		err = r.noteHelp(game)
	}
	if err != nil {
		return hint{}, err
	}
	return hint{move: step.Move, reason: game.Explain(state, step.Move) + ". " + lineReason(step)}, nil
}

func lineReason(step store.Step) string {
	switch {
	case step.Remaining == 1:
		return "That wins."
	case step.Proved:
		return "It starts a win in " + words.Count(step.Remaining, "move") + ", the shortest from here."
	}
	return "It starts a win in " + words.Count(step.Remaining, "move") + ", the best I found."
}

func noWinText(status solver.Status) string {
	if status == solver.Impossible {
		return "**This position can't be won**; that is proved."
	}
	return "**I found no win from here** in the time I had. There may still be one."
}
