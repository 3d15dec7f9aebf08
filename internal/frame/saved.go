package frame

import (
	"iter"
	"slices"
	"sync"
)

// Saved is a copy of a frame's cells that is small enough to keep for each
// player: it leaves out the blank ends of every row. Its zero value is blank.
type Saved struct {
	spans []span // one for each row
	cells []Cell // of all the spans
	texts []string

	picture picture
}

// span is the columns of a row that are kept, and where they begin among the cells.
type span struct {
	from, to uint16
	offset   uint32
}

func (s *Saved) cellsOf(kept span) []Cell { return s.cells[kept.offset:][:kept.to-kept.from] }

// Text is Frame.Text, for the glyphs that are saved.
func (s *Saved) Text(g Glyph) string {
	if g == secondColumn {
		return ""
	}
	return s.texts[g-firstText]
}

// HasText is Frame.HasText, for the cells that are saved.
func (s *Saved) HasText() bool { return len(s.texts) > 0 }

var rowBuffers = sync.Pool{New: func() any { return new([]Cell) }}

// Replace makes s a copy of f, which must have the size of the frame before. On the way it yields
// each row that differs, with its old cells. Until the loop has ended, Text is that of the old cells.
func (s *Saved) Replace(f *Frame) iter.Seq2[int, []Cell] {
	return func(yield func(int, []Cell) bool) {
		if s.spans == nil {
			s.spans = make([]span, f.size.Y)
		}
		old := rowBuffers.Get().(*[]Cell)
		defer rowBuffers.Put(old)

		// Most frames change a few rows, within their spans. Those are copied in place.
		changedRows := 0
		outgrown := false
		sameTexts := slices.Equal(s.texts, f.texts)
		for y, kept := range s.spans {
			if s.hasRowOf(f, y, sameTexts) {
				continue
			}

			row := f.Row(y)
			*old = slices.Grow((*old)[:0], len(row))[:len(row)]
			s.read(*old, y, 0, len(row))
			if !yield(y, *old) {
				break
			}
			copy(s.cellsOf(kept), row[kept.from:kept.to])
			changedRows++
			outgrown = outgrown || !isBlank(row[:kept.from]) || !isBlank(row[kept.to:])
		}

		if outgrown || changedRows > f.size.Y/2 {
			s.layOut(f)
		}
		s.texts = resized(s.texts, len(f.texts))
		copy(s.texts, f.texts)
		s.picture = f.picture
	}
}

// hasRowOf reports whether a row of a frame is as it was. It does not look at cells that were kept.
func (s *Saved) hasRowOf(f *Frame, y int, sameTexts bool) bool {
	row := f.row(y)
	if !sameTexts && slices.ContainsFunc(row, func(c Cell) bool { return c.Glyph.IsText() }) {
		return false // The same glyph may now stand for another character.
	}
	if f.lacks(y) {
		return s.matches(row, y, 0, f.kept.Min.X) && s.matches(row, y, f.kept.Max.X, len(row))
	}
	return s.matches(row, y, 0, len(row))
}

// within returns the cells that are saved of some columns of a row, and the column of the first.
func (s *Saved) within(y, from, to int) (cells []Cell, first int) {
	kept := s.spans[y]
	first, end := max(from, int(kept.from)), min(to, int(kept.to))
	if first >= end {
		return nil, from
	}
	return s.cellsOf(kept)[first-int(kept.from):][:end-first], first
}

func (s *Saved) matches(row []Cell, y, from, to int) bool {
	cells, first := s.within(y, from, to)
	end := first + len(cells)
	return isBlank(row[from:first]) && isBlank(row[end:to]) && equal(cells, row[first:end])
}

// read copies some columns of a saved row into the same columns of another.
func (s *Saved) read(row []Cell, y, from, to int) {
	cells, first := s.within(y, from, to)
	copy(row[from:to], blanks)
	copy(row[first:], cells)
}

// layOut copies all of a frame's cells, in new spans.
func (s *Saved) layOut(f *Frame) {
	f.fetchAll() // while the old spans can still be read
	count := 0
	for y := range s.spans {
		from, to := Drawn(f.Row(y))
		s.spans[y] = span{from: uint16(from), to: uint16(to), offset: uint32(count)}
		count += to - from
	}

	s.cells = resized(s.cells, count)
	for y, kept := range s.spans {
		copy(s.cellsOf(kept), f.Row(y)[kept.from:kept.to])
	}
}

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

func isBlank(cells []Cell) bool { return equal(cells, blanks[:len(cells)]) }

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

// resized returns a slice of that length, in the old one's memory unless that is
// too small or mostly wasted. A new one can grow into what the allocator rounds it up to.
func resized[T any](old []T, length int) []T {
	if length <= cap(old) && cap(old) <= 2*length+64 {
		return old[:length]
	}
	return slices.Grow([]T(nil), length)[:length]
}
