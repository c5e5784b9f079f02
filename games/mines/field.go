// Package mines holds Minesweeper: fields to annotate, positions to solve and games to play.
package mines

import (
	"strings"

	"numgrid/games"
)

// Field says where the mines are, in reading order.
type Field struct {
	Width, Height int
	Mines         []bool
}

// Count returns the number of mines.
func (f Field) Count() int {
	count := 0
	for _, mine := range f.Mines {
		if mine {
			count++
		}
	}
	return count
}

// Counts returns the number of mines around each cell.
func (f Field) Counts() []uint8 {
	counts := make([]uint8, len(f.Mines))
	for i, mine := range f.Mines {
		if mine {
			for j := range games.Around(i, f.Width, f.Height) {
				counts[j]++
			}
		}
	}
	return counts
}

// String writes the field with * for a mine, a dot for an empty cell and a slash between rows.
func (f Field) String() string {
	return joinRows(len(f.Mines), f.Width, func(i int) byte {
		if f.Mines[i] {
			return '*'
		}
		return '.'
	})
}

func joinRows(cells, width int, symbol func(i int) byte) string {
	var text strings.Builder
	for i := range cells {
		if i > 0 && i%width == 0 {
			text.WriteByte('/')
		}
		text.WriteByte(symbol(i))
	}
	return text.String()
}
