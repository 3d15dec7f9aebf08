package maze

import (
	"math/bits"
	"slices"
)

// cellSet is a set of cells, with one bit for each. It never changes, so Plays can share it.
type cellSet []uint64

const cellsPerWord = 64

func newCellSet(cells int) cellSet { return make(cellSet, cells/cellsPerWord+1) }

func (s cellSet) has(c Cell) bool { return s[c/cellsPerWord]&bitOf(c) != 0 }

// with returns the set with c added. It makes a copy only if c is new.
func (s cellSet) with(c Cell) cellSet {
	if s.has(c) {
		return s
	}

	grown := slices.Clone(s)
	grown[c/cellsPerWord] |= bitOf(c)
	return grown
}

// differences calls note for each cell that is in only one of two sets of one maze.
func (s cellSet) differences(other cellSet, note func(Cell)) {
	for i, word := range s {
		for rest := word ^ other[i]; rest != 0; rest &= rest - 1 {
			note(Cell(i*cellsPerWord + bits.TrailingZeros64(rest)))
		}
	}
}

func bitOf(c Cell) uint64 { return 1 << (c % cellsPerWord) }
