package mines

import (
	"iter"
	"math/bits"
)

// grid is the board as the solver numbers it: with a margin all round, so that
// looking up to two cells away in any direction needs no test for the edge.
type grid struct {
	level      level
	rowStep    spot    // Adding it to a spot gives the one below.
	neighbours [8]spot // Adding these to a spot gives its neighbours, in reading order.
}

const margin = 2

// spot numbers the places of a grid row by row. Each is a cell, or part of the margin.
type spot int

const noSpot spot = -1

func newGrid(l level) grid {
	row := spot(l.width + 2*margin)
	return grid{
		level:   l,
		rowStep: row,
		neighbours: [8]spot{
			-row - 1, -row, -row + 1,
			-1, +1,
			row - 1, row, row + 1,
		},
	}
}

// size returns the number of spots.
func (g *grid) size() int { return int(g.rowStep) * (g.level.height + 2*margin) }

func (g *grid) spotOf(c Cell) spot {
	row, col := g.level.rowAndCol(c)
	return spot(row+margin)*g.rowStep + spot(col+margin)
}

// neighbourSet is some of the neighbours of a spot. Bit i stands for grid.neighbours[i].
type neighbourSet uint8

func (set neighbourSet) count() int { return bits.OnesCount8(uint8(set)) }

// spotsIn yields the neighbours of centre that are in the set.
func (g *grid) spotsIn(set neighbourSet, centre spot) iter.Seq[spot] {
	return func(yield func(spot) bool) {
		for rest := set; rest != 0; {
			i := bits.TrailingZeros8(uint8(rest))
			rest &^= 1 << i
			if !yield(centre + g.neighbours[i]) {
				return
			}
		}
	}
}
