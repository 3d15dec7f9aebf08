package maze

import "play.example/warren/games"

// algorithm is a way to carve a maze.
type algorithm string

const (
	branchy algorithm = "branchy"
	dfs     algorithm = "dfs"
	wilson  algorithm = "wilson"
)

// carver digs the passages of one Maze, as often as it takes to get a good one.
// Any change to the order of its random draws would give released seeds other mazes.
type carver struct {
	maze       *Maze
	rng        *games.Rand
	neighbours []dirSet // for each cell, the directions that stay inside the maze

	// These are kept from one attempt to the next, to save allocations.
	growing      []Cell // for growTree
	nearestFirst []Cell // all the cells, in order of their steps to the exit
}

func newCarver(m *Maze, rng *games.Rand) *carver {
	neighbours := make([]dirSet, m.Cells())
	for c := range Cell(m.Cells()) {
		row, col := m.rowAndCol(c)
		if row > 0 {
			neighbours[c] = neighbours[c].with(Up)
		}
		if row < m.height-1 {
			neighbours[c] = neighbours[c].with(Down)
		}
		if col > 0 {
			neighbours[c] = neighbours[c].with(Left)
		}
		if col < m.width-1 {
			neighbours[c] = neighbours[c].with(Right)
		}
	}

	return &carver{
		maze:         m,
		rng:          rng,
		neighbours:   neighbours,
		growing:      make([]Cell, 0, m.Cells()),
		nearestFirst: make([]Cell, 0, m.Cells()),
	}
}

// carve replaces the maze's passages with new ones.
func (cv *carver) carve(algo algorithm) {
	clear(cv.maze.passages)
	if algo == wilson {
		cv.joinRandomWalks()
	} else {
		cv.growTree(algo == branchy)
	}
	cv.nearestFirst = cv.maze.measure(cv.maze.toExit, cv.maze.Exit(), cv.nearestFirst)
}

// dig removes the wall on one side of a cell, and returns the cell behind it.
func (m *Maze) dig(from Cell, d Dir) Cell {
	to := m.Next(from, d)
	m.passages[from] = m.passages[from].with(d)
	m.passages[to] = m.passages[to].with(d.opposite())
	return to
}

// stepsPerBranch is how many steps a branchy maze takes, on average, before it digs elsewhere.
const stepsPerBranch = 10

// growTree digs from the newest cell into a neighbour that has not been reached, and backs up
// when there is none. That alone is a depth-first search, which makes long corridors. To make
// more branches, it now and then goes on from a random earlier cell instead.
func (cv *carver) growTree(branch bool) {
	m := cv.maze
	first := Cell(cv.rng.IntN(m.Cells()))
	growing := cv.growing[:0]
	growing = append(growing, first)

	for toReach := m.Cells() - 1; toReach > 0; {
		newest := len(growing) - 1
		if branch && cv.rng.IntN(stepsPerBranch) == 0 {
			other := cv.rng.IntN(len(growing))
			growing[other], growing[newest] = growing[newest], growing[other]
		}
		from := growing[newest]

		var toUnreached dirSet
		walls := cv.neighbours[from] &^ m.passages[from]
		for d := range walls.all() {
			if m.passages[m.Next(from, d)] == 0 {
				toUnreached = toUnreached.with(d)
			}
		}
		if toUnreached == 0 {
			growing = growing[:newest]
			continue
		}

		reached := m.dig(from, toUnreached.pick(cv.rng))
		growing = append(growing, reached)
		toReach--
	}
}

// joinRandomWalks is Wilson's algorithm, which makes every perfect maze equally likely.
// From each cell in turn it wanders until it meets the maze so far, and then digs that way.
func (cv *carver) joinRandomWalks() {
	m := cv.maze
	inMaze := make([]bool, m.Cells())
	inMaze[cv.rng.IntN(m.Cells())] = true

	// Keeping only the last way out of each cell cuts the loops out of a walk.
	lastWayOut := make([]Dir, m.Cells())
	for from := range Cell(m.Cells()) {
		for c := from; !inMaze[c]; {
			lastWayOut[c] = cv.neighbours[c].pick(cv.rng)
			c = m.Next(c, lastWayOut[c])
		}
		for c := from; !inMaze[c]; {
			inMaze[c] = true
			c = m.dig(c, lastWayOut[c])
		}
	}
}
