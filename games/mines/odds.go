package mines

import (
	"math"
	"slices"
)

// The limits past which weigh gives up.
const (
	maxTableSize     = 2_000_000
	maxFrontierCells = 1000 // A float64 can still count 2^1000 arrangements.
)

// cellWeights holds, for each choice, the total weight of the arrangements that make it for one cell.
type cellWeights [choices]float64

// weigh calls report with the weights of every unknown cell. An arrangement that leaves n mines
// for the interior weighs weightOf(n), or nothing if they do not fit there. It must follow
// settleForcedCells, and returns false if the graph is too large.
//
// It never lists the arrangements. Those that take one step of the graph are all the paths up to
// that step, each joined to all the paths after it. So one pass counts paths from the first node,
// a second sums weights from the last node, and their product is the weight of the step.
func (s *solver) weigh(weightOf func(interiorMines int) float64, report func(spot, cellWeights)) bool {
	g := &s.graph
	rowLength := min(s.unknownMines, int(g.nodes[firstNode].mostMines)) + 1
	tableSize := len(g.nodes) * rowLength
	if tableSize > maxTableSize || len(g.frontier) > maxFrontierCells {
		return false
	}
	s.work += tableSize
	g.pathTable = zeroed(g.pathTable, tableSize)
	table := pathTable{entries: g.pathTable, rowLength: rowLength}

	g.countPaths(table)
	interiorWeights := s.weighLastNode(table, weightOf)
	for layer, cell := range slices.Backward(g.frontier) {
		report(cell, g.weighLayer(table, layer))
	}

	for at := range spot(len(s.known)) {
		if s.known[at].fact == unknown && !g.notes[at].listed {
			report(at, interiorWeights)
		}
	}
	return true
}

// pathTable has a row for each node, with an entry for each number of mines placed before that node.
// After the first pass, an entry is the number of paths that arrive with so many mines. The second
// pass replaces it with the total weight of the ways in which one such path can finish.
type pathTable struct {
	entries   []float64
	rowLength int
}

func (t pathTable) row(id nodeID) []float64 {
	start := int(id) * t.rowLength
	return t.entries[start : start+t.rowLength]
}

// countPaths is the first pass. Each node adds its counts to the nodes that it leads to.
func (g *graph) countPaths(table pathTable) {
	table.row(firstNode)[0] = 1
	for id := range nodeID(len(g.nodes)) {
		from := table.row(id)
		for added, next := range g.nodes[id].next {
			if !g.leadsToEnd(next) {
				continue
			}
			to := table.row(next)
			for placed := range table.rowLength - added {
				to[placed+added] += from[placed]
			}
		}
	}
}

// weighLastNode begins the second pass, where each path is a whole arrangement.
// It returns the weights of an interior cell, which are the same for all of them.
func (s *solver) weighLastNode(table pathTable, weightOf func(interiorMines int) float64) cellWeights {
	var interior cellWeights
	row := table.row(nodeID(len(s.graph.nodes) - 1))
	for placed, paths := range row {
		minesLeft := s.unknownMines - placed
		safeLeft := s.interiorCells() - minesLeft
		if paths == 0 || safeLeft < 0 {
			row[placed] = 0
			continue
		}

		weight := weightOf(minesLeft)
		row[placed] = weight
		interior[asMine] += paths * weight * float64(minesLeft)
		interior[asSafe] += paths * weight * float64(safeLeft)
	}
	return interior
}

// weighLayer takes the second pass back through one layer, and returns the weights of the layer's cell.
func (g *graph) weighLayer(table pathTable, layer int) cellWeights {
	var weights cellWeights
	for id := g.layerStarts[layer]; id < g.layerStarts[layer+1]; id++ {
		row := table.row(id)
		for placed, paths := range row {
			if paths == 0 {
				continue
			}

			var weightFromHere float64
			for added, next := range g.nodes[id].next {
				if next == noWayOn || placed+added >= table.rowLength {
					continue
				}
				weightFromNext := table.row(next)[placed+added]
				weightFromHere += weightFromNext
				weights[added] += paths * weightFromNext
			}
			row[placed] = weightFromHere
		}
	}
	return weights
}

// odds returns each cell's chance of holding a mine, or false if there is too much to count.
// It must follow a complete solve at depth byCount.
func (s *solver) odds() ([]float64, bool) {
	bySpot := make([]float64, len(s.known))
	for at, known := range s.known {
		if known.fact == mined {
			bySpot[at] = 1
		}
	}

	if s.unknownCells > 0 {
		counted := s.weigh(s.interiorLayouts(), func(at spot, weights cellWeights) {
			bySpot[at] = weights[asMine] / (weights[asSafe] + weights[asMine])
		})
		// Weights too large or too small for a float64 show up as NaN.
		if !counted || slices.ContainsFunc(bySpot, math.IsNaN) {
			return nil, false
		}
	}

	byCell := make([]float64, s.grid.level.cells())
	for c := range s.grid.level.cells() {
		byCell[c] = bySpot[s.grid.spotOf(c)]
	}
	return byCell, true
}

// interiorLayouts returns a function that says in how many ways some mines can lie in the interior.
// The more ways an arrangement leaves, the likelier it is. The true numbers would overflow, and
// only their ratios matter, so each is given as a fraction of the largest.
func (s *solver) interiorLayouts() func(mines int) float64 {
	cells := s.interiorCells()

	// The number is cells! / (mines! * (cells-mines)!), and the cells! cancels out of every ratio.
	logLayouts := func(mines int) float64 {
		return -logFactorial(mines) - logFactorial(cells-mines)
	}

	// It is largest when the interior is as near to half full as it can be.
	fewest, most := s.interiorMines()
	logLargest := logLayouts(min(max(cells/2, fewest), most))

	return func(mines int) float64 { return math.Exp(logLayouts(mines) - logLargest) }
}

func logFactorial(n int) float64 {
	logarithm, _ := math.Lgamma(float64(n + 1))
	return logarithm
}
