package commands

import (
	"errors"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"numgrid/games"
	"numgrid/internal/chat"
	"numgrid/internal/picture"
	"numgrid/internal/puzzle"
	"numgrid/internal/render"
	"numgrid/internal/store"
	"numgrid/internal/words"
	"numgrid/sessions"
)

// longestNote leaves a board most of its message.
const longestNote = 700

// boardView is how a game is shown. Its zero value is the default.
type boardView struct {
	menu, menuPage int
	page           int // from 1; zero follows the last move
	note           string
	extra          []discordgo.Button // before the usual ones
}

// board draws a game with its controls.
func (r *request) board(g sessions.Game, view boardView) (chat.Message, error) {
	game, err := puzzle.Named(g.Deal.Game)
	if err != nil {
		return chat.Message{}, err
	}
	m := chat.Message{Private: g.OwnerID != ""}
	scene := game.Draw(g.State, g.Last().Move)
	ending := ""
	if g.Outcome != games.Playing {
		ending = r.ending(game, g, &m)
	}
	above := render.Lines(heading(game, g), status(g, scene))
	below := render.Lines(render.Small(scene.Legend), lastMove(g), ending, words.Clip(view.note, longestNote))
	page, err := drawBoard(&m, above, below, scene.Table, view.page, func() picture.Grid { return game.Picture(g.State, g.Last().Move) })
	m.Rows = boardControls{game, g, view, page}.rows()
	return m, err
}

// drawBoard fills a message with as much of a table as fits between two texts,
// and attaches the whole of it where that is cut, and a picture where a phone would wrap it.
func drawBoard(m *chat.Message, above, below string, table render.Table, pageNumber int, grid func() picture.Grid) (render.Page, error) {
	const tooWide = "The board is too wide for a message, so it is attached."
	page := table.Page(pageNumber, chat.MaxContent-render.Length(above+below)-len("\n\n"))
	m.Content = render.Lines(above, page.Block, below)
	if page.Block == "" {
		m.Content = render.Lines(above, tooWide, below)
	}
	if page.TooWide {
		png, err := picture.Board(grid())
		if err == nil {
			m.Files = append(m.Files, chat.File{Name: "board.png", Data: png})
		} else if !errors.Is(err, picture.ErrTooLarge) {
			return page, err
		}
	}
	if page.Count > 1 || page.Block == "" {
		m.Files = append(m.Files, chat.File{Name: "board.txt", Data: []byte(page.Whole)})
	}
	return page, nil
}

func heading(game puzzle.Game, g sessions.Game) string {
	title, deal := game.Info().Title, g.Deal
	if g.Day != "" {
		deal.Seed = nil // it would let a player rehearse the day's deal
		return render.Dotted("**Daily "+title+"**", dayName(g.Day), game.Describe(deal))
	}
	private := ""
	if g.OwnerID != "" {
		private = "private"
	}
	return render.Dotted("**"+title+"**", game.Describe(deal), private)
}

func status(g sessions.Game, scene puzzle.Scene) string {
	assisted := ""
	if g.Assisted {
		assisted = "assisted"
	}
	if g.Outcome != games.Playing {
		scene.Status = ""
	}
	return render.Dotted(movesText(g), parText(g.Par, g), scene.Status, assisted)
}

// movesText includes undone moves where they count.
func movesText(g sessions.Game) string {
	if g.Day != "" && g.Par.Moves > 0 && g.Made > g.Played {
		return fmt.Sprintf("%s (+%d undone)", words.Count(g.Played, "move"), g.Made-g.Played)
	}
	return words.Count(g.Played, "move")
}

// parText says "best known" only of a daily: of any other deal, somebody may know a better line.
func parText(par store.Par, g sessions.Game) string {
	switch {
	case par.Moves == 0:
		return ""
	case par.Proved:
		return fmt.Sprintf("par %d (proved)", par.Moves)
	case g.Day != "":
		return fmt.Sprintf("par %d (best known)", par.Moves)
	}
	return fmt.Sprintf("par %d (best found)", par.Moves)
}

func lastMove(g sessions.Game) string {
	last := g.Last()
	switch {
	case last.Move == "":
		return ""
	case g.OwnerID != "":
		return fmt.Sprintf("Last move: `%s`", last.Move)
	}
	return fmt.Sprintf("Last move: `%s` by %s", last.Move, render.Name(last.By.Name))
}

// showBoard answers with a game's board.
func (r *request) showBoard(g sessions.Game, view boardView) error {
	m, err := r.board(g, view)
	if err != nil {
		return err
	}
	return r.show(m)
}
