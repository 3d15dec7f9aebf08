package frame

import (
	"image"
	"iter"
	"slices"
)

// Saved is a copy of a frame's cells that is small enough to keep for each
// player: it leaves out the blank ends of every row. Its zero value is blank.
type Saved struct {
	spans []span // one for each row
	cells []Cell // of all the spans
	texts []string

	picture picture
	bands   []band
}

// span is the columns of a row that are saved, and where they begin among the cells.
type span struct {
	from, to uint16
	offset   uint32
}

func (s span) columns() columns { return columns{from: int(s.from), to: int(s.to)} }

// part returns the cells that are saved of some columns of a row, and which columns those are.
func (s *Saved) part(y int, wanted columns) ([]Cell, columns) {
	saved := s.spans[y]
	found := wanted.within(saved.columns())
	if found.isEmpty() {
		return nil, columns{from: wanted.from, to: wanted.from}
	}
	first := int(saved.offset) + found.from - int(saved.from)
	return s.cells[first:][:found.to-found.from], found
}

// Text is Frame.Text, for the glyphs that are saved.
func (s *Saved) Text(g Glyph) string {
	if g == secondColumn {
		return ""
	}
	return s.texts[g-firstText]
}

// HasText is Frame.HasText, for the cells that are saved.
func (s *Saved) HasText() bool { return len(s.texts) > 0 }

// Change is a stretch of a row that has all the cells in which two frames' rows differ.
type Change struct {
	Start    image.Point
	Old, New []Cell
}

// Replace makes s a copy of f, which must have the size of the frame before. On the way it yields
// the Change of each row that has one. Until the loop has ended, Text is that of the old cells.
func (s *Saved) Replace(f *Frame) iter.Seq[Change] {
	return func(yield func(Change) bool) {
		if s.spans == nil {
			s.spans = make([]span, f.size.Y)
		}

		// Most frames change a few rows, within their spans. Those are copied in place.
		changedRows := 0
		outgrown := false
		sameTexts := slices.Equal(s.texts, f.texts)
		for y, saved := range s.spans {
			// What has been drawn may differ, and so may what was saved and has not been kept.
			notKept := saved.columns().outside(columnsAt(f.kept, y)).outside(f.keptBand(y))
			inDoubt := f.filled[y].around(notKept)
			if inDoubt.isEmpty() {
				continue
			}
			now := f.read(y, inDoubt)
			old, where := s.part(y, inDoubt)
			before, inSpan, after := inDoubt.split(f.row(y), where)
			fits := isBlank(before) && isBlank(after)
			// Among other texts, the same glyph may stand for another character.
			if fits && equal(old, inSpan) && (sameTexts || !hasText(now)) {
				continue
			}

			f.old = append(f.old[:0], blanks[:len(now)]...)
			copy(f.old[len(before):], old)
			if !yield(Change{Start: image.Pt(inDoubt.from, y), Old: f.old, New: now}) {
				break
			}
			copy(old, inSpan)
			changedRows++
			outgrown = outgrown || !fits
		}

		if outgrown || changedRows > f.size.Y/2 {
			s.layOut(f)
		}
		s.texts = resized(s.texts, len(f.texts))
		copy(s.texts, f.texts)
		s.picture = f.picture
		s.bands = append(s.bands[:0], f.bands...)
	}
}

func hasText(cells []Cell) bool {
	return slices.ContainsFunc(cells, func(c Cell) bool { return c.Glyph.IsText() })
}

// layOut copies all of a frame's cells, in new spans.
func (s *Saved) layOut(f *Frame) {
	count := 0
	for y := range s.spans {
		from, to := Drawn(f.Row(y)) // which may read the row's old span
		s.spans[y] = span{from: uint16(from), to: uint16(to), offset: uint32(count)}
		count += to - from
	}

	s.cells = resized(s.cells, count)
	for y, saved := range s.spans {
		copy(s.cells[saved.offset:], saved.columns().of(f.Row(y)))
	}
}

// resized returns a slice of that length, in the old one's memory unless that is
// too small or mostly wasted. A new one can grow into what the allocator rounds it up to.
func resized[T any](old []T, length int) []T {
	if length <= cap(old) && cap(old) <= 2*length+64 {
		return old[:length]
	}
	return slices.Grow([]T(nil), length)[:length]
}
