package frame

// Cell is one column of one row, in four bytes.
type Cell struct {
	Glyph Glyph
	Style Style
}

// Blank is a cell in which nothing has been drawn.
var Blank = Cell{Glyph: ' '}

// Glyph is what a cell shows. Most are simply a character below U+8000 that is
// one column wide on the player's terminal, such as '#' or '│'.
//
// The others are text glyphs, which only Line makes. Each stands for a character
// of written text that is not ASCII. That may be several code points and two
// columns, and terminals do not always agree on its width.
type Glyph uint16

const (
	firstText    Glyph = 0x8000
	secondColumn Glyph = 0xFFFF // of a wide character
	maxTexts           = int(secondColumn - firstText)
)

// IsText reports whether g is a text glyph, whose meaning only its frame knows.
func (g Glyph) IsText() bool { return g >= firstText }
