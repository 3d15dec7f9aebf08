package frame

import "image"

// Area is a rectangle of a frame, with its own coordinates. It is a small value,
// to be passed and narrowed freely.
type Area struct {
	frame  *Frame
	origin image.Point     // where the area's (0, 0) is in the frame
	size   image.Point     // which may reach beyond clip
	clip   image.Rectangle // the part of the frame that the area may draw in
}

// Size returns the width and height in cells.
func (a Area) Size() image.Point { return a.size }

// Part returns the part of a that has its corner at x and y, and the given size.
func (a Area) Part(x, y, width, height int) Area {
	origin := a.origin.Add(image.Pt(x, y))
	size := image.Pt(max(width, 0), max(height, 0))
	clip := a.clip.Intersect(image.Rectangle{Min: origin, Max: origin.Add(size)})
	return Area{frame: a.frame, origin: origin, size: size, clip: clip}
}

// Rows returns count whole rows of a, from row y.
func (a Area) Rows(y, count int) Area { return a.Part(0, y, a.size.X, count) }

// Below returns the rows of a from row y on.
func (a Area) Below(y int) Area { return a.Rows(y, a.size.Y-y) }

// Scrolled returns a as a window on something larger, whose cell at corner is
// the first that shows.
func (a Area) Scrolled(corner image.Point) Area {
	a.origin = a.origin.Sub(corner)
	return a
}

// Set draws one cell.
func (a Area) Set(x, y int, c Cell) {
	if cells, _ := a.open(x, y, 1); len(cells) > 0 {
		cells[0] = c
	}
}

// SetRow draws cells from x to the right. It is much quicker than Set for each.
func (a Area) SetRow(x, y int, cells []Cell) {
	shown, skipped := a.open(x, y, len(cells))
	copy(shown, cells[skipped:])
}

// open returns those that show of some cells from x to the right, and how many it skipped before them.
// The caller must draw over them all.
func (a Area) open(x, y, count int) (cells []Cell, skipped int) {
	x += a.origin.X
	y += a.origin.Y
	c := columns{from: x, to: x + count}.within(columnsAt(a.clip, y))
	if c.isEmpty() {
		return nil, 0
	}
	return a.frame.open(y, c), c.from - x
}

// Drawn returns the columns between the blank ends of a row, which are equal if all of it is blank or hidden.
func (a Area) Drawn(y int) (from, to int) {
	y += a.origin.Y
	if columnsAt(a.clip, y).isEmpty() {
		return 0, 0
	}
	from, to = Drawn(a.frame.read(y, columnsOf(a.clip)))
	left := a.clip.Min.X - a.origin.X
	return left + from, left + to
}

// Fill covers the area with spaces in a style.
func (a Area) Fill(style Style) { a.frame.fill(a.clip, Cell{Glyph: ' ', Style: style}) }

// FillRect covers a part of the area with one cell.
func (a Area) FillRect(r image.Rectangle, c Cell) { a.frame.fill(r.Add(a.origin).Intersect(a.clip), c) }

// PlaceCursor marks a cell as the chosen one, if it shows.
func (a Area) PlaceCursor(x, y int) {
	at := a.origin.Add(image.Pt(x, y))
	if at.In(a.clip) {
		a.frame.cursor = at
	}
}
