package mines

import "iter"

// Cell numbers the cells row by row, from 0.
type Cell int

const noCell Cell = -1

// around yields the up to eight neighbours of c.
func (l level) around(c Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		row, col := l.place(c)
		for y := max(row-1, 0); y <= min(row+1, l.height-1); y++ {
			for x := max(col-1, 0); x <= min(col+1, l.width-1); x++ {
				if n := Cell(y*l.width + x); n != c && !yield(n) {
					return
				}
			}
		}
	}
}

func (l level) place(c Cell) (row, col int) { return int(c) / l.width, int(c) % l.width }

func (l level) cells() Cell { return Cell(l.width * l.height) }

// distance is in king's moves.
func (l level) distance(a, b Cell) int {
	ay, ax := l.place(a)
	by, bx := l.place(b)
	return max(ay-by, by-ay, ax-bx, bx-ax)
}

// field is where the mines lie.
type field struct {
	level
	mine   []bool
	number []Face // mines around each cell
	bbbv   int
}

func newField(l level, mine []bool) *field {
	f := &field{level: l, mine: mine, number: make([]Face, len(mine))}
	for c := range l.cells() {
		if mine[c] {
			for n := range l.around(c) {
				f.number[n]++
			}
		}
	}
	f.bbbv = f.countBBBV(func(Cell) bool { return true })
	return f
}

// countBBBV is the 3BV of the cells that pass the filter: one for each opening,
// and one for each number that touches no opening.
func (f *field) countBBBV(counts func(Cell) bool) int {
	faces := closedFaces(f.level)
	total := 0
	for _, zeros := range []bool{true, false} {
		for c := range f.cells() {
			if faces[c] == Closed && !f.mine[c] && (f.number[c] == 0) == zeros {
				f.flood(faces, c)
				if counts(c) {
					total++
				}
			}
		}
	}
	return total
}

// flood opens the safe cell c and spreads through zeros, stopping at flags.
// It returns how many cells it opened.
func (f *field) flood(faces []Face, c Cell) int {
	faces[c] = f.number[c]
	opened := 0
	for todo := append(make([]Cell, 0, 32), c); len(todo) > 0; opened++ {
		c, todo = todo[len(todo)-1], todo[:len(todo)-1]
		if f.number[c] != 0 {
			continue
		}
		for n := range f.around(c) {
			if faces[n].openable() {
				faces[n] = f.number[n]
				todo = append(todo, n)
			}
		}
	}
	return opened
}
