package frame

import (
	"image"
	"slices"
)

// columns is a stretch of a row. It includes from, but not to.
type columns struct{ from, to int }

func columnsOf(r image.Rectangle) columns { return columns{from: r.Min.X, to: r.Max.X} }

// columnsAt returns the columns that a rectangle has in a row.
func columnsAt(r image.Rectangle, y int) columns {
	if y < r.Min.Y || y >= r.Max.Y {
		return columns{}
	}
	return columnsOf(r)
}

func (c columns) isEmpty() bool { return c.from >= c.to }

func (c columns) of(row []Cell) []Cell { return row[c.from:c.to] }

// split returns the cells of a row that c has before a stretch within it, in that, and after it.
func (c columns) split(row []Cell, middle columns) (before, inside, after []Cell) {
	return row[c.from:middle.from], middle.of(row), row[middle.to:c.to]
}

// within returns the columns that are also in other.
func (c columns) within(other columns) columns {
	return columns{from: max(c.from, other.from), to: min(c.to, other.to)}
}

// around returns the shortest stretch that has both.
func (c columns) around(other columns) columns {
	switch {
	case c.isEmpty():
		return other
	case other.isEmpty():
		return c
	}
	return columns{from: min(c.from, other.from), to: max(c.to, other.to)}
}

// outside returns the shortest stretch that has the columns which are not in other.
func (c columns) outside(other columns) columns {
	before := columns{from: c.from, to: min(c.to, other.from)}
	after := columns{from: max(c.from, other.to), to: c.to}
	return before.around(after)
}

// Drawn returns the columns of a row that lie between its blank ends.
func Drawn(row []Cell) (from, to int) {
	to = len(row)
	for to > 0 && row[to-1] == Blank {
		to--
	}
	for from < to && row[from] == Blank {
		from++
	}
	return from, to
}

var blanks = slices.Repeat([]Cell{Blank}, 1024) // No frame may be wider.

func isBlank(cells []Cell) bool { return equal(cells, blanks[:len(cells)]) }

// block is some cells that are compared in one step, which is several times quicker than one by one.
type block [16]Cell

// equal takes two slices of one length.
func equal(a, b []Cell) bool {
	for len(a) >= len(block{}) {
		if *(*block)(a) != *(*block)(b) {
			return false
		}
		a = a[len(block{}):]
		b = b[len(block{}):]
	}
	return slices.Equal(a, b)
}
