package mines

import (
	"cmp"

	"numgrid/games"
	"numgrid/games/internal/sheet"
	"numgrid/internal/words"
)

const (
	maxFieldCells = 1_000_000
	fieldCell     = "x, an asterisk or a bomb for a mine, and a dot or a digit where empty"
)

// ReadField reads a pasted minefield of up to 1,000,000 cells, in any of the usual conventions.
// A width above zero folds a single line, and a symbol, if given, is the mine's.
// It also says how it read the symbols, such as "x = mine", in text that is safe as Discord markup.
func ReadField(text string, width int, symbol string) (Field, string, error) {
	if width < 0 || width > maxFieldCells {
		return Field{}, "", games.Refuse("the width must be from 1 to %s", words.Number(maxFieldCells))
	}
	override, err := readOverride(symbol)
	if err != nil {
		return Field{}, "", err
	}
	paste, err := sheet.Read(dropFlattenedProse(text), override.isCell)
	if err != nil {
		return Field{}, "", err
	}
	for i, label := range paste.Labels {
		if label != i+1 {
			return Field{}, "", games.Refuse("row %d is labelled %d, so a row is missing or out of order", i+1, label)
		}
	}
	r := fieldReader{sketch: newSketch(paste, override), paste: paste, width: width, mine: override}
	if paste.Labels == nil {
		r.headerRows, r.headerColumns = r.cutHeader()
	}
	reading, err := r.chooseConvention()
	if err != nil {
		return Field{}, "", err
	}
	if err := r.checkSymbols(override); err != nil {
		return Field{}, "", err
	}
	field, err := r.field()
	if err != nil {
		return Field{}, "", err
	}
	return field, reading, nil
}

type fieldReader struct {
	sketch
	paste                     sheet.Sheet
	mine                      symbol
	width                     int // as the user gave it
	headerRows, headerColumns int
}

// chooseConvention settles the mine's symbol, and whether blanks are cells.
func (r *fieldReader) chooseConvention() (reading string, err error) {
	guessed := r.mine.code == 0
	switch {
	case !guessed:
	case r.has('x'):
		r.mine = symbol{'x', "x"}
	case r.has(codeBomb):
		r.mine = symbol{codeBomb, r.bomb}
	case r.has('*'):
		r.mine = symbol{'*', "*"}
	default:
		return "no mine symbol found (name one with symbol)", r.paste.CheckGaps(fieldCell)
	}
	reading = r.mine.markdown() + " = mine"
	gap := r.paste.CheckGaps(fieldCell)
	if !consistsOf(r.codes, string([]byte{r.mine.code, codeStrange})+separatorCodes) {
		return reading, gap
	}

	// No symbol stands for an empty cell, so blanks may.
	tabular := r.has(',') || r.has('\t')
	switch {
	case tabular && gap != nil:
		r.fillBlanks()
		return reading + ", blank = empty", nil
	case !tabular && !r.isFull():
		r.fillSpaces(r.width)
		if r.has('.') {
			return reading + ", space = empty", nil
		}
	}
	if guessed && r.mine.code == '*' {
		r.mine = symbol{}
		return `\* = empty, as it is the only symbol (set symbol to \* if it is the mine)`, nil
	}
	return reading, nil
}

func (r *fieldReader) checkSymbols(override symbol) error {
	for _, code := range []byte("?F") {
		if r.has(code) && code != override.code {
			row, col := r.locate(string(code))
			return games.Refuse("row %d, column %d holds %c, so this is a game in progress, not a field to annotate; /solve game:mines gives its odds",
				row, col, code)
		}
	}
	if r.has(codeStrange) {
		row, col := r.locate(string(codeStrange))
		advice := "; if that is the mine, give it as symbol"
		if override.code != 0 {
			advice = "; an empty cell is a dot or a digit"
		}
		return games.Refuse("row %d, column %d holds %s, which is not a cell that I know%s", row, col, words.Quote(r.strange), advice)
	}
	if override.code == 0 && r.has('x') && r.has(codeBomb) {
		row, col := r.locate(string(codeBomb))
		return games.Refuse("row %d, column %d holds a bomb, but the field has x too; give the mine's as symbol", row, col)
	}
	return nil
}

func (r *fieldReader) field() (Field, error) {
	cells := countCells(r.codes)
	if cells == 0 {
		return Field{}, games.Refuse("the field is empty")
	}
	if cells > maxFieldCells {
		return Field{}, games.Refuse("that field has %s cells, and the limit is %s", words.Number(cells), words.Number(maxFieldCells))
	}
	width, err := r.measure(cells)
	if err != nil {
		return Field{}, err
	}
	f := Field{Width: width, Height: cells / width, Mines: make([]bool, 0, cells)}
	if r.headerRows > 0 && (r.headerRows*r.headerColumns != cells || r.headerRows != width && r.headerColumns != width) {
		return Field{}, games.Refuse("the first line says %s of %s, but the field below it is %s",
			words.Count(r.headerRows, "row"), words.Count(r.headerColumns, "cell"), words.Size(f.Width, f.Height))
	}
	for _, code := range r.codes {
		if !isSeparator(code) {
			f.Mines = append(f.Mines, code == r.mine.code)
		}
	}
	return f, nil
}

// measure returns the field's width, having checked that every row is that long.
func (r *fieldReader) measure(cells int) (int, error) {
	width, rows := r.paste.Width, 0
	for row := range r.rows() {
		length := countCells(row)
		if length == 0 && r.paste.Labels == nil {
			continue
		}
		if length == cells && r.paste.Labels == nil {
			return r.fold(cells)
		}
		if rows++; width == 0 {
			width = length
		}
		if length != width {
			return 0, refuseRagged(rows, length, width)
		}
	}
	if r.width > 0 && r.width != width {
		return 0, games.Refuse("the field is %d wide, but width says %d", width, r.width)
	}
	return width, nil
}

// fold returns the width of a field that was given as one line.
func (r *fieldReader) fold(cells int) (int, error) {
	width := cmp.Or(r.width, r.headerColumns, cells)
	if cells%width != 0 {
		return 0, refuseRagged(cells/width+1, cells%width, width)
	}
	return width, nil
}

func refuseRagged(row, length, width int) error {
	return games.Refuse("row %d has %s, but the field is %d wide: look at column %d",
		row, words.Count(length, "cell"), width, min(length, width)+1)
}
