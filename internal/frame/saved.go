package frame

import "image"

// Saved is a copy of a frame's cells that is small enough to keep for each
// player: it leaves out the blank ends of every row. Its zero value is blank.
type Saved struct {
	spans []span // one for each row
	cells []Cell // of all the spans
	texts []string
}

// span is the columns of a row that are kept.
type span struct{ from, to uint16 }

// Keep makes s a copy of f.
func (s *Saved) Keep(f *Frame) {
	s.spans = resized(s.spans, f.size.Y)
	count := 0
	for y := range s.spans {
		from, to := Drawn(f.Row(y))
		s.spans[y] = span{from: uint16(from), to: uint16(to)}
		count += to - from
	}

	s.cells = resized(s.cells, count)
	rest := s.cells
	for y, kept := range s.spans {
		rest = rest[copy(rest, f.Row(y)[kept.from:kept.to]):]
	}

	s.texts = resized(s.texts, len(f.texts))
	copy(s.texts, f.texts)
}

// Frame returns the cells again. The size must be that of the frame that was kept.
func (s *Saved) Frame(size image.Point) *Frame {
	f := Get(size)
	rest := s.cells
	for y, kept := range s.spans {
		rest = rest[copy(f.Row(y)[kept.from:kept.to], rest):]
	}
	f.texts = append(f.texts, s.texts...)
	return f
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

// resized returns a slice of that length, in the old one's memory unless that is
// too small or mostly wasted. A new one has a little room to grow.
func resized[T any](old []T, length int) []T {
	if length <= cap(old) && cap(old) <= 2*length+64 {
		return old[:length]
	}
	return make([]T, length, length+length/16)
}
