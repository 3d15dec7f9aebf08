package maze

import (
	"cmp"
	"math"
	"slices"

	"play.example/warren/games"
)

const (
	// spotsPerMaze is how many cells of one maze are measured, as places for a carrot.
	spotsPerMaze = 24
	// triesPerMaze is how many choices among those are weighed before another maze is carved.
	triesPerMaze = 400
	// cellsPerLoop sets how many walls are opened.
	cellsPerLoop = 21
)

// gardener gives a carved maze its loops and carrots.
// Any change to the order of its random draws would give released seeds other mazes.
type gardener struct {
	maze   *Maze
	carver *carver
	rng    *games.Rand
	spots  []carrot
}

func newGardener(cv *carver) *gardener {
	m := cv.maze
	g := &gardener{maze: m, carver: cv, rng: cv.rng, spots: make([]carrot, min(spotsPerMaze, m.Cells()-2))}
	for i := range g.spots {
		g.spots[i].to = make(distances, m.Cells())
	}
	return g
}

// plantFairly carves mazes until one has carrots that meet a standard.
func (g *gardener) plantFairly(want harvest) {
	for {
		g.prepare(branchy)
		for range triesPerMaze {
			g.plantAtRandom(want.carrots)
			if !g.isSpread() || g.unplanned() < want.steps+want.lead {
				continue
			}
			g.maze.plan()
			if g.maze.shortest() == want.steps {
				return
			}
		}
	}
}

// plantBest carves one maze, and keeps the carrots on which planning gains the most.
func (g *gardener) plantBest(algo algorithm, count int) {
	g.prepare(algo)
	var best []carrot
	bestLead := -1
	for range triesPerMaze {
		g.plantAtRandom(min(count, len(g.spots)))
		g.maze.plan()
		if lead := g.unplanned() - g.maze.shortest(); lead > bestLead {
			best, bestLead = slices.Clone(g.maze.carrots), lead
		}
	}
	g.maze.carrots = best
	g.maze.plan()
}

// prepare carves a maze with loops, and picks its spots.
func (g *gardener) prepare(algo algorithm) {
	m := g.maze
	g.carver.carve(algo)
	for range max(1, m.Cells()/cellsPerLoop) {
		g.openAWall()
	}
	queue := m.measure(m.toExit, m.Exit(), g.carver.nearestFirst)

	for i := range g.spots {
		spot := &g.spots[i]
		spot.cell = g.freeCell(g.spots[:i])
		queue = m.measure(spot.to, spot.cell, queue)
	}
}

func (g *gardener) openAWall() {
	for {
		c := Cell(g.rng.IntN(g.maze.Cells()))
		if walls := g.carver.neighbours[c] &^ g.maze.passages[c]; walls != 0 {
			g.maze.dig(c, walls.pick(g.rng))
			return
		}
	}
}

// freeCell returns a cell that is not the start, the exit or taken.
func (g *gardener) freeCell(taken []carrot) Cell {
	for {
		c := 1 + Cell(g.rng.IntN(g.maze.Cells()-2))
		if !slices.ContainsFunc(taken, func(spot carrot) bool { return spot.cell == c }) {
			return c
		}
	}
}

func (g *gardener) plantAtRandom(count int) {
	for i := range count {
		other := i + g.rng.IntN(len(g.spots)-i)
		g.spots[i], g.spots[other] = g.spots[other], g.spots[i]
	}

	m := g.maze
	m.carrots = append(m.carrots[:0], g.spots[:count]...)
	slices.SortFunc(m.carrots, func(a, b carrot) int {
		return cmp.Or(cmp.Compare(m.column(a.cell), m.column(b.cell)), cmp.Compare(a.cell, b.cell))
	})
}

// leastGap is the fewest steps between a carrot and another, the start or the exit. Nearer ones would be one stop.
const leastGap = 5

// isSpread reports whether every carrot has a column of its own, and keeps its distance.
func (g *gardener) isSpread() bool {
	m := g.maze
	for i, c := range m.carrots {
		if c.to[StartCell] < leastGap || c.to[m.Exit()] < leastGap {
			return false
		}
		for _, other := range m.carrots[:i] {
			if c.to[other.cell] < leastGap || m.column(c.cell) == m.column(other.cell) {
				return false
			}
		}
	}
	return true
}

// unplanned returns the fewest steps that can be had without a plan: by always making for
// the carrot that is nearest, the one that looks nearest, or the leftmost.
func (g *gardener) unplanned() int {
	m := g.maze
	onFoot := func(from Cell, c carrot) int { return int(c.to[from]) }
	byEye := func(from Cell, c carrot) int {
		fromRow, fromCol := m.rowAndCol(from)
		row, col := m.rowAndCol(c.cell)
		return (row-fromRow)*(row-fromRow) + (col-fromCol)*(col-fromCol)
	}
	fromLeft := func(_ Cell, c carrot) int { return m.column(c.cell) }

	all := m.all()
	return min(g.walk(StartCell, all, onFoot), g.walk(StartCell, all, byEye), g.walk(StartCell, all, fromLeft))
}

// walk returns the steps of a racer who always makes for the carrot that costs least, and is lucky:
// they break each tie rightly, and pick up every carrot that lies on some shortest way there.
func (g *gardener) walk(from Cell, left carrotSet, cost func(from Cell, c carrot) int) int {
	m := g.maze
	if left == 0 {
		return int(m.toExit[from])
	}

	least := math.MaxInt
	for k := range left.all() {
		least = min(least, cost(from, m.carrots[k]))
	}
	steps := math.MaxInt
	for k := range left.all() {
		if next := m.carrots[k]; cost(from, next) == least {
			steps = min(steps, int(next.to[from])+g.walk(next.cell, g.offTheWay(from, next, left), cost))
		}
	}
	return steps
}

// offTheWay returns those of some carrots that lie on no shortest way from a cell to a carrot.
func (g *gardener) offTheWay(from Cell, next carrot, left carrotSet) carrotSet {
	for k := range left.all() {
		if via := g.maze.carrots[k].to; via[from]+via[next.cell] == next.to[from] {
			left = left.without(k)
		}
	}
	return left
}
