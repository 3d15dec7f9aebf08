package frame

import "image"

// Row returns the cells of a row. The caller must not change them.
func (f *Frame) Row(y int) []Cell { return f.read(y, columns{to: f.size.X}) }

func (f *Frame) row(y int) []Cell { return f.cells[y*f.size.X:][:f.size.X] }

// read returns some cells of a row, having filled in any that nothing has been drawn in.
func (f *Frame) read(y int, wanted columns) []Cell {
	had := f.filled[y]
	if had.from <= wanted.from && wanted.to <= had.to {
		return wanted.of(f.row(y))
	}
	if had.isEmpty() {
		had = columns{from: wanted.from, to: wanted.from}
	}
	has := columns{from: min(had.from, wanted.from), to: max(had.to, wanted.to)}
	f.fillIn(y, columns{from: has.from, to: had.from})
	f.fillIn(y, columns{from: had.to, to: has.to})
	f.filled[y] = has
	return wanted.of(f.row(y))
}

// widen counts some columns of a row as filled. It fills in only those that lie between them and the rest.
func (f *Frame) widen(y int, c columns) {
	had := &f.filled[y]
	switch {
	case had.isEmpty():
	case c.from > had.to:
		f.fillIn(y, columns{from: had.to, to: c.from})
	case c.to < had.from:
		f.fillIn(y, columns{from: c.to, to: had.from})
	}
	*had = had.around(c)
}

// fillIn gives some columns of a row the cells that are kept, and otherwise blanks.
func (f *Frame) fillIn(y int, c columns) {
	if c.isEmpty() {
		return
	}
	copy(c.of(f.row(y)), blanks)
	f.fetch(y, c.within(columnsAt(f.kept, y)))
	f.fetch(y, c.within(f.keptBand(y)))
}

// fetch copies some columns of a row from the frame before.
func (f *Frame) fetch(y int, c columns) {
	if !c.isEmpty() {
		cells, where := f.shown.part(y, c)
		copy(where.of(f.row(y)), cells)
	}
}

// open returns some cells of a row, all of which the caller must draw over.
func (f *Frame) open(y int, c columns) []Cell {
	f.drawOverBand(y, c)
	// A picture that is drawn over is no use to the next frame.
	if !c.within(columnsAt(f.picture.bounds, y)).isEmpty() {
		f.picture = picture{}
	}
	if !f.HasText() {
		f.widen(y, c)
		return c.of(f.row(y))
	}

	// Only at its two ends can it cut through a wide character.
	cells := f.read(y, c)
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
