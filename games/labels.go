package games

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	rowLabel = regexp.MustCompile(`(?:^|\s)([1-9][0-9]{0,5}) \|(?: |$)`)
	pageNote = regexp.MustCompile(`\(page [0-9]+ of [0-9]+\)`)
)

// readLabelled reads a board as the bot prints it: column letters, then rows like "3 | 1 . 4".
// It goes by the labels, not by line ends, so a flattened paste reads the same.
func readLabelled(text string) (sheet Sheet, labelled bool, err error) {
	if !strings.Contains(text, " | ") {
		return Sheet{}, false, nil
	}
	labels := rowLabel.FindAllStringSubmatchIndex(text, -1)
	if labels == nil {
		return Sheet{}, false, nil
	}
	if pageNote.MatchString(text) {
		return Sheet{}, true, Refuse("that is one page of a longer board; use the attached board.txt, which has all of it")
	}
	sheet.Width = headerWidth(strings.Fields(text[:labels[0][0]]))
	for i, label := range labels {
		end := len(text)
		if i+1 < len(labels) {
			end = labels[i+1][0]
		}
		number, err := strconv.Atoi(text[label[2]:label[3]])
		if err != nil {
			return Sheet{}, true, err
		}
		row, _, _ := strings.Cut(text[label[1]:end], "\n")
		sheet.Rows = append(sheet.Rows, row)
		sheet.Labels = append(sheet.Labels, number)
	}
	return sheet, true, nil
}

// headerWidth counts the column letters that end the text before the first row.
func headerWidth(tokens []string) int {
	width := 0
	for _, token := range tokens {
		switch token {
		case Cell{Col: width}.Column():
			width++
		case "a":
			width = 1
		default:
			width = 0
		}
	}
	return width
}
