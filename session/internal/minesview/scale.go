package minesview

import (
	"image"

	"play.example/warren/session/internal/ui"
)

// scale is the columns and rows from one cell to the next. Cells of one row touch each
// other. Taller ones have edges: a column and a row between them, and around the field.
type scale struct{ pitch image.Point }

// scales go from the smallest. Those with edges are square, since a character is twice as high as wide.
var scales = []scale{
	{pitch: image.Pt(1, 1)},
	{pitch: image.Pt(2, 1)},
	{pitch: image.Pt(3, 1)},
	{pitch: image.Pt(4, 2)},
	{pitch: image.Pt(6, 3)},
	{pitch: image.Pt(8, 4)},
	{pitch: image.Pt(10, 5)},
	{pitch: image.Pt(12, 6)},
}

// standingsWidth is the columns that a race's standings need beside the field.
const standingsWidth = 29

// scalesFor leaves out cells of one column, unless only they show the field's whole width.
func scalesFor(cells, space image.Point) []scale {
	if scales[0].fits(cells, space) && !scales[1].fits(cells, space) {
		return scales
	}
	return scales[1:]
}

// fits lets cells of one row scroll up and down, since no smaller scale would show more rows.
func (s scale) fits(cells, space image.Point) bool {
	size := s.size(cells)
	if size.Y > space.Y {
		return !s.hasEdges() && size.X < space.X // the scroll bar takes a column
	}
	return size.X <= space.X
}

func (s scale) hasEdges() bool { return s.pitch.Y > 1 }

// edge returns the columns and rows that come before each tile.
func (s scale) edge() image.Point {
	if s.hasEdges() {
		return image.Pt(1, 1)
	}
	return image.Point{}
}

// size returns the columns and rows of a whole field.
func (s scale) size(cells image.Point) image.Point { return s.tile(cells).Min }

// tile returns the space between the edges of the cell at a column and row.
func (s scale) tile(place image.Point) image.Rectangle {
	corner := image.Pt(place.X*s.pitch.X, place.Y*s.pitch.Y)
	return image.Rectangle{Min: corner.Add(s.edge()), Max: corner.Add(s.pitch)}
}

// centre returns where the digit of a cell goes.
func (s scale) centre(place image.Point) image.Point {
	tile := s.tile(place)
	return tile.Min.Add(tile.Size().Div(2))
}

// placeAt returns the column and row of the cell at a point. An edge belongs to the cell before it.
func (s scale) placeAt(point, cells image.Point) image.Point {
	point = point.Sub(s.edge())
	return image.Pt(ui.Clamp(point.X/s.pitch.X, 0, cells.X-1), ui.Clamp(point.Y/s.pitch.Y, 0, cells.Y-1))
}
