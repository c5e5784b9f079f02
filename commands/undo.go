package commands

import (
	"github.com/bwmarrin/discordgo"

	"numgrid/internal/render"
	"numgrid/internal/words"
	"numgrid/sessions"
)

func undoCommand() command {
	return command{
		definition: &discordgo.ApplicationCommand{
			Name: "undo", Description: "Take back moves in this channel's game",
			Options: []*option{numberOption("count", "How many moves (default 1)", 1)},
		},
		route: route{answer: publicly, handle: onChannelGame(func(r *request, g sessions.Game) error {
			return r.undo(g, r.number("count", 1))
		})},
	}
}

func (r *request) undo(g sessions.Game, count int) error {
	next, err := r.bot.sessions.Undo(r.ctx, g, count)
	if err != nil {
		return err
	}
	view := r.keptView()
	if g.OwnerID == "" {
		view.note = "↩️ " + render.Name(r.Player.Name) + " took back " + words.Count(g.Played-next.Played, "move") + "."
	}
	return r.showBoard(next, view)
}
