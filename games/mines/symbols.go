package mines

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"numgrid/games"
	"numgrid/games/internal/sheet"
	"numgrid/internal/words"
)

// However a cell is spelt, it is reduced to a code of one byte. Digits, separators
// and the symbols x * . - _ o ? F are their own codes; these are the rest.
const (
	codeBomb    = 'B'
	codeSquare  = '#'
	codeOwn     = 'S' // the user's symbol, where it is none that we know
	codeStrange = '!'
	codeMarkup  = '|' // no cell at all

	separatorCodes = " \t,\n"
	digitCodes     = "0123456789"
	keycap         = "\u20e3"
	longestName    = 64 // bytes in :name: or <:name:id>
)

var codesByName = map[string]byte{
	"zero": '0', "one": '1', "two": '2', "three": '3', "four": '4',
	"five": '5', "six": '6', "seven": '7', "eight": '8', "nine": '9',
	"bomb": codeBomb, "boom": codeBomb, "collision": codeBomb, "explosion": codeBomb, "x": 'x',
	"white_large_square": codeSquare, "black_large_square": codeSquare, "blue_square": codeSquare,
	"question": '?', "grey_question": '?', "triangular_flag_on_post": 'F',
}

var (
	serverEmoji = regexp.MustCompile(`^<a?:\w+:[0-9]+>`)
	// proseThenTiles finds where the tiles start in a spoiler board that was flattened along with its heading.
	proseThenTiles = regexp.MustCompile(`^[^|]*(?:^|[\s*])\pL{3,}[^|\pL]*?(\|\||:[a-z]+:|[0-9]\x{20e3})`)
)

func runeCode(r rune) byte {
	switch r {
	case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'x', '*', '.', '-', '_', 'o', '?', 'F', ' ', '\t', ',':
		return byte(r)
	case 'X', '×', '❌':
		return 'x'
	case 'O':
		return 'o'
	case '·':
		return '0'
	case '–', '−':
		return '-'
	case '💣', '💥':
		return codeBomb
	case '⬜', '⬛', '🟦':
		return codeSquare
	case '❓', '❔':
		return '?'
	case '🚩':
		return 'F'
	}
	return codeStrange
}

// cutSymbol takes the first symbol off a text that is not empty.
func cutSymbol(text string) (code byte, spelling, rest string) {
	switch text[0] {
	case '|', '\\':
		if strings.HasPrefix(text, "||") {
			return codeMarkup, "", text[2:]
		}
		if strings.HasPrefix(text, `\*`) || strings.HasPrefix(text, `\_`) {
			return codeMarkup, "", text[1:]
		}
	case ':', '<':
		if name, length := emojiName(text[:min(len(text), longestName)]); length > 0 {
			code, known := codesByName[strings.ToLower(name)]
			if !known {
				code = codeStrange
			}
			return code, ":" + name + ":", text[length:]
		}
	}
	r, length := utf8.DecodeRuneInString(text)
	return runeCode(r), text[:length], strings.TrimPrefix(text[length:], keycap)
}

// emojiName reads :name: or a server's <:name:id>. The length is zero if the text starts with neither.
func emojiName(text string) (name string, length int) {
	if text[0] == '<' {
		whole := serverEmoji.FindString(text)
		if whole == "" {
			return "", 0
		}
		return whole[strings.IndexByte(whole, ':')+1 : strings.LastIndexByte(whole, ':')], len(whole)
	}
	name, _, closed := strings.Cut(text[1:], ":")
	if !closed || name == "" || strings.ContainsFunc(name, func(r rune) bool { return r != '_' && !isAlphanumeric(r) }) {
		return "", 0
	}
	return name, len(name) + len("::")
}

func isAlphanumeric(r rune) bool {
	return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

// symbol is one cell as it was written.
type symbol struct {
	code     byte // zero for no symbol
	spelling string
}

// soleSymbol reads a text that is exactly one cell, with or without spoiler bars.
func soleSymbol(text string) (sole symbol, ok bool) {
	for text != "" {
		var next symbol
		if next.code, next.spelling, text = cutSymbol(text); next.code == codeMarkup {
			continue
		}
		if sole.code != 0 {
			return symbol{}, false
		}
		sole = next
	}
	return sole, sole.code != 0
}

// readOverride reads the symbol option, which may be empty.
func readOverride(text string) (symbol, error) {
	if strings.TrimSpace(text) == "" {
		return symbol{}, nil
	}
	// The symbol gets the same tidying as the field, so that the two still match.
	paste, err := sheet.Read(text, func(string) bool { return true })
	if err != nil {
		return symbol{}, err
	}
	var tidied strings.Builder
	for row := range paste.Rows() {
		tidied.WriteString(row)
	}
	mine, ok := soleSymbol(strings.Trim(tidied.String(), separatorCodes))
	if !ok || mine.spelling == "|" {
		return symbol{}, games.Refuse("%s can't be the symbol: give the one character or emoji that marks a mine, and not one that parts cells or rows",
			words.Quote(text))
	}
	if mine.code == codeStrange {
		mine.code = codeOwn
	}
	return mine, nil
}

// classify is cutSymbol's code, once the mine's symbol is taken into account.
func (s symbol) classify(code byte, spelling string) byte {
	if code == codeStrange && s.code == codeOwn && strings.EqualFold(spelling, s.spelling) {
		return codeOwn
	}
	return code
}

// isCell reports whether a token is one cell of a field in which s marks the mines.
func (s symbol) isCell(token string) bool {
	cell, ok := soleSymbol(token)
	return ok && s.classify(cell.code, cell.spelling) != codeStrange
}

// markdown writes the symbol so that Discord shows it as it is.
func (s symbol) markdown() string {
	r, length := utf8.DecodeRuneInString(s.spelling)
	switch {
	case length < len(s.spelling): // a :name:, which holds only letters, digits and underscores
		return strings.ReplaceAll(s.spelling, "_", `\_`)
	case strings.ContainsRune(`*_~\#-+><@`, r):
		return `\` + s.spelling
	}
	return words.Harmless(s.spelling)
}

// dropFlattenedProse removes the heading from a spoiler board that was pasted as one line.
func dropFlattenedProse(text string) string {
	const longestMessage = 2000
	bars := strings.Index(text, "||")
	if bars < 0 || bars > longestMessage || strings.ContainsAny(strings.TrimSpace(text), "\r\n") {
		return text
	}
	head := strings.ReplaceAll(text[:bars+len("||")], "\ufe0f", "")
	match := proseThenTiles.FindStringSubmatchIndex(head)
	if match == nil {
		return text
	}
	return head[match[2]:] + text[bars+len("||"):]
}
