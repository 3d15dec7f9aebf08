package maze

import (
	"iter"
	"slices"

	"play.example/warren/games"
)

// Cell numbers the cells row by row. The start is 0 and the exit is the last.
type Cell int

// StartCell is where every racer begins.
const StartCell Cell = 0

// Maze is a dealt maze.
type Maze struct {
	width, height int
	seed          games.Seed
	fog           bool
	offsets       [dirCount]Cell // Adding one of these to a cell gives its neighbour.

	// These are indexed by Cell.
	passages     []dirSet // the directions in which it has no wall
	towardsExit  []Dir    // the first step of its way to the exit
	stepsToExit  []uint16
	towardsStart []Dir
}

func newMaze(width, height int) *Maze {
	cells := width * height
	return &Maze{
		width:       width,
		height:      height,
		offsets:     [dirCount]Cell{Up: Cell(-width), Down: Cell(width), Left: -1, Right: 1},
		passages:    make([]dirSet, cells),
		towardsExit: make([]Dir, cells),
		stepsToExit: make([]uint16, cells),
	}
}

// Size returns the width and height in cells.
func (m *Maze) Size() (width, height int) { return m.width, m.height }

// Cells implements games.Sized.
func (m *Maze) Cells() int { return m.width * m.height }

// Open reports whether a passage leaves c in direction d.
func (m *Maze) Open(c Cell, d Dir) bool { return m.passages[c].has(d) }

// Next returns the neighbour of c in direction d.
func (m *Maze) Next(c Cell, d Dir) Cell { return c + m.offsets[d] }

// Exit returns the cell to reach.
func (m *Maze) Exit() Cell { return Cell(len(m.passages) - 1) }

func (m *Maze) rowAndCol(c Cell) (row, col int) { return int(c) / m.width, int(c) % m.width }

// route yields each cell on the way from the start to the exit, with the step that
// leaves it. It does not yield the exit.
func (m *Maze) route() iter.Seq2[Cell, Dir] {
	return func(yield func(Cell, Dir) bool) {
		for c := StartCell; c != m.Exit(); c = m.Next(c, m.towardsExit[c]) {
			if !yield(c, m.towardsExit[c]) {
				return
			}
		}
	}
}

// Solution returns the shortest route from the start to the exit.
func (m *Maze) Solution() []Dir {
	steps := make([]Dir, 0, m.stepsToExit[StartCell])
	for _, d := range m.route() {
		steps = append(steps, d)
	}
	return steps
}

// TowardsStart returns the first step from c towards the start. For the start itself it means nothing.
func (m *Maze) TowardsStart(c Cell) Dir { return m.towardsStart[c] }

// findWaysBack is the last step of dealing. From a side branch, the ways to the start
// and to the exit both lead back to the route, so only the route's own cells differ.
func (m *Maze) findWaysBack() {
	m.towardsStart = slices.Clone(m.towardsExit)
	for from, d := range m.route() {
		m.towardsStart[m.Next(from, d)] = d.opposite()
	}
}

// Concealed implements games.Concealable.
func (m *Maze) Concealed() games.Board {
	concealed := *m
	concealed.seed = ""
	return &concealed
}
