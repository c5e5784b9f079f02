package pairs

import (
	"slices"

	"numgrid/games"
	rules "numgrid/games/pairs"
)

// classes counts the groups of digits that match each other: 1 and 9, 2 and 8, 3 and 7, 4 and 6, and 5.
const classes = 5

// cell is all that matters about a live digit. Its row does not: its neighbours are the
// nearest live cells in reading order, and the nearest ones that share its column.
type cell struct{ class, column uint16 }

// board is a position with its crossed-out cells dropped.
type board struct {
	cells   []cell
	written int // cells ever written, which places the next copy
}

// step is a move: the indices of two cells among those that are live when it is played.
type step struct{ first, second uint16 }

// copyStep is the step that copies. No pair has equal indices.
var copyStep = step{}

// puzzle is the board to solve and the rules that hold for it.
type puzzle struct {
	start    board
	places   []int // where each of start's cells lies on the written board
	width    int
	relaxed  bool
	capacity int // the most cells that may be written
}

func newPuzzle(from rules.Board) *puzzle {
	digits := from.Cells()
	p := &puzzle{
		start:    board{written: len(digits)},
		width:    min(from.Width(), rules.MaxCells),
		relaxed:  from.Relaxed(),
		capacity: rules.MaxCells,
	}
	for place, digit := range digits {
		if digit != 0 {
			class := min(digit, 10-digit) - 1
			p.start.cells = append(p.start.cells, cell{uint16(class), uint16(place % p.width)})
			p.places = append(p.places, place)
		}
	}
	return p
}

// copied returns b after a copy. It appends to b's cells.
func (p *puzzle) copied(b board) board {
	live, column := len(b.cells), b.written%p.width
	cells := append(b.cells, b.cells...) //nolint:gocritic // the result takes b's place
	for i := live; i < len(cells); i++ {
		cells[i].column = uint16(column)
		if column++; column == p.width {
			column = 0
		}
	}
	return board{cells, b.written + live}
}

// floor returns a lower bound on the moves that win. A class with an odd count leaves a
// cell for the next copy to double, and every two cells take a move.
func (p *puzzle) floor() int {
	var counts [classes]int
	for _, c := range p.start.cells {
		counts[c.class]++
	}
	odd := 0
	for _, count := range counts {
		odd += count % 2
	}
	return (len(p.start.cells)+odd)/2 + min(odd, 1)
}

// spell turns a line from the start into the moves that a player types.
func (p *puzzle) spell(line []step) []games.Move {
	places, written := slices.Clone(p.places), p.start.written
	moves := make([]games.Move, len(line))
	for i, s := range line {
		if s == copyStep {
			moves[i] = rules.Copy
			for range len(places) {
				places = append(places, written)
				written++
			}
			continue
		}
		moves[i] = games.Join(games.CellAt(places[s.first], p.width), games.CellAt(places[s.second], p.width))
		places = appendWithout(places[:0], places, s)
	}
	return moves
}

// appendWithout appends to dst the items that a pair leaves. dst may be items[:0].
func appendWithout[T cell | int](dst, items []T, s step) []T {
	dst = append(dst, items[:s.first]...)
	dst = append(dst, items[s.first+1:s.second]...)
	return append(dst, items[s.second+1:]...)
}
