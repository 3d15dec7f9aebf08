package mines

import "slices"

// maxRepairPasses is how often one layout is played before a fresh one is tried.
const maxRepairPasses = 60

// repair turns the layout into one that needs no guess, by moving mines wherever the solver
// is stuck. Moving a mine changes numbers that earlier steps relied on, so the layout is
// accepted only when the solver clears it from the start with no change.
func (g *generator) repair() bool {
	for range maxRepairPasses {
		if g.solveFromStart(byPairs) {
			return true
		}

		g.finishPassByMovingMines()
		if g.solver.work >= repairBudget {
			return false
		}
	}
	return false
}

// finishPassByMovingMines moves mines each time the solver is stuck, and lets it resume. It stops
// when the layout is cleared, or when moving a mine has made one of the solver's facts untrue.
func (g *generator) finishPassByMovingMines() {
	for g.solver.work < repairBudget {
		if len(g.solver.activeClues) == 0 {
			g.openWall()
			return
		}
		if !g.makeClueDecisive() {
			return
		}
		if g.resumeSolving(byPairs) {
			return
		}
	}
}

// openWall is for unknown cells that no clue touches, because mines wall them in. It moves one of those mines.
func (g *generator) openWall() {
	inWall := g.findSpot(func(at spot) bool {
		known := g.solver.known[at]
		return g.mine[at] && known.fact == mined && known.unknowns != 0
	})
	if inWall != noSpot {
		const wantMine = false
		g.setByTrading([]spot{inWall}, wantMine)
	}
}

// makeClueDecisive picks a clue, and makes its unknown neighbours all safe or all mines.
// It reports whether all that the solver knows is still true.
func (g *generator) makeClueDecisive() (factsHold bool) {
	s := g.solver
	clue := s.activeClues[g.rng.IntN(len(s.activeClues))]
	neighbours := slices.Collect(g.grid.spotsIn(s.known[clue].unknowns, clue))

	// The chance of choosing mines is their share of the unknown cells, which keeps that share steady.
	wantMine := g.rng.IntN(s.unknownCells) < s.unknownMines
	return g.setByTrading(neighbours, wantMine)
}

// setByTrading makes the spots all mines or all safe. Each one that has to change trades with a
// spot elsewhere, so the number of mines stays the same. It trades with unknown spots while
// there are any that suit, and reports whether those were enough.
func (g *generator) setByTrading(spots []spot, wantMine bool) (factsHold bool) {
	suits := func(at spot) bool { return g.mine[at] == wantMine }
	suitsAndIsUnknown := func(at spot) bool { return suits(at) && g.solver.known[at].fact == unknown }

	// The spots must not trade with each other.
	for _, at := range spots {
		g.reserved[at] = true
	}

	factsHold = true
	for _, at := range spots {
		if g.mine[at] == wantMine {
			continue
		}

		partner := g.findSpot(suitsAndIsUnknown)
		if partner == noSpot {
			factsHold = false
			partner = g.findSpot(suits)
		}
		if partner != noSpot {
			g.toggleMine(at)
			g.toggleMine(partner)
		}
	}

	for _, at := range spots {
		g.reserved[at] = false
	}
	return factsHold
}

// findSpot returns a spot that suits and is not reserved, or noSpot.
// It searches from a random place in the shuffled order, and wraps round.
func (g *generator) findSpot(suits func(spot) bool) spot {
	first := g.rng.IntN(len(g.shuffled))
	for _, part := range [][]spot{g.shuffled[first:], g.shuffled[:first]} {
		for _, at := range part {
			g.solver.work++
			if !g.reserved[at] && suits(at) {
				return at
			}
		}
	}
	return noSpot
}

// toggleMine adds or removes a mine, and gives the solver the new numbers around it.
func (g *generator) toggleMine(at spot) {
	change := int8(1)
	if g.mine[at] {
		change = -1
	}
	g.mine[at] = !g.mine[at]

	s := g.solver
	for _, step := range &g.grid.neighbours {
		neighbour := &s.known[at+step]
		neighbour.missing += change
		neighbour.lastCompared = 0 // The pair rule must look at the new number.
		if neighbour.isDecisive() {
			s.decisiveClues = append(s.decisiveClues, at+step)
		}
	}
}
