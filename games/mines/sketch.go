package mines

import (
	"bytes"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"numgrid/games/internal/sheet"
)

// sketch is a pasted field with each symbol reduced to its code, and a newline after every row.
type sketch struct {
	codes         []byte
	bomb, strange string // the first of each, as it was spelt
}

// sizeHeader is a "rows columns" line, or the start of a flattened paste that had one.
var sizeHeader = regexp.MustCompile(`^[ \t\n]*([0-9]{1,7})[ \t,]+([0-9]{1,7})(?:[ \t,]*(\n)| )`)

func newSketch(paste sheet.Sheet, mine symbol) sketch {
	size := 0
	for row := range paste.Rows() {
		size += len(row) + 1
	}
	s := sketch{codes: make([]byte, 0, size)}
	for row := range paste.Rows() {
		for row != "" {
			code, spelling, rest := cutSymbol(row)
			row = rest
			switch code = mine.classify(code, spelling); {
			case code == codeMarkup:
				continue
			case code == codeBomb && s.bomb == "":
				s.bomb = spelling
			case code == codeStrange && s.strange == "":
				s.strange = spelling
			}
			s.codes = append(s.codes, code)
		}
		s.codes = append(s.codes, '\n')
	}
	return s
}

func (s *sketch) has(code byte) bool { return bytes.IndexByte(s.codes, code) >= 0 }

func (s *sketch) rows() iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for line := range bytes.Lines(s.codes) {
			if len(line) > 1 && !yield(line[:len(line)-1]) {
				return
			}
		}
	}
}

func consistsOf(codes []byte, allowed string) bool { return len(bytes.TrimLeft(codes, allowed)) == 0 }

func isSeparator(code byte) bool { return code <= ' ' || code == ',' }

func countCells(codes []byte) int {
	count := 0
	for _, code := range codes {
		if !isSeparator(code) {
			count++
		}
	}
	return count
}

// cutHeader removes a "rows columns" header and returns its numbers, or zeros if there is none.
func (s *sketch) cutHeader() (rows, columns int) {
	const longestHeader = 64
	match := sizeHeader.FindSubmatch(s.codes[:min(len(s.codes), longestHeader)])
	if match == nil {
		return 0, 0
	}
	rows, _ = strconv.Atoi(string(match[1])) // at most seven digits
	columns, _ = strconv.Atoi(string(match[2]))
	rest := s.codes[len(match[0]):]
	body := rest
	if trimmed := bytes.TrimRight(rest, " \n"); bytes.HasSuffix(trimmed, []byte("\n0 0")) {
		body = trimmed[:len(trimmed)-len("0 0")] // contest files end so
	}
	if rows == 0 || columns == 0 || countCells(rest) == 0 {
		return 0, 0
	}
	// Two digits may also start an annotated field, which never has symbols for its empty cells.
	unannotated := bytes.ContainsAny(body, "*.-_o") && !bytes.ContainsAny(body, digitCodes)
	fits := rows*columns == countCells(body)
	next, _, _ := bytes.Cut(bytes.TrimLeft(body, separatorCodes), []byte("\n"))
	if len(match[3]) == 0 && (!fits || !unannotated) {
		return 0, 0
	}
	twoWide := len(match[1])+len(match[2]) == 2 && (len(next) == 0 || countCells(next) == 2)
	if twoWide && !unannotated {
		return 0, 0
	}
	s.codes = body
	return rows, columns
}

// isFull reports whether every row is the same unbroken run of cells, parted by single spaces or not at all.
func (s *sketch) isFull() bool {
	length, spaced := 0, s.has(' ')
	for row := range s.rows() {
		if length == 0 {
			length = len(row)
		}
		if !spaced {
			continue
		}
		if len(row) != length || length%2 == 0 {
			return false
		}
		for i, code := range row {
			if (code == ' ') != (i%2 == 1) {
				return false
			}
		}
	}
	return true
}

// fillSpaces makes every space an empty cell. A flattened paste may have a space for each line break,
// which shows in its length; those become line breaks again.
func (s *sketch) fillSpaces(width int) {
	length := len(s.codes) - 1
	flattened := width > 0 && bytes.IndexByte(s.codes, '\n') == length && length%width != 0 && length%(width+1) == width
	for i := width; flattened && i < length; i += width + 1 {
		flattened = s.codes[i] == ' '
	}
	for i, code := range s.codes {
		if flattened && i%(width+1) == width {
			s.codes[i] = '\n'
		} else if code == ' ' {
			s.codes[i] = '.'
		}
	}
}

// fillBlanks makes an empty cell of every blank between a spreadsheet's commas or tabs.
func (s *sketch) fillBlanks() {
	separator := []byte{','}
	if !s.has(',') {
		separator[0] = '\t'
	}
	filled := make([]byte, 0, len(s.codes)+bytes.Count(s.codes, []byte("\n")))
	for row := range s.rows() {
		if !slices.Contains(row, separator[0]) && countCells(row) == 0 {
			continue
		}
		for cell := range bytes.SplitSeq(row, separator) {
			if countCells(cell) == 0 {
				filled = append(filled, '.')
			} else {
				filled = append(filled, cell...)
			}
		}
		filled = append(filled, '\n')
	}
	s.codes = filled
}

// locate returns the row and column of the first of some codes, counted from one, or zeros.
func (s *sketch) locate(codes string) (row, col int) {
	for line := range s.rows() {
		if countCells(line) > 0 {
			row++
		}
		for i, code := range line {
			if strings.IndexByte(codes, code) >= 0 {
				return row, countCells(line[:i]) + 1
			}
		}
	}
	return 0, 0
}
