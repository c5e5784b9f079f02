package commands

import (
	"errors"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"numgrid/games"
	"numgrid/internal/chat"
	"numgrid/internal/puzzle"
	"numgrid/internal/render"
	"numgrid/internal/store"
	"numgrid/internal/words"
	"numgrid/sessions"
)

const (
	longestBoxText = 4000
	longestEcho    = 750
)

// ownGame loads a game that a control names, if it is the player's to use.
func (r *request) ownGame(id string) (sessions.Game, error) {
	g, err := r.bot.sessions.Get(r.ctx, id)
	if err == nil && g.OwnerID != r.Player.ID && (g.OwnerID != "" || g.ChannelID != r.ChannelID) {
		return g, games.Refuse("that game is somebody else's")
	}
	return g, err
}

// onBoard runs a tap only on the very position that its player saw.
func onBoard(tap func(*request, sessions.Game) error) func(*request) error {
	return func(r *request) error {
		g, err := r.ownGame(r.control.gameID())
		if err != nil {
			return err
		}
		if g.Revision == r.control.revision() && g.Seat != store.Shelved {
			if err := tap(r, g); !errors.Is(err, store.ErrStale) {
				return err
			}
			if g, err = r.ownGame(g.ID); err != nil {
				return err
			}
		}
		return r.refuseOutdated(g)
	}
}

func (r *request) refuseOutdated(g sessions.Game) error {
	if g.Seat == store.Shelved {
		return r.send(chat.Message{
			Content: render.Lines("That game was replaced, so nothing was played. /numgrid shows the current one.", r.echo()),
			Rows:    rowsOf(button("Restore it", "restore", g.ID)),
			Private: true,
		})
	}
	text := "The game has moved on since then, so nothing was changed."
	if r.kind == inPlace {
		if err := r.showBoard(g, r.keptView()); err != nil {
			return err
		}
		text = "The board had changed before your tap, so nothing was played. It is up to date now."
	}
	return r.send(chat.Message{Content: render.Lines(text, r.echo()), Private: true})
}

// echo hands back what was typed into a box, which Discord discards once it closes.
func (r *request) echo() string {
	if strings.TrimSpace(r.typed) == "" {
		return ""
	}
	return "You typed: " + words.Harmless(words.Clip(r.typed, longestEcho))
}

// keptView stays on the same menu, and lets the board's page follow the last move.
func (r *request) keptView() boardView {
	view := r.control.view()
	return boardView{menu: view.menu}
}

func pickTap(r *request, g sessions.Game) error {
	return r.play(g, strings.Join(r.picked, ","))
}

func playTap(r *request, g sessions.Game) error { return r.play(g, r.control.argument()) }

func typedTap(r *request, g sessions.Game) error {
	err := r.play(g, r.typed)
	if refusal, refused := errors.AsType[games.Refusal](err); refused {
		return r.send(chat.Message{Content: render.Lines(words.Sentence(refusal.Error()), r.echo()), Private: true})
	}
	return err
}

func typeTap(r *request) error {
	example := "Moves, with commas between them"
	if game, err := puzzle.Named(r.control.argument()); err == nil {
		example = game.Info().MoveExample
	}
	return r.openBox(chat.Modal{
		ID: "typed:" + strings.Join(r.control[1:], ":"), Title: "Type moves",
		Input: discordgo.TextInput{
			CustomID: "moves", Label: "One move, or several", Placeholder: example,
			Style: discordgo.TextInputShort, Required: true, MaxLength: longestBoxText,
		},
	})
}

func undoTap(r *request, g sessions.Game) error {
	count, _ := strconv.Atoi(r.control.argument())
	return r.undo(g, max(count, 1))
}

func redoTap(r *request, g sessions.Game) error {
	next, err := r.bot.sessions.Redo(r.ctx, g)
	if err != nil {
		return err
	}
	return r.showBoard(next, r.keptView())
}

// viewTap changes nothing, so it shows the game as it is now, however old the tap.
func viewTap(r *request) error {
	g, err := r.ownGame(r.control.gameID())
	if err != nil {
		return err
	}
	return r.showBoard(g, r.control.view())
}
