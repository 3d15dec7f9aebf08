package mines

import (
	"cmp"
	"slices"

	"play.example/warren/games"
)

// board is a dealt game. A no-guess board has a field and a start. A classic one has neither,
// because its first open must be safe wherever it is; it has an order in which cells get mines.
type board struct {
	level     level
	seed      games.Seed
	field     *field
	start     Cell
	mineOrder []Cell
}

func shuffledCells(l level, rng *games.Rand) []Cell {
	order := make([]Cell, l.cells())
	for c := range l.cells() {
		// Each cell takes a random place, and the cell that was there moves to the end.
		place := rng.IntN(int(c) + 1)
		order[c] = order[place]
		order[place] = c
	}
	return order
}

// classicField puts the mines on the first cells of the order that do not touch the first open.
// Only a board too full for that gets mines beside it.
func (b *board) classicField(firstOpen Cell) *field {
	// The clearance is 0 for the first open, 1 for its neighbours, and 2 for all other cells.
	clearance := func(c Cell) int { return min(b.level.distance(c, firstOpen), 2) }

	// The greatest clearance comes first, and equal cells keep their random order.
	order := slices.Clone(b.mineOrder)
	slices.SortStableFunc(order, func(x, y Cell) int { return cmp.Compare(clearance(y), clearance(x)) })

	mine := make([]bool, len(order))
	for _, c := range order[:b.level.mines] {
		mine[c] = true
	}
	return newField(b.level, mine)
}

// Cells implements games.Sized.
func (b *board) Cells() int { return int(b.level.cells()) }

// Concealed implements games.Concealable.
func (b *board) Concealed() games.Board {
	concealed := *b
	concealed.seed = ""
	return &concealed
}
