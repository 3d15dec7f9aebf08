package keys

import (
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const bom = "\uFEFF"

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// decodeText undoes what editors and shells do to a text file: a byte order mark,
// other line ends, and UTF-16, which is what PowerShell's > writes.
func decodeText(data []byte) string {
	decoder := unicode.BOMOverride(unicode.UTF8.NewDecoder())
	decoded, _, _ := transform.Bytes(decoder, data) // bad bytes become U+FFFD, and are no error
	return lineEnds.Replace(string(decoded))
}
