package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"numgrid/games"
)

// phoneColumns is about how many characters a phone shows in a code block before it wraps.
const phoneColumns = 34

// Cell is one cell of a Table: its text, right-aligned, between two marks.
type Cell struct {
	Lead byte // zero is a space
	Text string
	Tail string
}

// Row is one shown row of a Table.
type Row struct {
	Number int // from 1
	Cells  []Cell
}

// Table is a board with column letters and row numbers, in the form that the board readers take back.
type Table struct {
	Width int
	Rows  []Row
	Focus int // the number of the row to show first when the table needs pages
}

// NewTable cuts cells in reading order into rows.
func NewTable(width int, cells []Cell) Table {
	table := Table{Width: width}
	for row := range slices.Chunk(cells, width) {
		table.Rows = append(table.Rows, Row{Number: len(table.Rows) + 1, Cells: row})
	}
	return table
}

// Page is the part of a table that fits in a message.
type Page struct {
	Block         string // empty if not even one row fits
	Number, Count int    // Number counts from 1
	Whole         string // the whole table as plain text
	TooWide       bool   // for a phone
}

// Page returns a page of at most room characters. Page zero is the one that holds the focus.
func (t Table) Page(number, room int) Page {
	header, rows := t.lines()
	widest := Length(header)
	for _, row := range rows {
		widest = max(widest, Length(row))
	}
	page := Page{Number: 1, Count: 1, Whole: header + "\n" + strings.Join(rows, "\n") + "\n", TooWide: widest > phoneColumns}
	if page.Block = Block(page.Whole); Length(page.Block) <= room {
		return page
	}
	perPage := (room-len("```\n(page 999 of 999)\n```"))/(widest+1) - 1
	if perPage < 1 {
		page.Block = ""
		return page
	}
	page.Count = (len(rows) + perPage - 1) / perPage
	perPage = (len(rows) + page.Count - 1) / page.Count // pages of even length
	if number == 0 {
		focus, _ := slices.BinarySearchFunc(t.Rows, t.Focus, func(row Row, number int) int { return row.Number - number })
		number = focus/perPage + 1
	}
	page.Number = min(max(number, 1), page.Count)
	first := (page.Number - 1) * perPage
	shown := strings.Join(rows[first:min(first+perPage, len(rows))], "\n")
	page.Block = Block(fmt.Sprintf("%s\n%s\n(page %d of %d)", header, shown, page.Number, page.Count))
	return page
}

func (t Table) lines() (header string, rows []string) {
	textWidth, tailWidth, labelWidth := 1, 0, 1
	for _, row := range t.Rows {
		labelWidth = len(strconv.Itoa(row.Number))
		for _, cell := range row.Cells {
			textWidth, tailWidth = max(textWidth, utf8.RuneCountInString(cell.Text)), max(tailWidth, len(cell.Tail))
		}
	}
	letters := make([]Cell, t.Width)
	for col := range letters {
		letters[col].Text = games.Cell{Col: col}.Column()
	}
	line := func(label string, cells []Cell) string {
		text := []byte(label)
		for col, cell := range cells {
			text = append(text, max(cell.Lead, ' '))
			text = append(text, spaces(max(textWidth, len(letters[col].Text))-utf8.RuneCountInString(cell.Text))...)
			text = append(append(text, cell.Text...), cell.Tail...)
			text = append(text, spaces(tailWidth-len(cell.Tail))...)
		}
		return strings.TrimRight(string(text), " ")
	}
	for _, row := range t.Rows {
		rows = append(rows, line(fmt.Sprintf("%*d |", labelWidth, row.Number), row.Cells))
	}
	return line(spaces(labelWidth+2), letters), rows
}

func spaces(n int) string { return strings.Repeat(" ", n) }
