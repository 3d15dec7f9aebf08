package mines

import (
	"math/bits"
	"slices"
)

// The pair rule compares two clues that share unknown neighbours:
//
//	a b c d    The 2 touches a, b and c. The 1 touches b, c and d.
//	  2 1      The shared cells, b and c, hold one mine at most, because of the 1.
//	           So the 2's other mine is a. One of b and c is a mine too, so d is safe.
//
// In general, suppose that one clue lacks n more mines than the other, and has just n unknown
// neighbours that the other does not touch. Then those are all mines, and the unknown
// neighbours that only the other touches are all safe.

// applyPairs tries the pair rule on the active clues, and stops at the first that it works on.
// If it reports false, activeClues holds only clues that have unknown neighbours.
func (s *solver) applyPairs() (progress bool) {
	for i, at := range slices.Backward(s.activeClues) {
		s.work++
		clue := &s.known[at]

		// A clue with no unknown neighbours is of no more use, so it leaves the list.
		if clue.unknowns == 0 {
			last := len(s.activeClues) - 1
			s.activeClues[i] = s.activeClues[last]
			s.activeClues = s.activeClues[:last]
			continue
		}
		// A pair can only give something new once one of its clues has changed.
		if clue.unknowns == clue.lastCompared {
			continue
		}

		if s.compareWithNearbyClues(at) {
			return true
		}
		clue.lastCompared = clue.unknowns
	}
	return false
}

// pairReach is how far apart two clues can be and still share a neighbour.
const pairReach = 2

func (s *solver) compareWithNearbyClues(at spot) (progress bool) {
	clue := s.known[at]
	aroundClue := windowOf(clue.unknowns, 0, 0)

	for down := -pairReach; down <= pairReach; down++ {
		for right := -pairReach; right <= pairReach; right++ {
			other := &s.known[at+spot(down)*s.grid.rowStep+spot(right)]
			if !other.isActiveClue() {
				continue
			}

			aroundOther := windowOf(other.unknowns, down, right)
			onlyClue := aroundClue &^ aroundOther
			onlyOther := aroundOther &^ aroundClue
			if onlyClue == 0 && onlyOther == 0 {
				continue
			}

			extraMines := int(clue.missing - other.missing)
			if extraMines == onlyClue.count() {
				s.settleWindow(at, onlyClue, mined)
				s.settleWindow(at, onlyOther, safe)
				return true
			}
			if -extraMines == onlyOther.count() {
				s.settleWindow(at, onlyOther, mined)
				s.settleWindow(at, onlyClue, safe)
				return true
			}
		}
	}
	return false
}

// window is a set of the spots near one clue, as an 8 by 8 square of bits in reading order.
// With the neighbours of two clues in the same window, one operation finds the difference.
type window uint64

const (
	windowSide   = 8
	windowCentre = pairReach + 1 // the row and the column of the clue itself
)

func (w window) count() int { return bits.OnesCount64(uint64(w)) }

// windowOf places the neighbours of a spot that lies so far down and right of the window's centre.
func windowOf(set neighbourSet, down, right int) window {
	// The set's bits are in reading order: three above, the left, the right, and three below.
	above := window(set & 0b111)
	toLeft := window((set >> 3) & 1)
	toRight := window((set >> 4) & 1)
	below := window(set >> 5)
	beside := toLeft | (toRight << 2)
	square := above | (beside << windowSide) | (below << (2 * windowSide))

	top := windowCentre + down - 1
	left := windowCentre + right - 1
	return square << (top*windowSide + left)
}

func (s *solver) settleWindow(centre spot, spots window, proved fact) {
	for spots != 0 {
		bit := bits.TrailingZeros64(uint64(spots))
		spots &^= 1 << bit

		down := spot(bit/windowSide - windowCentre)
		right := spot(bit%windowSide - windowCentre)
		s.settle(centre+down*s.grid.rowStep+right, proved)
	}
}
