package mines

import (
	"slices"

	"play.example/warren/games"
)

// A board that needs no guess is found by trial: scatter mines at random, let the solver play,
// and keep the first layout that it clears. That gives a fair sample of all such boards. A custom
// level can be so dense that hardly any layout passes, so it falls back on repair.go.
//
// Any change to the order of the random draws here would give released seeds other boards.

// The budgets for one custom board, as values of solver.work. Using both up takes about a third of a second.
const (
	trialBudget  = 150_000
	repairBudget = 12_000_000
)

// generator tries layouts of mines on a solver. The solver never sees a layout,
// but only the numbers of the cells that it has proved safe.
type generator struct {
	level  level
	grid   *grid
	solver *solver
	rng    *games.Rand

	start    Cell
	shuffled []spot // every cell's spot, in the order in which mines were drawn
	mine     []bool // by spot; it is true in the margin, which like a mine never shows a number
	reserved []bool // by spot; no mine may be put on these spots or taken from them
}

func newGenerator(l level, rng *games.Rand) *generator {
	s := newSolver(l)
	g := &generator{
		level:    l,
		grid:     &s.grid,
		solver:   s,
		rng:      rng,
		shuffled: make([]spot, l.cells()),
		mine:     slices.Repeat([]bool{true}, s.grid.size()),
		reserved: make([]bool, s.grid.size()),
	}
	for c := range l.cells() {
		g.shuffled[c] = g.grid.spotOf(c)
	}
	return g
}

// generate returns a field that logic clears from g.start, or false if it finds none.
func (g *generator) generate() (*field, bool) {
	for g.level.isNamed() || g.solver.work < trialBudget {
		if !g.scatter() {
			return nil, false
		}
		if g.hasCoinToss() {
			continue
		}
		if !g.solveFromStart(byCount) {
			continue
		}
		if f := g.field(); g.isHardEnough(f) {
			return f, true
		}
	}

	for g.solver.work < repairBudget {
		g.scatter() // The trials have shown that the mines fit.
		if g.repair() {
			return g.field(), true
		}
	}
	return nil, false
}

func (g *generator) isHardEnough(f *field) bool {
	// A board that one open clears would be won before a race began.
	if f.bbbv >= max(g.level.minBBBV, 2) {
		return true
	}
	// Some custom levels have no harder board, so the search does not insist for long.
	return !g.level.isNamed() && g.solver.work > trialBudget/2
}

// scatter picks a start, and lays the mines at random on the cells that do not touch it.
// It reports false if they do not fit.
func (g *generator) scatter() bool {
	g.solver.work += len(g.shuffled)

	g.start = g.pickStart()
	clear(g.reserved)
	g.reserved[g.grid.spotOf(g.start)] = true
	for neighbour := range g.level.around(g.start) {
		g.reserved[g.grid.spotOf(neighbour)] = true
	}

	for _, at := range g.shuffled {
		g.mine[at] = false
	}

	// This is a shuffle that stops as soon as it has drawn enough cells.
	laid := 0
	for i := 0; i < len(g.shuffled) && laid < g.level.mines; i++ {
		drawn := i + g.rng.IntN(len(g.shuffled)-i)
		g.shuffled[i], g.shuffled[drawn] = g.shuffled[drawn], g.shuffled[i]
		if at := g.shuffled[i]; !g.reserved[at] {
			g.mine[at] = true
			laid++
		}
	}
	return laid == g.level.mines
}

// pickStart returns a cell in the middle half of the rows and of the columns.
func (g *generator) pickStart() Cell {
	l := g.level
	row := g.pickFromMiddleHalf(l.height)
	col := g.pickFromMiddleHalf(l.width)

	// A start in the middle keeps nine cells free of mines, and one in a corner only four.
	// The row and column are drawn even when the corner is used, so that a seed keeps its board.
	isCrowded := l.mines > int(l.cells())-9
	isNarrow := min(l.width, l.height) < 4
	if isCrowded || isNarrow {
		return l.cellAt(0, 0)
	}
	return l.cellAt(row, col)
}

func (g *generator) pickFromMiddleHalf(length int) int {
	quarter := length / 4
	return quarter + g.rng.IntN(length-2*quarter)
}

// hasCoinToss is a quick test for one kind of forced guess: a mine and a safe cell side
// by side, with a wall of three mines, or the board's edge, at each end.
//
//	mine               mine
//	mine   MINE safe   mine
//	mine               mine
//
// Every number that touches one of the two touches the other, so none can tell them apart.
// The test may miss some, since the solver fails on those layouts too, only more slowly.
func (g *generator) hasCoinToss() bool {
	const right = 1
	down := g.grid.rowStep

	// The mines were drawn to the front of the order, along with any reserved spots that were passed over.
	for _, at := range g.shuffled[:g.level.mines] {
		if !g.mine[at] {
			continue
		}
		inRow := g.isCoinToss(at, right, down) || g.isCoinToss(at, -right, down)
		inColumn := g.isCoinToss(at, down, right) || g.isCoinToss(at, -down, right)
		if inRow || inColumn {
			return true
		}
	}
	return false
}

// isCoinToss tests the pair of spots mine and mine+along. Both along and across are steps
// in the grid, at right angles to each other, and each wall runs in the direction across.
func (g *generator) isCoinToss(mine, along, across spot) bool {
	return g.isWall(mine-along, across) && !g.mine[mine+along] && g.isWall(mine+2*along, across)
}

func (g *generator) isWall(middle, across spot) bool {
	return g.mine[middle] && g.mine[middle-across] && g.mine[middle+across]
}

// solveFromStart reports whether the solver clears the layout, given only the start.
func (g *generator) solveFromStart(deepest depth) bool {
	s := g.solver
	s.reset()
	s.opensSafeCells = true

	// Every cell gets its number now, but the solver uses it only once the cell is a clue.
	for _, at := range g.shuffled {
		if !g.mine[at] {
			continue
		}
		for _, step := range &g.grid.neighbours {
			s.known[at+step].missing++
		}
	}

	s.settle(g.grid.spotOf(g.start), safe)
	return g.resumeSolving(deepest)
}

// resumeSolving lets the solver go on from where it stopped, and reports whether it clears the layout.
func (g *generator) resumeSolving(deepest depth) bool {
	s := g.solver
	s.solve(deepest)

	onlyMinesLeft := s.unknownMines == s.unknownCells
	return onlyMinesLeft || s.unknownMines == 0
}

// field returns the present layout.
func (g *generator) field() *field {
	mine := make([]bool, g.level.cells())
	for c := range g.level.cells() {
		mine[c] = g.mine[g.grid.spotOf(c)]
	}
	return newField(g.level, mine)
}
