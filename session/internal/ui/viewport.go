package ui

import (
	"image"

	"play.example/warren/internal/frame"
)

// Viewport is the part of a board that shows, in cells of the frame. A board that
// does not fit gets a scroll bar beside it or below it, or both.
type Viewport struct {
	image.Rectangle
	board image.Point
}

// Follow fits the viewport to the space that there is. It scrolls as little as
// will keep focus out of the outer thirds.
func (v *Viewport) Follow(board, space, focus image.Point) {
	shown := space
	if board.X > shown.X {
		shown.Y--
	}
	if board.Y > shown.Y {
		shown.X--
	}
	if board.X > shown.X { // the bar beside it may have taken the column that it needed
		shown.Y = space.Y - 1
	}

	size := image.Pt(Clamp(shown.X, 1, board.X), Clamp(shown.Y, 1, board.Y))
	v.board = board
	v.Min.X = scroll(v.Min.X, size.X, board.X, focus.X)
	v.Min.Y = scroll(v.Min.Y, size.Y, board.Y, focus.Y)
	v.Max = v.Min.Add(size)
}

// scroll returns the first position to show along one axis.
func scroll(first, shown, whole, focus int) int {
	margin := shown / 3
	first = max(first, focus+margin+1-shown)
	first = min(first, focus-margin)
	return Clamp(first, 0, whole-shown)
}

// Whole reports whether all of the board shows.
func (v *Viewport) Whole() bool { return v.Size() == v.board }

// SizeWithBars returns the size of the area that Open must be given.
func (v *Viewport) SizeWithBars() image.Point {
	size := v.Size()
	if v.Dx() < v.board.X {
		size.Y++
	}
	if v.Dy() < v.board.Y {
		size.X++
	}
	return size
}

// Open draws the scroll bars, and returns the area of the whole board, of which only the viewport shows.
func (v *Viewport) Open(area frame.Area, theme *Theme) frame.Area {
	g := &theme.Glyphs
	if v.Dx() < v.board.X {
		bar := scrollBar{first: v.Min.X, shown: v.Dx(), whole: v.board.X}
		for x := range v.Dx() {
			area.Set(x, v.Dy(), bar.cell(x, theme, [4]frame.Glyph{g.Left, g.Right, g.Thick, g.Thin}))
		}
	}
	if v.Dy() < v.board.Y {
		bar := scrollBar{first: v.Min.Y, shown: v.Dy(), whole: v.board.Y}
		for y := range v.Dy() {
			area.Set(v.Dx(), y, bar.cell(y, theme, [4]frame.Glyph{g.Up, g.Down, g.ThickUpright, g.Upright}))
		}
	}
	return area.Part(0, 0, v.Dx(), v.Dy()).Scrolled(v.Min)
}

// scrollBar is as long as what is shown. It has an arrow at each end beyond which there is more.
type scrollBar struct{ first, shown, whole int }

// cell takes the glyphs of the two arrows, of the part that is shown and of the rest.
func (b scrollBar) cell(i int, theme *Theme, glyphs [4]frame.Glyph) frame.Cell {
	position := (2*i + 1) * b.whole / (2 * b.shown)
	switch {
	case i == 0 && b.first > 0:
		return frame.Cell{Glyph: glyphs[0], Style: theme.Accent}
	case i == b.shown-1 && b.first+b.shown < b.whole:
		return frame.Cell{Glyph: glyphs[1], Style: theme.Accent}
	case b.first <= position && position < b.first+b.shown:
		return frame.Cell{Glyph: glyphs[2], Style: theme.Dim}
	}
	return frame.Cell{Glyph: glyphs[3], Style: theme.Rule}
}
