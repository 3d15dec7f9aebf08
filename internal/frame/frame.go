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
	old     []Cell          // is the memory of a Change
}

// Frames are large and short-lived, so all sessions share a few.
var unused = sync.Pool{New: func() any { return new(Frame) }}

// Get returns a blank frame. Release lets its memory be used again.
func Get(size image.Point) *Frame {
	f := unused.Get().(*Frame)
	f.size = size
	f.cells = slices.Grow(f.cells[:0], size.X*size.Y)[:size.X*size.Y]
	f.filled = slices.Grow(f.filled[:0], size.Y)[:size.Y]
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
func (f *Frame) Row(y int) []Cell { return f.read(y, columns{to: f.size.X}) }

// read returns some cells of a row, having filled in any that nothing has been drawn in.
func (f *Frame) read(y int, wanted columns) []Cell {
	had := f.filled[y]
	if had.isEmpty() {
		had = columns{from: wanted.from, to: wanted.from}
	}
	has := columns{from: min(had.from, wanted.from), to: max(had.to, wanted.to)}
	f.fillIn(y, columns{from: has.from, to: had.from})
	f.fillIn(y, columns{from: had.to, to: has.to})
	f.filled[y] = has
	return wanted.of(f.row(y))
}

// fillIn gives some columns of a row the cells that are kept, and otherwise blanks.
func (f *Frame) fillIn(y int, c columns) {
	if c.isEmpty() {
		return
	}
	copy(c.of(f.row(y)), blanks)
	if kept := c.within(columnsAt(f.kept, y)); !kept.isEmpty() {
		cells, where := f.shown.part(y, kept)
		copy(where.of(f.row(y)), cells)
	}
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

// open returns some cells of a row, all of which the caller must draw over.
func (f *Frame) open(y int, c columns) []Cell {
	// A picture that is drawn over is no use to the next frame.
	if !c.within(columnsAt(f.picture.bounds, y)).isEmpty() {
		f.picture = picture{}
	}
	cells := f.read(y, c)

	// Only at its two ends can it cut through a wide character.
	row := f.row(y)
	if row[c.from].Glyph == secondColumn {
		row[c.from-1].Glyph = ' '
	}
	if c.to < f.filled[y].to && row[c.to].Glyph == secondColumn {
		row[c.to].Glyph = ' '
	}
	return cells
}

// fill covers a rectangle that is known to be in the frame.
func (f *Frame) fill(r image.Rectangle, c Cell) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		cells := f.open(y, columnsOf(r))
		for x := range cells {
			cells[x] = c
		}
	}
}
