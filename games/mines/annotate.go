package mines

import "strings"

// Annotate writes the field with x for each mine and the number of mines around every other cell.
// Spaces part the cells and newlines the rows, with none after the last.
func (f Field) Annotate() string {
	var text strings.Builder
	text.Grow(2 * len(f.Mines))
	for i, count := range f.Counts() {
		if i%f.Width > 0 {
			text.WriteByte(' ')
		} else if i > 0 {
			text.WriteByte('\n')
		}
		if f.Mines[i] {
			text.WriteByte('x')
		} else {
			text.WriteByte('0' + count)
		}
	}
	return text.String()
}
