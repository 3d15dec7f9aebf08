// Package frame is a grid of cells for a screen to draw into. It knows nothing of
// terminals: whoever shows a frame decides how it reaches the player.
//
// Invariants:
//   - A cell holds a glyph and a style, and never a control or an escape sequence,
//     whatever text was drawn.
//   - A glyph of two columns is always whole: drawing over half of it erases the rest.
//   - Drawing outside an Area does nothing.
//   - Drawing into a frame that has been used before allocates nothing.
//   - A frame costs in proportion to what is drawn in it. Its other cells are neither cleared nor compared.
package frame

import (
	"image"
	"slices"
	"sync"
	"unicode/utf8"
)

// Frame is one picture of a player's window.
type Frame struct {
	Notes Notes

	size  image.Point
	cells []Cell // row by row
	// filled has the columns of each row whose cells hold a value. The others are blank or kept, whatever they hold.
	filled  []columns
	texts   []string // the characters that the cells' text glyphs stand for
	regions []region
	cursor  image.Point
	layer   Layer

	backdrop Style

	// These are for drawing only what has changed.
	picture picture
	shown   *Saved
	kept    image.Rectangle // the cells that are as in shown until they are drawn over
	bands   []band
	// bandOfRow counts bands from 1, and is 0 for a row that has none.
	bandOfRow   []uint8
	keepsClicks bool // a band that is kept takes clicks

	old []Cell // is lent to each Change in turn
}

// Frames are large and short-lived, so all sessions share a few.
var unused = sync.Pool{New: func() any { return new(Frame) }}

// Get returns a blank frame. Release lets its memory be used again.
func Get(size image.Point) *Frame {
	f := unused.Get().(*Frame)
	f.size = size
	f.cells = slices.Grow(f.cells[:0], size.X*size.Y)[:size.X*size.Y]
	f.filled = slices.Grow(f.filled[:0], size.Y)[:size.Y]
	f.bandOfRow = slices.Grow(f.bandOfRow[:0], size.Y)[:size.Y]
	f.Clear()
	return f
}

// Release ends the use of f, and of its Areas and Rows.
func (f *Frame) Release() {
	f.shown, f.picture = nil, picture{} // or the pool would keep a visit alive
	unused.Put(f)
}

// Clear undoes all drawing.
func (f *Frame) Clear() {
	clear(f.filled)
	f.texts = f.texts[:0]
	f.regions = f.regions[:0]
	f.cursor = image.Point{}
	f.layer.window = image.Rectangle{}
	f.backdrop = Normal
	f.picture = picture{}
	f.kept = image.Rectangle{}
	f.bands = f.bands[:0]
	clear(f.bandOfRow)
	f.keepsClicks = false
	f.Notes = Notes{Buttons: f.Notes.Buttons[:0], Marks: f.Notes.Marks[:0]}
}

// SetBackdrop gives the whole frame a style's colours in place of the terminal's own.
func (f *Frame) SetBackdrop(s Style) { f.backdrop = s }

// Backdrop returns the style of a blank cell. Styles are to be drawn On it.
func (f *Frame) Backdrop() Style { return f.backdrop }

// Size returns the width and height in cells.
func (f *Frame) Size() image.Point { return f.size }

// Area returns the whole frame, for drawing.
func (f *Frame) Area() Area {
	return Area{frame: f, size: f.size, clip: image.Rectangle{Max: f.size}}
}

// Cursor returns the chosen row or cell, where a terminal's own cursor should rest.
func (f *Frame) Cursor() image.Point { return f.cursor }

// AppendGlyph appends the UTF-8 of a glyph of this frame. The second column of a
// wide character adds nothing.
func (f *Frame) AppendGlyph(out []byte, g Glyph) []byte {
	if g.IsText() {
		return append(out, f.Text(g)...)
	}
	return utf8.AppendRune(out, rune(g))
}

// Text returns the character that a text glyph of this frame stands for, or ""
// for the second column of a wide one.
func (f *Frame) Text(g Glyph) string {
	if g == secondColumn {
		return ""
	}
	return f.texts[g-firstText]
}

// HasText reports whether any cell may hold a text glyph.
func (f *Frame) HasText() bool { return len(f.texts) > 0 }

// addText returns the glyph for a character of text that is not ASCII.
func (f *Frame) addText(character string) (g Glyph, ok bool) {
	if len(f.texts) == maxTexts {
		return 0, false
	}
	f.texts = append(f.texts, character)
	return firstText + Glyph(len(f.texts)-1), true
}
