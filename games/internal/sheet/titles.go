package sheet

import (
	"slices"
	"strings"
	"unicode"
)

// longestTitle is in bytes. It spares the long rows of a large field from being examined word by word.
const longestTitle = 1000

// dropTitles removes the lines of prose above a board.
func dropTitles(text string, isCell func(string) bool) string {
	for {
		line, rest := nextLine(text)
		below, _ := nextLine(rest)
		if below == "" || len(line) > longestTitle || !isTitle(line, below[:min(len(below), longestTitle)], isCell) {
			return text
		}
		text = rest
	}
}

// nextLine returns the first line that has something on it, and all that follows.
func nextLine(text string) (line, rest string) {
	line, rest, _ = strings.Cut(strings.TrimLeft(text, " \t\n,;"), "\n")
	return strings.TrimRight(line, " \t,;"), rest
}

// isTitle must not take a row with a typing slip for a title, as that would drop the row silently.
func isTitle(line, below string, isCell func(string) bool) bool {
	parts := slices.Collect(tokens(line))
	if len(parts) > 1 && headerWidth(strings.ToLower(line)) == len(parts) {
		return true
	}
	cells, words := 0, 0
	for _, token := range parts {
		if isCell(token) {
			cells++
		} else if isWord(token, isCell) {
			words++
		}
	}
	wordBesideRow := words == 1 && cells > 1 && cells == countTokens(below)
	if words == 0 || wordBesideRow || endsInRow(line, below, isCell) {
		return false
	}
	mostlyProse := 2*cells <= len(parts) || words > 1 && 3*words >= len(parts)
	return mostlyProse || isWord(parts[0], isCell) && len(parts) != countTokens(below)
}

// endsInRow spots "Board: 1 2 3" above "4 5 6", where the first row shares the title's line.
func endsInRow(line, below string, isCell func(string) bool) bool {
	const longestSerial = 4 // as in "Puzzle 126"
	cut := strings.LastIndexAny(line, ":=")
	if cut < 0 && len(below) > longestSerial {
		cut = strings.LastIndexByte(line, ' ')
	}
	tail := strings.TrimSpace(line[cut+1:])
	count := countTokens(tail)
	if cut < 0 || count != countTokens(below) || count == 1 && len(tail) != len(below) {
		return false
	}
	return !strings.ContainsFunc(tail, func(r rune) bool { return !isSeparator(r) && !isCell(string(r)) })
}

func isWord(token string, isCell func(string) bool) bool {
	if isCell(token) || strings.ContainsAny(token, "/;|") || strings.Count(token, ":") > 1 {
		return false
	}
	strange, others := 0, 0
	first, varied := rune(0), false // "MMM" is a row in symbols we don't know, not a word
	for _, r := range strings.Trim(token, "*_#") {
		switch {
		case !unicode.IsLetter(r):
			others++
		case !isCell(string(r)):
			if strange++; strange == 1 {
				first = r
			}
			varied = varied || r != first
		}
	}
	return varied && strange > others
}

func countTokens(line string) int {
	count := 0
	for range tokens(line) {
		count++
	}
	return count
}
