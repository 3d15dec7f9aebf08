package mines

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"play.example/warren/games"
)

// board is a no-guess field with its start cell or, under classic rules, an
// order of the cells that becomes a field at the first open.
type board struct {
	level level
	seed  games.Seed
	field *field
	start Cell
	order []Cell
}

func shuffledCells(l level, rng *games.Rand) []Cell {
	order := make([]Cell, l.cells())
	for i := range order {
		j := rng.IntN(i + 1)
		order[i], order[j] = order[j], Cell(i)
	}
	return order
}

// lay puts the mines on the first cells of the order that are clear of the first
// open. Only a board too full for that gets mines beside it.
func (b *board) lay(first Cell) *field {
	order := slices.Clone(b.order)
	slices.SortStableFunc(order, func(x, y Cell) int {
		return min(b.level.distance(y, first), 2) - min(b.level.distance(x, first), 2)
	})
	mine := make([]bool, len(order))
	for _, c := range order[:b.level.mines] {
		mine[c] = true
	}
	return newField(b.level, mine)
}

var errClassicPrint = errors.New("a classic board has no mines until its first open")

func (b *board) rows() []string {
	rows := make([]string, b.level.height)
	for y := range rows {
		row := []byte(strings.Repeat(".", b.level.width))
		for x := range row {
			if b.field.mine[y*b.level.width+x] {
				row[x] = '*'
			}
		}
		rows[y] = string(row)
	}
	return rows
}

// Print draws mines as '*', and if solved the numbers too.
func (b *board) Print(solved bool) string {
	if b.field == nil {
		return errClassicPrint.Error() + "\n"
	}
	text := []byte(strings.Join(b.rows(), "\n"))
	for c := range b.level.cells() {
		if row, _ := b.level.place(c); solved && !b.field.mine[c] {
			text[int(c)+row] = b.field.number[c].letter()
		}
	}
	row, col := b.level.place(b.start)
	return fmt.Sprintf("%s\n%d mines, 3BV %d, start at row %d col %d\n", text, b.level.mines, b.field.bbbv, row, col)
}

// MarshalJSON gives the output of "mines print --json".
func (b *board) MarshalJSON() ([]byte, error) {
	if b.field == nil {
		return nil, errClassicPrint
	}
	type place struct {
		Row int `json:"row"`
		Col int `json:"col"`
	}
	row, col := b.level.place(b.start)
	return json.Marshal(struct {
		Seed   games.Seed `json:"seed"`
		Width  int        `json:"width"`
		Height int        `json:"height"`
		Mines  int        `json:"mines"`
		Rows   []string   `json:"rows"`
		Start  place      `json:"start"`
		BBBV   int        `json:"bbbv"`
	}{b.seed, b.level.width, b.level.height, b.level.mines, b.rows(), place{row, col}, b.field.bbbv})
}

// Cells implements games.Sized.
func (b *board) Cells() int { return int(b.level.cells()) }

// Concealed implements games.Concealable.
func (b *board) Concealed() games.Board {
	concealed := *b
	concealed.seed = ""
	return &concealed
}
