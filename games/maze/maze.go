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
	passages      []dirSet       // for each cell, the directions in which it has no wall
	patch
}

func newMaze(width, height int) *Maze {
	cells := width * height
	return &Maze{
		width:    width,
		height:   height,
		offsets:  [dirCount]Cell{Up: Cell(-width), Down: Cell(width), Left: -1, Right: 1},
		passages: make([]dirSet, cells),
		patch:    patch{toExit: make(distances, cells)},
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

// Previous returns the cell from which a step in direction d leads to c.
func (m *Maze) Previous(c Cell, d Dir) Cell { return c - m.offsets[d] }

// Exit returns the cell to reach.
func (m *Maze) Exit() Cell { return Cell(len(m.passages) - 1) }

func (m *Maze) rowAndCol(c Cell) (row, col int) { return int(c) / m.width, int(c) % m.width }

func (m *Maze) column(c Cell) int { return int(c) % m.width }

// Carrots yields the cells of the carrots, from left to right. A racer has gathered those that they have visited.
func (m *Maze) Carrots() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for _, c := range m.carrots {
			if !yield(c.cell) {
				return
			}
		}
	}
}

// BestOrder returns the cells of the carrots, in the order in which the shortest route takes them.
func (m *Maze) BestOrder() []Cell {
	var cells []Cell
	for c := range m.route() {
		if m.leftAfter(c, m.all()) != m.all() && !slices.Contains(cells, c) {
			cells = append(cells, c)
		}
	}
	return cells
}

// shortest returns the length of the shortest route.
func (m *Maze) shortest() int { return m.stepsLeft(StartCell, m.all()) }

// route yields each cell of a shortest way from the start, through any carrots, to
// the exit, with the step that leaves it. It does not yield the last.
func (m *Maze) route() iter.Seq2[Cell, Dir] {
	return func(yield func(Cell, Dir) bool) {
		c, left := StartCell, m.all()
		for range m.shortest() {
			target, _ := m.bestNext(c, left)
			d := m.towards(target, c)
			if !yield(c, d) {
				return
			}
			c = m.Next(c, d)
			left = m.leftAfter(c, left)
		}
	}
}

// Solution returns the steps of a shortest route.
func (m *Maze) Solution() []Dir {
	steps := make([]Dir, 0, m.shortest())
	for _, d := range m.route() {
		steps = append(steps, d)
	}
	return steps
}

// Concealed implements games.Concealable.
func (m *Maze) Concealed() games.Board {
	concealed := *m
	concealed.seed = ""
	return &concealed
}
