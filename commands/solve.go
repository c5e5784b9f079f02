package commands

import (
	"errors"

	"github.com/bwmarrin/discordgo"

	"numgrid/games"
	"numgrid/internal/puzzle"
	"numgrid/internal/render"
	"numgrid/sessions"
	"numgrid/solver"
)

func solveCommand() command {
	return command{
		definition: &discordgo.ApplicationCommand{
			Name: "solve", Description: "Find the shortest win, or the odds in Mines, for this channel's game or any board",
			Options: []*option{
				choiceOption("effort", "How long to search: normal is 3 seconds, deep is 30", string(solver.Normal), string(solver.Deep)),
				privateOption("Show the answer only to you"),
				gameOption("Which game the board or deal is from (default pairs)"), dealOption(), seedOption(), rulesOption(), goalOption(),
				numberOption("mines", "Mines: how many the whole field has", 0),
				boardOption("The board to solve"), fileOption(), widthOption(),
			},
		},
		route: route{solve, publicly},
	}
}

func solve(r *request) error {
	j := job{Kind: solveJob, Private: r.flag("private"), Effort: solver.Normal}
	if r.text("effort") == string(solver.Deep) {
		j.Effort = solver.Deep
	}
	if err := r.withOptions(func(o puzzle.Options) error { return r.choosePosition(&j, o) }); err != nil {
		return err
	}
	if j.GameID != "" { // no channel's game is from a daily
		return r.run(j)
	}
	game, err := puzzle.Named(j.Position.Game)
	if err != nil {
		return err
	}
	days, err := r.dailiesShowing(game, j.Position)
	if err != nil {
		return err
	}
	if len(days) > 0 {
		j.Private = true
		j.Subject += ". It is from a daily, so only you see this, and it leaves that daily unranked if you have yet to finish it"
	}
	return r.run(j)
}

// choosePosition takes the given board or deal; else the channel's position, if no option disagrees; else the classic deal.
func (r *request) choosePosition(j *job, o puzzle.Options) error {
	if !o.NamesBoard() {
		g, found, err := r.current(r.place(false))
		if err != nil {
			return err
		}
		if found && o.Fits(g.State.Position()) {
			o.Game = g.Deal.Game
			if _, err := o.Check(); err != nil {
				return err
			}
			return j.takeGame(g)
		}
		// An option that the default game doesn't take most likely means the channel's kind of game.
		if _, err := o.Check(); err != nil && found && o.Game == "" {
			o.Game = g.Deal.Game
		}
	}
	game, err := o.Check()
	if err != nil {
		return err
	}
	posed, err := game.Pose(r.ctx, o)
	if err != nil {
		return misread(err, game, o)
	}
	j.Position, j.Subject = posed.Position, render.Dotted(game.Info().Title, game.Describe(posed))
	if o.Board != "" {
		j.Subject = "the board you gave: " + j.Subject
	}
	return nil
}

// takeGame asks about a game's position or, once a game with a par is over, about its deal.
func (j *job) takeGame(g sessions.Game) error {
	game, err := puzzle.Named(g.Deal.Game)
	if err != nil {
		return err
	}
	whose := "this channel's game of "
	if g.OwnerID != "" {
		whose = "your game of "
	}
	j.GameID, j.Position, j.Subject = g.ID, g.State.Position(), whose+game.Info().Title+", "+atMove(g)
	if g.Outcome != games.Playing && game.Info().HasPar {
		j.Position, j.Subject = g.Start().Position(), "the deal of "+whose+game.Info().Title+", which is over"
	} else if g.Outcome != games.Playing {
		j.Subject = whose + game.Info().Title + ", as last seen before it ended"
	}
	return nil
}

// solveTap answers privately, so that tapping doesn't fill the channel.
func solveTap(r *request) error {
	g, err := r.ownGame(r.control.gameID())
	if err != nil {
		return err
	}
	j := job{Kind: solveJob, Private: true, Effort: solver.Normal}
	if err := j.takeGame(g); err != nil {
		return err
	}
	return r.run(j)
}

func workSolve(r *request) error {
	game, err := puzzle.Named(r.job.Position.Game)
	if err != nil {
		return err
	}
	budget := normalBudget
	if r.job.Effort == solver.Deep {
		budget = deepBudget
	}
	result, err := r.helpSearch(game, "Solving", positionJob(solveJob, r.job.Position, r.job.Effort, budget, game.Solve))
	a := answer{game: game, result: result, cancelled: errors.Is(err, solver.ErrCancelled)}
	if a.cancelled && len(result.Moves) > 0 {
		a.result.Status = solver.BestFound
	} else if err != nil {
		return err
	}
	if r.job.GameID != "" {
		if err := r.relateToGame(&a); err != nil {
			return err
		}
	}
	m, err := r.answerMessage(a)
	if err != nil {
		return err
	}
	return r.deliver(m)
}

// relateToGame keeps the line with its game, notes whether that has moved on, and offers a way back if it is stuck.
func (r *request) relateToGame(a *answer) error {
	g, err := r.bot.sessions.Get(r.ctx, r.job.GameID)
	if err != nil {
		return err
	}
	a.movedOn = g.Outcome == games.Playing && g.State.Position() != r.job.Position
	if !a.game.Info().HasPar {
		return nil
	}
	if a.result, err = r.bestLine(a.game, g, r.job.Position, a.result); err != nil {
		return err
	}
	if len(a.result.Moves) == 0 && g.State.Position() == r.job.Position {
		action := "rewind"
		if g.OwnerID != "" {
			action = "back"
		}
		a.rewind, a.buttons, err = r.offerRewind(a.game, g, action, solver.Normal)
	}
	return err
}
