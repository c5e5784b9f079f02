package games

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text decodes an uploaded file: UTF-8, unless a byte-order mark says otherwise.
func Text(data []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return string(text), err
}
