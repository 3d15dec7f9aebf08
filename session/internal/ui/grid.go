package ui

import (
	"image"

	"play.example/warren/internal/frame"
)

// Grid lays a list out down each column in turn, and on through pages if those are not enough.
type Grid struct {
	Columns, Rows int
	Width, Gap    int // of a column, and between two
	Spacing       int // the blank rows under each item
}

// NewGrid shares a size, and the items, evenly among some columns.
func NewGrid(size image.Point, items, columns, gap int) Grid {
	rows := Clamp(DivideUp(items, columns), 1, size.Y)
	return Grid{Columns: columns, Rows: rows, Width: (size.X+gap)/columns - gap, Gap: gap}
}

// FitGrid is NewGrid with as few columns as hold the items. Each is at least leastWidth wide.
func FitGrid(size image.Point, items, leastWidth, gap int) Grid {
	needed := DivideUp(items, max(1, size.Y))
	return NewGrid(size, items, Clamp(needed, 1, ColumnsIn(size.X, leastWidth, gap)), gap)
}

// ColumnsIn returns how many columns, with gaps between them, fit in a width. That is at least one.
func ColumnsIn(width, column, gap int) int { return max(1, (width+gap)/(column+gap)) }

// Capacity returns how many items a page holds.
func (g Grid) Capacity() int { return g.Columns * g.Rows }

// Pages returns how many pages hold so many items. That is at least one.
func (g Grid) Pages(items int) int { return max(1, DivideUp(items, g.Capacity())) }

// OnPage returns the indexes of the items on a page, which counts from 0.
func (g Grid) OnPage(page, items int) []int {
	first := page * g.Capacity()
	return rowRange(first, Clamp(items-first, 0, g.Capacity()))
}

// Slot returns the row of the area that a page's ith item has.
func (g Grid) Slot(area frame.Area, i int) frame.Area {
	return area.Part(i/g.Rows*(g.Width+g.Gap), i%g.Rows*(1+g.Spacing), g.Width, 1)
}
