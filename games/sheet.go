package games

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text decodes an uploaded file: UTF-8, unless a byte-order mark says otherwise.
func Text(data []byte) (string, error) {
	text, _, err := transform.Bytes(textunicode.BOMOverride(textunicode.UTF8.NewDecoder()), data)
	return string(text), err
}

// Sheet is a pasted board cut into rows, with everything around the board taken away.
type Sheet struct {
	Rows []string
	// Labels holds each row's printed number, and Width the number of column letters, if the board had labels.
	Labels []int
	Width  int
}

var (
	invisibles   = strings.NewReplacer("\ufeff", "", "\u200b", "", "\u00a0", " ", "\r\n", "\n", "\r", "\n")
	punctuation  = strings.NewReplacer("`", "", "[", "", "]", "", `"`, "", "'", "", "“", "", "”", "")
	fenced       = regexp.MustCompile("(?s)```(?:[a-z]*[a-np-wyz][a-z]*\n)?(.*?)```")
	betweenLists = regexp.MustCompile(`\]\s*,?\s*\[`)
)

// ReadSheet finds the rows of a pasted board. It keeps lines of spaces, which some conventions count as rows.
// isCell tells a title from a row.
func ReadSheet(text string, isCell func(token string) bool) (Sheet, error) {
	text = invisibles.Replace(text)
	if strings.Contains(text, "```") {
		if block := fenced.FindStringSubmatch(text); block != nil {
			text = block[1]
		}
	}
	if sheet, labelled, err := readLabelled(text); labelled {
		return sheet, err
	}
	if strings.Contains(text, "]") {
		text = betweenLists.ReplaceAllString(text, "\n")
	}
	lines := dropTitles(splitAt(punctuation.Replace(text), "\n"), isCell)
	text = strings.Join(lines, "\n")
	if isSemicolonTable(lines, isCell) {
		text = strings.ReplaceAll(text, ";", ",")
	}
	return Sheet{Rows: dropTitles(splitAt(text, "\n/;"), isCell)}, nil
}

// Tokens cuts a row at spaces, tabs and commas.
func Tokens(row string) []string {
	return strings.FieldsFunc(row, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

func splitAt(text, separators string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) })
}

// isSemicolonTable spots a spreadsheet's export, where lines are rows and semicolons part single cells.
func isSemicolonTable(lines []string, isCell func(string) bool) bool {
	rows := 0
	for _, line := range lines {
		if !strings.Contains(line, ";") {
			continue
		}
		cells := splitAt(strings.TrimSpace(line), ";")
		if slices.ContainsFunc(cells, func(cell string) bool { return !isCell(strings.TrimSpace(cell)) }) {
			return false
		}
		if len(cells) > 1 {
			rows++
		}
	}
	return rows > 1
}

// dropTitles removes the lines of prose above a board.
func dropTitles(lines []string, isCell func(string) bool) []string {
	first := 0
	for i := 0; i+1 < len(lines); i++ {
		tokens := Tokens(lines[i])
		if len(tokens) == 0 {
			continue
		}
		if !isTitle(tokens, len(Tokens(lines[i+1])), isCell) {
			break
		}
		first = i + 1
	}
	return lines[first:]
}

// isTitle must not take a row with a typing slip for a title, as that would drop the row silently.
func isTitle(tokens []string, tokensBelow int, isCell func(string) bool) bool {
	cells, words := 0, 0
	for _, token := range tokens {
		if isCell(token) {
			cells++
		} else if isWord(token, isCell) {
			words++
		}
	}
	return words > 0 && (2*cells <= len(tokens) || isWord(tokens[0], isCell) && len(tokens) != tokensBelow)
}

func isWord(token string, isCell func(string) bool) bool {
	if isCell(token) || strings.ContainsAny(token, "/;|") || strings.HasPrefix(token, ":") {
		return false
	}
	strange, others := 0, 0
	for _, r := range strings.Trim(token, "*_#") {
		switch {
		case !unicode.IsLetter(r):
			others++
		case !isCell(string(r)):
			strange++
		}
	}
	return strange >= 2 && strange > others
}
