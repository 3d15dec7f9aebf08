package mines

import (
	"math/bits"

	"play.example/warren/games"
)

// Budgets for one custom board, in the solver's units of work. Together they
// come to about a third of a second.
const (
	rejectionWork = 150_000
	repairWork    = 12_000_000
)

// generator tries layouts on a solver. The solver meets a layout only as the
// numbers of the cells that it has proved safe.
type generator struct {
	*solver
	rng   *games.Rand
	start Cell
	all   []int  // the spots of all cells, shuffled as mines are drawn
	mine  []bool // by spot; true in the margin too, where no number can stand
	zone  []bool // by spot; the start and its neighbours
}

// dealNoGuess returns a field that logic clears from the start cell, or nil.
// Named levels keep the first random layout that passes, so they are a fair
// sample of such boards. Custom ones fall back on repair.
func dealNoGuess(l level, rng *games.Rand) (*field, Cell) {
	g := newGenerator(l, rng)
	for l.named() || g.work < rejectionWork {
		if !g.scatter() {
			return nil, noCell
		}
		if g.hasCoinToss() || !g.play(byCount) {
			continue
		}
		// A board that its first open clears would be won before a race began.
		if f := g.field(); f.bbbv >= max(l.minBBBV, 2) || !l.named() && g.work > rejectionWork/2 {
			return f, g.start
		}
	}
	for g.work < repairWork {
		if g.scatter(); g.repair() {
			return g.field(), g.start
		}
	}
	return nil, noCell
}

func newGenerator(l level, rng *games.Rand) *generator {
	g := &generator{solver: newSolver(l), rng: rng, all: make([]int, l.cells())}
	g.mine, g.zone = make([]bool, len(g.spots)), make([]bool, len(g.spots))
	for i := range g.mine {
		g.mine[i] = true
	}
	for c := range l.cells() {
		g.all[c] = g.spotOf(c)
	}
	return g
}

// scatter picks a start in the middle half of the board and lays the mines
// evenly over the cells clear of it. It reports false if they cannot fit.
func (g *generator) scatter() bool {
	g.work += len(g.all)
	row := g.height/4 + g.rng.IntN(g.height-g.height/4*2)
	col := g.width/4 + g.rng.IntN(g.width-g.width/4*2)
	if g.mines > len(g.all)-9 || min(g.width, g.height) < 4 {
		row, col = 0, 0 // a corner takes the least room
	}
	g.start = Cell(row*g.width + col)
	clear(g.zone)
	g.zone[g.spotOf(g.start)] = true
	for n := range g.around(g.start) {
		g.zone[g.spotOf(n)] = true
	}
	for _, i := range g.all {
		g.mine[i] = false
	}
	laid := 0
	for k := 0; k < len(g.all) && laid < g.mines; k++ {
		j := k + g.rng.IntN(len(g.all)-k)
		g.all[k], g.all[j] = g.all[j], g.all[k]
		if i := g.all[k]; !g.zone[i] {
			g.mine[i] = true
			laid++
		}
	}
	return laid == g.mines
}

// hasCoinToss looks for a mine and a safe cell side by side that no number can
// tell apart. The solver would fail on these too, only later.
func (g *generator) hasCoinToss() bool {
	walled := func(i, across int) bool { return g.mine[i] && g.mine[i-across] && g.mine[i+across] }
	for _, i := range g.all[:g.mines] {
		for _, way := range [4][2]int{{1, g.stride}, {-1, g.stride}, {g.stride, 1}, {-g.stride, 1}} {
			along, across := way[0], way[1]
			if walled(i-along, across) && g.mine[i] && !g.mine[i+along] && walled(i+2*along, across) {
				return true
			}
		}
	}
	return false
}

// play reports whether the solver clears the layout from the start.
func (g *generator) play(d depth) bool {
	g.reset(true)
	for _, i := range g.all {
		if g.mine[i] {
			for _, step := range &g.steps {
				g.spots[i+step].need++
			}
		}
	}
	g.settle(g.spotOf(g.start), safe)
	return g.resume(d)
}

func (g *generator) resume(d depth) bool {
	g.solve(d)
	return g.hidden == g.unknowns || g.hidden == 0
}

func (g *generator) field() *field {
	mine := make([]bool, g.cells())
	for c := range g.cells() {
		mine[c] = g.mine[g.spotOf(c)]
	}
	return newField(g.level, mine)
}

// repair moves mines wherever the solver is stuck. That can undo an earlier
// deduction, so it succeeds only after a whole pass that needed no change.
func (g *generator) repair() bool {
	for range 60 {
		if g.play(byPairs) {
			return true
		}
		for stuck := true; stuck && g.work < repairWork; {
			stuck = g.unstick() && !g.resume(byPairs)
		}
		if g.work >= repairWork {
			break
		}
	}
	return false
}

// unstick makes the unknown neighbours of one clue all safe or all mines, by
// trading with other cells. It reports false if it changed a cell that the
// solver had settled, so that the pass must begin again.
func (g *generator) unstick() bool {
	var stuck []int
	if len(g.frontier) > 0 {
		clue := g.frontier[g.rng.IntN(len(g.frontier))]
		for ways := g.spots[clue].pending; ways != 0; ways &= ways - 1 {
			stuck = append(stuck, clue+g.steps[bits.TrailingZeros8(ways)])
		}
	} else { // mines wall in what is left: breach the wall
		stuck = append(stuck, g.find(func(i int) bool { return g.mine[i] && g.spots[i].fact == mined && g.spots[i].pending != 0 }))
		g.trade(stuck, false)
		return false
	}
	// Filling as often as the unknown cells are mined keeps their density steady.
	return g.trade(stuck, g.rng.IntN(g.unknowns) < g.hidden)
}

// trade gives every stuck spot the wanted value and some other spot the opposite.
func (g *generator) trade(stuck []int, want bool) (unseen bool) {
	for _, i := range stuck {
		if i < 0 {
			return false
		}
		g.zone[i] = true
	}
	unseen = true
	for _, i := range stuck {
		if g.mine[i] == want {
			continue
		}
		other := g.find(func(j int) bool { return g.mine[j] == want && g.spots[j].fact == unknown })
		if other < 0 {
			unseen, other = false, g.find(func(j int) bool { return g.mine[j] == want })
		}
		if other >= 0 {
			g.flip(i)
			g.flip(other)
		}
	}
	for _, i := range stuck {
		g.zone[i] = false
	}
	return unseen
}

// find returns a random spot outside the zone that fits, or -1.
func (g *generator) find(fits func(spot int) bool) int {
	first := g.rng.IntN(len(g.all))
	for _, part := range [2][]int{g.all[first:], g.all[:first]} {
		for _, i := range part {
			if g.work++; !g.zone[i] && fits(i) {
				return i
			}
		}
	}
	return -1
}

func (g *generator) flip(i int) {
	change := int8(1)
	if g.mine[i] {
		change = -1
	}
	g.mine[i] = !g.mine[i]
	for _, step := range &g.steps {
		at := &g.spots[i+step]
		at.need, at.paired = at.need+change, 0
		if at.decisive() {
			g.ready = append(g.ready, i+step)
		}
	}
}
