package sheet

import (
	"slices"
	"strings"

	"numgrid/games"
	"numgrid/internal/words"
)

// Syntax says how one game writes its cells.
type Syntax struct {
	IsCell    func(token string) bool
	Expected  string // what a cell may be, for error messages
	LongCells bool   // cells may be several characters long, and so are never run together
	ShortLast bool   // the last row may be short
	LineWidth int    // the width of a board given as one line; zero keeps it one row
	Hidden    string // the cell that fills rows which the labels skip; empty if none may be skipped
	MaxCells  int
	Limit     string // the refusal past MaxCells
}

// Cells reads a pasted board into its cells, in reading order, and its width.
// A width above zero folds a board that was flattened to one line.
func Cells(text string, width int, syntax Syntax) ([]string, int, error) {
	if width < 0 || width > syntax.MaxCells {
		return nil, 0, games.Refuse("the width must be from 1 to %s", words.Number(syntax.MaxCells))
	}
	sheet, err := Read(text, syntax.IsCell)
	if err != nil {
		return nil, 0, err
	}
	rows, err := syntax.split(sheet)
	if err != nil {
		return nil, 0, err
	}
	if len(rows) == 0 {
		return nil, 0, games.Refuse("the board is empty")
	}
	found := sheet.Width
	if found == 0 && len(rows) > 1 {
		found = len(rows[0])
	}
	switch {
	case found > 0 && width > 0 && found != width:
		return nil, 0, games.Refuse("the board is %d wide, but width says %d", found, width)
	case found > 0:
		width = found
	case width == 0 && syntax.LineWidth > 0:
		width = syntax.LineWidth
	case width == 0:
		width = len(rows[0])
	}
	if found == 0 && sheet.Labels == nil { // a labelled row is one row, however long
		rows = slices.Collect(slices.Chunk(rows[0], width))
	}
	cells, err := syntax.join(rows, sheet.Labels, width)
	return cells, width, err
}

func (s Syntax) split(sheet Sheet) ([][]string, error) {
	if err := sheet.CheckGaps(s.Expected); err != nil {
		return nil, err
	}
	var rows [][]string
	total := 0
	for line := range sheet.Rows() {
		var row []string
		for token := range tokens(line) {
			if s.LongCells {
				row = append(row, token)
			} else {
				row = append(row, strings.SplitN(token, "", s.MaxCells+1)...)
			}
			if total+len(row) > s.MaxCells {
				return nil, games.Refusal(s.Limit)
			}
		}
		total += len(row)
		if len(row) > 0 {
			rows = append(rows, row)
		} else if sheet.Labels != nil {
			return nil, games.Refuse("row %d has a label but no cells", sheet.Labels[len(rows)])
		}
	}
	return rows, nil
}

func (s Syntax) join(rows [][]string, labels []int, width int) ([]string, error) {
	var cells []string
	number := 0
	for i, row := range rows {
		number++
		if labels != nil && labels[i] != number {
			if labels[i] < number || s.Hidden == "" {
				return nil, games.Refuse("row %d is labelled %d, so a row is missing or out of order", number, labels[i])
			}
			if (labels[i]-1)*width+len(row) > s.MaxCells {
				return nil, games.Refusal(s.Limit)
			}
			cells = append(cells, slices.Repeat([]string{s.Hidden}, (labels[i]-number)*width)...)
			number = labels[i]
		}
		for col, cell := range row {
			if !s.IsCell(cell) {
				return nil, games.Refuse("row %d, column %d holds %s; a cell is %s", number, col+1, words.Quote(cell), s.Expected)
			}
		}
		mayBeShort := s.ShortLast && i == len(rows)-1
		if len(row) > width || len(row) < width && !mayBeShort {
			return nil, games.Refuse("row %d has %s, but the board is %d wide: look at column %d",
				number, words.Count(len(row), "cell"), width, min(len(row), width)+1)
		}
		cells = append(cells, row...)
	}
	return cells, nil
}
