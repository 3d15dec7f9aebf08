// Package frame is a grid of cells for a screen to draw into. It knows nothing of
// terminals: whoever shows a frame decides how it reaches the player.
//
// Invariants:
//   - A cell holds a glyph and a style, and never a control or an escape sequence,
//     whatever text was drawn.
//   - A glyph of two columns is always whole: drawing over half of it erases the rest.
//   - Drawing outside an Area does nothing.
//   - Drawing into a frame that has been used before allocates nothing.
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

	size    image.Point
	cells   []Cell   // row by row
	texts   []string // the characters that the cells' text glyphs stand for
	regions []region
	cursor  image.Point
	layer   Layer

	backdrop Style

	// These are for drawing only what has changed.
	picture picture
	shown   *Saved
	kept    image.Rectangle // the cells that are as in shown, but for the rows that have been fetched
	fetched []bool
}

// Frames are large and short-lived, so all sessions share a few.
var unused = sync.Pool{New: func() any { return new(Frame) }}

// Get returns a blank frame. Release lets its memory be used again.
func Get(size image.Point) *Frame {
	f := unused.Get().(*Frame)
	f.size = size
	f.cells = slices.Grow(f.cells[:0], size.X*size.Y)[:size.X*size.Y]
	f.Clear()
	return f
}

// Release ends the use of f, and of its Areas and Rows.
func (f *Frame) Release() {
	f.shown, f.picture = nil, picture{} // or the pool would keep a visit alive
	unused.Put(f)
}

var blanks = slices.Repeat([]Cell{Blank}, 1024)

// Clear undoes all drawing.
func (f *Frame) Clear() {
	for rest := f.cells; len(rest) > 0; {
		rest = rest[copy(rest, blanks):]
	}
	f.texts = f.texts[:0]
	f.regions = f.regions[:0]
	f.cursor = image.Point{}
	f.layer.window = image.Rectangle{}
	f.backdrop = Normal
	f.picture = picture{}
	f.kept = image.Rectangle{}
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

// Row returns the cells of a row. The caller must not change them.
func (f *Frame) Row(y int) []Cell {
	f.fetch(y)
	return f.row(y)
}

func (f *Frame) row(y int) []Cell { return f.cells[y*f.size.X:][:f.size.X] }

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

// set puts a cell at a place that is known to be in the frame.
func (f *Frame) set(x, y int, c Cell) {
	row := f.row(y)
	if row[x].Glyph.IsText() {
		eraseOtherHalf(row, x)
	}
	row[x] = c
}

// fill covers a rectangle that is known to be in the frame.
func (f *Frame) fill(r image.Rectangle, c Cell) {
	if r.Empty() {
		return
	}
	f.willDraw(r)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		// Only at its two ends can a row of it cut through a wide character.
		f.set(r.Min.X, y, c)
		f.set(r.Max.X-1, y, c)
		cells := f.row(y)[r.Min.X:r.Max.X]
		for x := range cells {
			cells[x] = c
		}
	}
}

// eraseOtherHalf is called before row[x] is drawn over, in case it is half of a wide character.
func eraseOtherHalf(row []Cell, x int) {
	switch {
	case row[x].Glyph == secondColumn:
		row[x-1].Glyph = ' '
	case x+1 < len(row) && row[x+1].Glyph == secondColumn:
		row[x+1].Glyph = ' '
	}
}
