package mines

import (
	"cmp"
	"slices"
)

// finding is the result of a search for safe cells.
type finding struct {
	safeCells []Cell // closed cells that are proved safe
	depth     depth  // how deep the solver had to go
	complete  bool   // If it is false, the solver gave up, and may have missed some.
}

// findSafeCells returns the safe cells that the simplest possible reasoning finds.
func (s *solver) findSafeCells(faces []Face) finding {
	s.load(faces, everyCell)

	var found finding
	for deepest := bySingles; deepest <= byCount; deepest++ {
		found.depth = deepest
		found.complete = s.solve(deepest)
		for c := range s.grid.level.cells() {
			if !faces[c].isNumber() && s.factAt(c) == safe {
				found.safeCells = append(found.safeCells, c)
			}
		}
		if len(found.safeCells) > 0 {
			break
		}
	}
	return found
}

// proofBudget limits the work of shortening a proof. A longer proof is still true.
const proofBudget = 1_000_000

// shortProof returns a small set of numbers that prove target safe. It begins with all the
// clues and leaves out every group that the proof can do without, in ever smaller groups.
func (s *solver) shortProof(faces []Face, target Cell, deepest depth) []Cell {
	proof := s.cluesFarthestFirst(faces, target)
	leftOut := make([]bool, len(faces))
	setLeftOut := func(group []Cell, out bool) {
		for _, c := range group {
			leftOut[c] = out
		}
	}

	s.work = 0
	for groupSize := len(proof); groupSize > 0; groupSize /= 2 {
		for group := range slices.Chunk(proof, groupSize) {
			if s.work > proofBudget {
				break
			}

			setLeftOut(group, true)
			s.load(faces, func(c Cell) bool { return !leftOut[c] })
			s.solve(deepest)
			if s.factAt(target) != safe {
				setLeftOut(group, false)
			}
		}
		proof = slices.DeleteFunc(proof, func(c Cell) bool { return leftOut[c] })
	}
	return proof
}

// cluesFarthestFirst lists the clues in the order in which a proof tries to do without them.
func (s *solver) cluesFarthestFirst(faces []Face, target Cell) []Cell {
	l := s.grid.level
	s.load(faces, everyCell)

	var clues []Cell
	for c := range l.cells() {
		if s.known[s.grid.spotOf(c)].isClue {
			clues = append(clues, c)
		}
	}
	slices.SortStableFunc(clues, func(a, b Cell) int {
		return cmp.Compare(l.distance(b, target), l.distance(a, target))
	})
	return clues
}
