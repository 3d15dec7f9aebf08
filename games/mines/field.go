package mines

// field is where the mines lie. Its slices are indexed by Cell.
type field struct {
	level  level
	mine   []bool
	number []Face // how many mines lie around each cell

	// bbbv is the 3BV, the usual measure of a board's difficulty: the fewest opens that clear it.
	bbbv int
}

func newField(l level, mine []bool) *field {
	f := &field{level: l, mine: mine, number: make([]Face, len(mine))}
	for c := range l.cells() {
		if !mine[c] {
			continue
		}
		for neighbour := range l.around(c) {
			f.number[neighbour]++
		}
	}

	f.bbbv = f.countNeededOpens(everyCell)
	return f
}

func everyCell(Cell) bool { return true }

// countNeededOpens clears the field in the fewest opens, and counts those whose cell passes the filter.
func (f *field) countNeededOpens(filter func(Cell) bool) int {
	faces := closedFaces(f.level)
	total := 0
	open := func(c Cell) {
		f.flood(faces, c)
		if filter(c) {
			total++
		}
	}

	// The zeros come first, because each opens the cells around it for free.
	for c := range f.level.cells() {
		if faces[c] == Closed && !f.mine[c] && f.number[c] == 0 {
			open(c)
		}
	}
	for c := range f.level.cells() {
		if faces[c] == Closed && !f.mine[c] {
			open(c)
		}
	}
	return total
}

// flood opens a safe cell, and then the neighbours of every zero that it uncovers,
// except for flagged ones. It returns how many cells it opened.
func (f *field) flood(faces []Face, first Cell) int {
	faces[first] = f.number[first]
	opened := 1

	todo := make([]Cell, 0, 32) // Most floods fit in this, which stays on the stack.
	todo = append(todo, first)
	for len(todo) > 0 {
		c := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if f.number[c] != 0 {
			continue
		}

		for neighbour := range f.level.around(c) {
			if faces[neighbour].canOpen() {
				faces[neighbour] = f.number[neighbour]
				opened++
				todo = append(todo, neighbour)
			}
		}
	}
	return opened
}
