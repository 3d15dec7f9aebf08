package mines

import (
	"math"
	"slices"
)

// applyArrangements settles the cells that are the same in every arrangement. It
// reports false if it gave up because the graph of arrangements is too large.
func (s *solver) applyArrangements(deepest depth) (complete bool) {
	built := s.buildGraph()
	s.work += workPerNode * len(s.graph.nodes)
	if !built {
		return false
	}

	unknownBefore := s.unknownCells
	s.settleForcedCells()
	if s.unknownCells < unknownBefore {
		return true
	}

	if deepest < byCount || !s.mineCountMatters() {
		return true
	}
	return s.settleByMineCount()
}

// workPerNode is what each node of the graph adds to solver.work.
const workPerNode = 4

// settleForcedCells settles each frontier cell for which only one choice lies on a whole path.
// It walks the graph backwards, because a node leads to the end only if one of its next nodes does.
// On the way it fills in every node's fewestMines and mostMines.
func (s *solver) settleForcedCells() {
	g := &s.graph
	for layer, cell := range slices.Backward(g.frontier) {
		var possible [choices]bool
		for id := g.layerStarts[layer]; id < g.layerStarts[layer+1]; id++ {
			from := &g.nodes[id]
			from.fewestMines = math.MaxInt32
			from.mostMines = deadEnd

			for mines, next := range from.next {
				if !g.leadsToEnd(next) {
					continue
				}
				possible[mines] = true
				to := &g.nodes[next]
				from.fewestMines = min(from.fewestMines, to.fewestMines+int32(mines))
				from.mostMines = max(from.mostMines, to.mostMines+int32(mines))
			}
		}

		if !possible[asMine] {
			s.settle(cell, safe)
		} else if !possible[asSafe] {
			s.settle(cell, mined)
		}
	}
}

// interiorCells returns how many unknown cells touch no clue. The graph must be up to date.
func (s *solver) interiorCells() int { return s.unknownCells - len(s.graph.frontier) }

// interiorMines returns the fewest and the most mines that an arrangement leaves for the interior.
// They are not clamped, so they may be negative, or more than the interior can hold.
func (s *solver) interiorMines() (fewest, most int) {
	first := s.graph.nodes[firstNode]
	fewest = s.unknownMines - int(first.mostMines)
	most = s.unknownMines - int(first.fewestMines)
	return fewest, most
}

// mineCountMatters reports whether the number of mines left might prove anything. It cannot
// if every arrangement leaves the interior with some mines and some safe cells.
func (s *solver) mineCountMatters() bool {
	fewest, most := s.interiorMines()
	return fewest <= 0 || most >= s.interiorCells()
}

// settleByMineCount settles the cells that are the same in every arrangement whose
// remaining mines fit in the interior. It reports false if there are too many to count.
func (s *solver) settleByMineCount() (complete bool) {
	// Only whether a thing is possible matters here, so any weight above zero will do.
	sameWeight := func(int) float64 { return 1 }

	return s.weigh(sameWeight, func(at spot, weights cellWeights) {
		if weights[asMine] == 0 {
			s.settle(at, safe)
		} else if weights[asSafe] == 0 {
			s.settle(at, mined)
		}
	})
}
