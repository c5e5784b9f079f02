package commands

import (
	"fmt"
	"strings"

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
	// An answer shows its position if that fits in boardRoom, and its moves if they fit in movesRoom.
	boardRoom    = 500
	movesRoom    = 1000
	previewMoves = 60
	movesPerLine = 5
)

// answer is a finished /solve, ready to be worded.
type answer struct {
	game      puzzle.Game
	result    solver.Result
	cancelled bool
	movedOn   bool
	rewind    string
	buttons   []discordgo.Button
}

func (r *request) answerMessage(a answer) (chat.Message, error) {
	subject := words.Sentence("For " + r.job.Subject)
	if a.movedOn {
		subject += " The board has moved on since."
	}
	if viewer, givesOdds := a.game.(puzzle.OddsViewer); givesOdds {
		return oddsMessage(viewer, r.job.Position, a.result, subject)
	}
	start, err := a.game.Start(games.Deal{Position: r.job.Position})
	if err != nil {
		return chat.Message{}, err
	}
	var m chat.Message
	page := a.game.Draw(start, "").Table.Page(1, boardRoom)
	if page.Count > 1 || page.Block == "" || page.TooWide {
		page.Block = ""
		m.Files = append(m.Files, chat.File{Name: "board.txt", Data: []byte(page.Whole)})
	}
	moves := ""
	if line := a.result.Moves; len(line) > 0 {
		id, err := r.bot.store.SaveSolution(r.ctx, store.Solution{Start: r.job.Position, Moves: line})
		if err != nil {
			return chat.Message{}, err
		}
		a.buttons = []discordgo.Button{primary(button("Step through", "steps", id)), button("GIF replay", "replay", id)}
		if moves = "||" + moveList(line, " ") + "||"; len(moves) > movesRoom {
			moves = fmt.Sprintf("||%s …||\nThose are the first %d; the file has them all.", moveList(line[:previewMoves], " "), previewMoves)
			m.Files = append(m.Files, chat.File{Name: "SPOILER_solution.txt", Data: []byte(moveList(line, "\n") + "\n")})
		}
	}
	m.Content, m.Rows = render.Lines(a.verdict(r.job.Effort), subject, page.Block, moves, a.rewind), buttonRows(a.buttons)
	return m, nil
}

func (a answer) verdict(effort solver.Effort) string {
	moves, deeper := words.Count(len(a.result.Moves), "move"), ""
	if effort != solver.Deep {
		deeper = " `/solve effort:deep` searches longer."
	}
	switch status := a.result.Status; {
	case status == solver.Optimal && len(a.result.Moves) == 0:
		return "**This board is already solved.**"
	case status == solver.Optimal:
		return "✅ **Shortest solution: " + moves + "**, proved."
	case status == solver.BestFound && a.cancelled:
		return "**Search cancelled. Best found by then: " + moves + ".**"
	case status == solver.BestFound:
		return fmt.Sprintf("**Best found: %s.** A shorter win may exist, but none under %d.%s", moves, a.result.LowerBound, deeper)
	case status == solver.Unknown:
		return noWinText(status) + deeper
	}
	return noWinText(a.result.Status)
}

// moveList writes moves so that /move reads them back, with a break after every few.
func moveList(moves []games.Move, lineBreak string) string {
	var text strings.Builder
	for i, move := range moves {
		if i%movesPerLine > 0 {
			text.WriteByte(' ')
		} else if i > 0 {
			text.WriteString(lineBreak)
		}
		text.WriteString(string(move))
	}
	return text.String()
}

func oddsMessage(viewer puzzle.OddsViewer, p games.Position, result solver.Result, subject string) (chat.Message, error) {
	if result.Status != solver.Exact {
		return chat.Message{Content: render.Lines("**That position is too tangled** to work out exactly in the time I had.", subject)}, nil
	}
	odds, err := viewer.ShowOdds(p, result.Odds)
	m := chat.Message{
		Content: render.Lines("**Exact odds**", subject, odds.Summary),
		Files:   []chat.File{{Name: "odds.png", Data: odds.PNG}},
	}
	if odds.Table != "" {
		m.Files = append(m.Files, chat.File{Name: "odds.txt", Data: []byte(odds.Table)})
	}
	return m, err
}
