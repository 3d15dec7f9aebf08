package maze

import (
	"math/bits"
	"strings"
)

// cellSet is a set of cells, with one bit for each. It never changes, so Plays can share it.
type cellSet string

const cellsPerByte = 8

func newCellSet(cells int) cellSet { return cellSet(strings.Repeat("\x00", cells/cellsPerByte+1)) }

func (s cellSet) has(c Cell) bool { return s[c/cellsPerByte]&bitOf(c) != 0 }

// with returns the set with c added. It makes a copy only if c is new.
func (s cellSet) with(c Cell) cellSet {
	if s.has(c) {
		return s
	}
	i := c / cellsPerByte
	return s[:i] + cellSet([]byte{s[i] | bitOf(c)}) + s[i+1:]
}

// differences calls note for each cell that is in only one of two sets of one maze.
func (s cellSet) differences(other cellSet, note func(Cell)) {
	if s == other {
		return
	}
	for i := range len(s) {
		for rest := s[i] ^ other[i]; rest != 0; rest &= rest - 1 {
			note(Cell(i*cellsPerByte + bits.TrailingZeros8(rest)))
		}
	}
}

func bitOf(c Cell) byte { return 1 << (c % cellsPerByte) }
