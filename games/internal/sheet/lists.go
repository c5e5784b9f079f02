package sheet

import "strings"

const quotes = `"'`

// unlist turns a list of lists, or a list of quoted rows, into lines, and removes brackets and quotation marks.
func unlist(text string, isCell func(string) bool) string {
	if !strings.ContainsAny(text, "[]`"+quotes) {
		return text
	}
	if rows, ok := quotedRows(text, isCell); ok {
		return rows
	}
	var plain strings.Builder
	plain.Grow(len(text))
	for {
		at := strings.IndexAny(text, "[]`"+quotes)
		if at < 0 {
			plain.WriteString(text)
			return plain.String()
		}
		plain.WriteString(text[:at])
		mark := text[at]
		text = text[at+1:]
		if mark != '[' && mark != ']' {
			continue
		}
		// A row starts after "[[" and "], [", and what lies between two brackets is only layout.
		if next := strings.TrimLeftFunc(text, isSeparator); strings.HasPrefix(next, "[") {
			plain.WriteByte('\n')
			text = next
		} else if mark == ']' && strings.HasPrefix(next, "]") {
			text = next
		}
	}
}

// quotedRows reads ["x..", ".x."]. A list in which most strings are single cells is one row, and is left alone.
func quotedRows(text string, isCell func(string) bool) (string, bool) {
	before, list, _ := strings.Cut(text, "[")
	if strings.ContainsAny(before, quotes) {
		return "", false
	}
	var rows strings.Builder
	cells, others := 0, 0
	for {
		list = strings.TrimLeftFunc(list, isSeparator)
		if list == "" || !strings.Contains(quotes, list[:1]) {
			break
		}
		if rows.Cap() == 0 {
			rows.Grow(len(text))
			rows.WriteString(before)
		}
		row, rest, _ := strings.Cut(list[1:], list[:1])
		if isCell(row) || row == " " {
			cells++
		} else {
			others++
		}
		rows.WriteByte('\n')
		rows.WriteString(row)
		list = rest
	}
	return rows.String(), others > cells && strings.TrimRight(list, "`; \t\n") == "]"
}
