package mines

import (
	"fmt"
	"strings"

	"numgrid/games"
	"numgrid/games/internal/sheet"
	"numgrid/internal/words"
)

// Name is what a games.Position calls this game.
const Name = "mines"

// MaxSide is the greatest width and height of a game or a position.
const MaxSide = 50

// Covered stands in a View for a cell that is not opened, flagged or not.
const Covered = -1

// View is what a player can see, and so all that a solver may use.
type View struct {
	Width, Height int
	Mines         int    // in the whole field
	Cells         []int8 // in reading order: 0 to 8, or Covered
}

// ReadView reads a pasted position. A width above zero folds a single line.
func ReadView(text string, width, mines int) (View, error) {
	if strings.Contains(text, " |") {
		text = strings.ReplaceAll(text, ">", " ") // the bot's mark on the last move
	}
	tokens, width, err := sheet.Cells(text, width, sheet.Syntax{
		IsCell: func(token string) bool {
			return token == "·" || len(token) == 1 && strings.ContainsAny(token, "012345678?Ff")
		},
		Expected: "a digit from 0 to 8 where opened, ? where covered, or F for a flag",
		MaxCells: MaxSide * MaxSide,
		Limit:    fmt.Sprintf("a Mines position goes up to %dx%d", MaxSide, MaxSide),
	})
	if err != nil {
		return View{}, err
	}
	view := View{Width: width, Height: len(tokens) / width, Mines: mines, Cells: make([]int8, len(tokens))}
	if err := checkSize(view.Width, view.Height); err != nil {
		return View{}, err
	}
	if mines < 0 {
		return View{}, games.Refuse("the number of mines can't be negative")
	}
	for i, token := range tokens {
		switch token {
		case "?", "F", "f":
			view.Cells[i] = Covered
		case "·":
			view.Cells[i] = 0
		default:
			view.Cells[i] = int8(token[0] - '0')
		}
	}
	return view, nil
}

func checkSize(width, height int) error {
	if width <= MaxSide && height <= MaxSide {
		return nil
	}
	advice := ""
	if height == 1 {
		advice = "; give width to fold a single line"
	}
	return games.Refuse("that board is %s, and Mines goes up to %dx%d%s", words.Size(width, height), MaxSide, MaxSide, advice)
}

// Position writes the view with ? for a covered cell and a slash between rows.
func (v View) Position() games.Position {
	board := joinRows(len(v.Cells), v.Width, func(i int) byte { return "?012345678"[v.Cells[i]+1] })
	return games.Position{Game: Name, Board: board, Width: v.Width, Mines: v.Mines}
}
