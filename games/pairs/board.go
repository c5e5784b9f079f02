// Package pairs holds the rules of Pairs: cross out neighbours that are equal or add up to ten.
package pairs

import (
	"slices"

	"numgrid/games"
	"numgrid/internal/words"
)

// Copy is the move that appends every live digit.
const Copy games.Move = "copy"

// MaxCells is the most cells, crossed out or not, that a board may hold.
const MaxCells = 10_000

// Board is an immutable game of Pairs.
type Board struct {
	cells   []byte
	width   int
	relaxed bool
}

// New makes a board from digits in reading order, 0 being crossed out. Relaxed rules allow a copy at any time.
func New(cells []byte, width int, relaxed bool) (Board, error) {
	switch {
	case width < 1:
		return Board{}, games.Refuse("the width must be at least 1")
	case len(cells) > MaxCells:
		return Board{}, games.Refusal(syntax().Limit)
	case slices.ContainsFunc(cells, func(digit byte) bool { return digit > 9 }):
		return Board{}, games.Refuse("a cell is %s", syntax().Expected)
	}
	return Board{cells: slices.Clone(cells), width: width, relaxed: relaxed}, nil
}

// Cells returns a copy of the digits in reading order, with 0 for a crossed-out cell.
func (b Board) Cells() []byte { return slices.Clone(b.cells) }

// Width returns the number of cells in a row.
func (b Board) Width() int { return b.width }

// Relaxed reports whether a copy is allowed while a pair is left.
func (b Board) Relaxed() bool { return b.relaxed }

// Live counts the cells that are not crossed out.
func (b Board) Live() int {
	live := 0
	for _, digit := range b.cells {
		if digit != 0 {
			live++
		}
	}
	return live
}

// Outcome is Won on an empty board. Pairs is never lost, as moves can be taken back.
func (b Board) Outcome() games.Outcome {
	if b.Live() == 0 {
		return games.Won
	}
	return games.Playing
}

// Moves lists the pairs in reading order, then Copy if it is allowed.
func (b Board) Moves() []games.Move {
	var moves []games.Move
	for _, pair := range b.pairs() {
		moves = append(moves, b.move(pair))
	}
	if live := b.Live(); live > 0 && len(b.cells)+live <= MaxCells && (b.relaxed || len(moves) == 0) {
		moves = append(moves, Copy)
	}
	return moves
}

// Apply crosses out a pair, or copies.
func (b Board) Apply(move games.Move) (games.State, error) {
	if b.Outcome() != games.Playing {
		return nil, games.Refuse("the board is already cleared")
	}
	if move == Copy {
		return b.copy()
	}
	first, second, err := move.Ends()
	if err != nil {
		return nil, err
	}
	i, err := b.liveIndex(first)
	if err != nil {
		return nil, err
	}
	j, err := b.liveIndex(second)
	if err != nil {
		return nil, err
	}
	if err := b.checkPair(min(i, j), max(i, j)); err != nil {
		return nil, err
	}
	b.cells = slices.Clone(b.cells)
	b.cells[i], b.cells[j] = 0, 0
	return b, nil
}

func (b Board) copy() (games.State, error) {
	if !b.relaxed {
		if left := b.pairs(); len(left) > 0 {
			return nil, games.Refuse("classic rules allow a copy only when no pair is left, and %s is still a pair", b.move(left[0]))
		}
	}
	size := len(b.cells) + b.Live()
	if size > MaxCells {
		return nil, games.Refuse("that would make %s cells, and the limit is %s; undo still works", words.Number(size), words.Number(MaxCells))
	}
	grown := append(make([]byte, 0, size), b.cells...)
	for _, digit := range b.cells {
		if digit != 0 {
			grown = append(grown, digit)
		}
	}
	b.cells = grown
	return b, nil
}

func (b Board) liveIndex(cell games.Cell) (int, error) {
	i := cell.Row*b.width + cell.Col
	if cell.Col >= b.width || i >= len(b.cells) {
		return 0, games.Refuse("%s is not on the board", cell)
	}
	if b.cells[i] == 0 {
		return 0, games.Refuse("%s is already crossed out", cell)
	}
	return i, nil
}

func (b Board) checkPair(i, j int) error {
	if i == j {
		return games.Refuse("a pair takes two different cells")
	}
	if !match(b.cells[i], b.cells[j]) {
		return games.Refuse("%d and %d are neither equal nor ten", b.cells[i], b.cells[j])
	}
	blocker := b.nextLive(i, 1)
	if blocker != j && (j-i)%b.width == 0 {
		blocker = b.nextLive(i, b.width)
	}
	if blocker != j {
		return games.Refuse("%s lies between them", games.CellAt(blocker, b.width))
	}
	return nil
}

// pairs lists the legal pairs as indexes, ordered by first and then second cell.
func (b Board) pairs() [][2]int {
	var found [][2]int
	for i, digit := range b.cells {
		if digit == 0 {
			continue
		}
		after, below := b.nextLive(i, 1), b.nextLive(i, b.width)
		if after >= 0 && match(digit, b.cells[after]) {
			found = append(found, [2]int{i, after})
		}
		if below >= 0 && below != after && match(digit, b.cells[below]) {
			found = append(found, [2]int{i, below})
		}
	}
	return found
}

func (b Board) nextLive(from, step int) int {
	for i := from + step; i < len(b.cells); i += step {
		if b.cells[i] != 0 {
			return i
		}
	}
	return -1
}

func (b Board) move(pair [2]int) games.Move {
	return games.Join(games.CellAt(pair[0], b.width), games.CellAt(pair[1], b.width))
}

func match(a, b byte) bool { return a == b || a+b == 10 }
