// Package sheet reads boards as people paste and save them, for every game.
package sheet

import (
	"iter"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"numgrid/games"
)

// Sheet is a pasted board with everything around the board taken away.
type Sheet struct {
	text string // a row a line; a slice of rows would cost eight times the paste for a tall, thin field
	// Labels holds each row's printed number, and Width the number of column letters, if the board had labels.
	Labels []int
	Width  int
}

// fenceLanguage is a word that can't be a row of x and o.
var fenceLanguage = regexp.MustCompile(`^[a-z]{0,12}[a-np-wyz][a-z]{0,12}\n`)

// Read finds the rows of a pasted board. isCell tells a title from a row.
func Read(text string, isCell func(token string) bool) (Sheet, error) {
	text = unfence(strings.ReplaceAll(strings.Map(plainRune, text), "…", "..."))
	if sheet, labelled, err := readLabelled(text); labelled {
		return sheet, err
	}
	text = dropTitles(unlist(text, isCell), isCell)
	semicolon := '\n'
	if isSemicolonTable(text, isCell) {
		semicolon = ','
	}
	text = strings.Map(func(r rune) rune {
		switch r {
		case ';':
			return semicolon
		case '/':
			return '\n'
		}
		return r
	}, text)
	return Sheet{text: dropZeroDecimals(dropTitles(text, isCell), isCell)}, nil
}

// Rows yields the rows. It keeps lines of spaces, which some conventions count as rows.
func (s Sheet) Rows() iter.Seq[string] { return lines(s.text) }

// CheckGaps refuses a cell left empty between commas or tabs, which would shift the rest of its row.
// Empty columns on either side of the whole board are no gap. expected says what a cell may be.
func (s Sheet) CheckGaps(expected string) error {
	separator := ","
	if !strings.Contains(s.text, separator) {
		separator = "\t"
	}
	refuse := func(row, col int) error {
		return games.Refuse("row %d, column %d is empty; a cell is %s", row, col, expected)
	}
	number, firstIndent := 0, 0
	for row := range s.Rows() {
		cells := strings.TrimLeftFunc(row, isSeparator)
		if cells == "" {
			continue
		}
		number++
		switch indent := strings.Count(row[:len(row)-len(cells)], separator); {
		case number == 1 && !strings.Contains(row, separator):
			firstIndent = -1 // not a table, so any tabs are only indentation
		case number == 1:
			firstIndent = indent
		case indent < firstIndent:
			return refuse(1, 1)
		case indent > firstIndent && firstIndent >= 0:
			return refuse(number, 1)
		}
		col := 0
		for cell := range strings.SplitSeq(strings.TrimRightFunc(cells, isSeparator), separator) {
			if col++; isBlank(cell) {
				return refuse(number, col)
			}
		}
	}
	return nil
}

// plainRune undoes what editors and phone keyboards do to text.
func plainRune(r rune) rune {
	switch {
	case r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029':
		return '\n'
	case r < utf8.RuneSelf:
		return r
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case unicode.IsSpace(r):
		return ' '
	case strings.ContainsRune("“”„‘’", r):
		return '"'
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	}
	return r
}

// unfence returns what is in the first code block, if there is one.
func unfence(text string) string {
	_, rest, _ := strings.Cut(text, "```")
	block, _, closed := strings.Cut(rest, "```")
	if !closed {
		return text
	}
	return block[len(fenceLanguage.FindString(block)):]
}

// isSemicolonTable spots a spreadsheet's export, where lines are rows and semicolons part single cells.
func isSemicolonTable(text string, isCell func(string) bool) bool {
	if !strings.Contains(text, ";") || !strings.Contains(strings.TrimSpace(text), "\n") {
		return false
	}
	cells, others := 0, 0
	for line := range lines(text) {
		line = strings.TrimSuffix(strings.TrimSpace(line), ";")
		if !strings.Contains(line, ";") {
			continue
		}
		for piece := range strings.SplitSeq(line, ";") {
			if piece = strings.TrimSpace(piece); isCell(piece) {
				cells++
			} else if piece != "" {
				others++
			}
		}
	}
	return cells > others
}

// dropZeroDecimals mends a table that was saved with 1.0 for 1, which would otherwise be three cells run together.
func dropZeroDecimals(text string, isCell func(string) bool) string {
	if isCell("1.0") || !strings.Contains(text, ".0,") && !strings.Contains(text, ".0\t") {
		return text
	}
	for token := range tokens(text) {
		if !isCell(strings.TrimSuffix(token, ".0")) {
			return text
		}
	}
	return strings.ReplaceAll(text, ".0", "")
}

func lines(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.SplitSeq(text, "\n") {
			if line != "" && !yield(line) {
				return
			}
		}
	}
}

func tokens(row string) iter.Seq[string] { return strings.FieldsFuncSeq(row, isSeparator) }

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) }

func isBlank(text string) bool { return strings.TrimLeftFunc(text, isSeparator) == "" }
