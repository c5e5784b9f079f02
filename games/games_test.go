package games

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestCellNames(t *testing.T) {
	for name, cell := range map[string]Cell{"a1": {0, 0}, "z9": {25, 8}, "aa10": {26, 9}, "zz1": {701, 0}, "aaa1": {702, 0}} {
		if got, err := ParseCell(strings.ToUpper(name)); got != cell || err != nil || cell.String() != name {
			t.Errorf("%s parses to %v (%v), and %v prints as %s", name, got, err, cell, cell.String())
		}
	}
	for _, name := range []string{"", "a", "1", "a0", "1a", "a-1", "a99999999999999999999"} {
		if cell, err := ParseCell(name); err == nil {
			t.Errorf("%q parses to %v", name, cell)
		}
	}
}

func TestChainsAsPeopleTypeThem(t *testing.T) {
	want := []Move{"b2-c2", "h3-i3", "copy"}
	for _, text := range []string{
		"b2-c2 h3-i3 copy", "b2 c2, h3 i3, copy", "C2,B2,I3,H3,COPY", "b2c2 h3i3 Copy.", "b2 – c2;h3—i3\ncopy",
		"||b2-c2 h3-i3 copy||", "`b2-c2` `h3-i3` `copy`", "b2\u00a0c2 h3 - i3 copy",
	} {
		if got, err := ParsePairMoves(text, "copy"); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
	for text, cause := range map[string]string{
		"": "no move", "b2": "b2 has no partner", "b2 copy c2": "b2 has no partner", "b2 hello": `"hello" is not a cell`,
		strings.Repeat("a1 a2 ", maxChain+1): "at most 1,000",
	} {
		if _, err := ParsePairMoves(text, "copy"); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.20q gives %v, want %q", text, err, cause)
		}
	}
}

func TestTextHonoursAByteOrderMark(t *testing.T) {
	for _, data := range []string{"12", "\xef\xbb\xbf12", "\xff\xfe1\x002\x00", "\xfe\xff\x001\x002"} {
		if got, err := Text([]byte(data)); got != "12" || err != nil {
			t.Errorf("%q gives %q, %v", data, got, err)
		}
	}
}

func FuzzParsePairMoves(f *testing.F) {
	f.Add("b2 c2, h3 i3, copy")
	f.Add("@everyone ```")
	f.Fuzz(func(t *testing.T, text string) {
		moves, err := ParsePairMoves(text, "copy")
		if refusal := Refusal(""); err != nil {
			if !errors.As(err, &refusal) || strings.ContainsAny(err.Error(), "@`") {
				t.Fatalf("%q gives the unsafe error %v", text, err)
			}
			return
		}
		var canonical []string
		for _, move := range moves {
			canonical = append(canonical, string(move))
		}
		if again, err := ParsePairMoves(strings.Join(canonical, " "), "copy"); err != nil || !slices.Equal(again, moves) {
			t.Fatalf("%v reads back as %v, %v", moves, again, err)
		}
	})
}
