package games

import (
	"regexp"
	"slices"
	"strings"

	"numgrid/internal/words"
)

// maxChain is the most moves that one chain may hold.
const maxChain = 1000

// A word is cut after its digits, so that "b2c2" is two cells.
var moveWord = regexp.MustCompile(`[a-z]+[0-9]+|[,;\n]|[^\s\p{Z},;\p{Pd}−→>&+.|/\x60\x{feff}\x{200b}]+`)

// MoveWords cuts typed moves into lower-case words. Each comma, semicolon or line end becomes ",".
func MoveWords(text string) []string {
	found := moveWord.FindAllString(strings.ToLower(text), -1)
	for i, word := range found {
		if word == ";" || word == "\n" {
			found[i] = ","
		}
	}
	return found
}

// ParsePairMoves reads a chain of two-cell moves, among which the given one-word moves may stand.
func ParsePairMoves(text string, oneWord ...Move) ([]Move, error) {
	var moves []Move
	var cells []Cell
	for _, word := range MoveWords(text) {
		if word == "," {
			continue
		}
		if slices.Contains(oneWord, Move(word)) {
			if len(cells) > 0 {
				break
			}
			moves = append(moves, Move(word))
			continue
		}
		cell, err := ParseCell(word)
		if err != nil {
			return nil, err
		}
		if cells = append(cells, cell); len(cells) == 2 {
			moves, cells = append(moves, Join(cells[0], cells[1])), nil
		}
	}
	if len(cells) > 0 {
		return nil, Refuse("%s has no partner: a move takes two cells, like b2-c2", cells[0])
	}
	return moves, CheckChain(moves, "b2-c2")
}

// CheckChain refuses a chain that is empty or too long.
func CheckChain(moves []Move, example string) error {
	if len(moves) == 0 {
		return Refuse("there is no move in that; type one like %s", example)
	}
	if len(moves) > maxChain {
		return Refuse("a chain can hold at most %s moves", words.Number(maxChain))
	}
	return nil
}

// A Vetter is a State that holds secrets. A refusal halfway through a chain could give one away,
// so the chain is judged first, on what the player could see when they typed it.
type Vetter interface {
	// Vet returns the index of the first move that is refused, and why.
	Vet([]Move) (int, error)
}

// Play applies a chain whole or not at all, and returns the moves that it played. Those are
// all of them, except that a vetted chain leaves out what its own earlier moves made pointless.
func Play(state State, chain []Move) (State, []Move, error) {
	vetter, vetted := state.(Vetter)
	if vetted {
		if i, err := vetter.Vet(chain); err != nil {
			return nil, nil, refuseChain(chain, i, err)
		}
	}
	played := make([]Move, 0, len(chain))
	for i, move := range chain {
		next, err := state.Apply(move)
		if err == nil {
			state, played = next, append(played, move)
		} else if !vetted {
			return nil, nil, refuseChain(chain, i, err)
		}
	}
	return state, played, nil
}

func refuseChain(chain []Move, i int, reason error) error {
	if len(chain) == 1 {
		return Refuse("can't play %s: %v", chain[i], reason)
	}
	return Refuse("can't play %s (move %d of %d): %v. None of the chain was played", chain[i], i+1, len(chain), reason)
}
