package mines

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"play.example/warren/games"
)

var errClassicPrint = errors.New("a classic board has no mines until its first open")

// draw returns a row of letters for each row of cells.
func (l level) draw(faceAt func(Cell) Face) []string {
	rows := make([]string, l.height)
	letters := make([]byte, l.width)
	for row := range rows {
		for col := range letters {
			letters[col] = faceAt(l.cellAt(row, col)).letter()
		}
		rows[row] = string(letters)
	}
	return rows
}

// rows draws mines as '*', and the other cells as '.' or as their numbers.
func (f *field) rows(withNumbers bool) []string {
	return f.level.draw(func(c Cell) Face {
		switch {
		case f.mine[c]:
			return Blown
		case withNumbers:
			return f.number[c]
		}
		return 0
	})
}

// Print draws mines as '*', and if solved the numbers too.
func (b *board) Print(solved bool) string {
	if b.field == nil {
		return errClassicPrint.Error() + "\n"
	}

	picture := strings.Join(b.field.rows(solved), "\n")
	row, col := b.level.rowAndCol(b.start)
	return fmt.Sprintf("%s\n%d mines, 3BV %d, start at row %d col %d\n", picture, b.level.mines, b.field.bbbv, row, col)
}

type boardJSON struct {
	Seed   games.Seed  `json:"seed"`
	Width  int         `json:"width"`
	Height int         `json:"height"`
	Mines  int         `json:"mines"`
	Rows   []string    `json:"rows"`
	Start  games.Place `json:"start"`
	BBBV   int         `json:"bbbv"`
}

// MarshalJSON gives the output of "mines print --json".
func (b *board) MarshalJSON() ([]byte, error) {
	if b.field == nil {
		return nil, errClassicPrint
	}

	row, col := b.level.rowAndCol(b.start)
	return json.Marshal(boardJSON{
		Seed:   b.seed,
		Width:  b.level.width,
		Height: b.level.height,
		Mines:  b.level.mines,
		Rows:   b.field.rows(false),
		Start:  games.Place{Row: row, Col: col},
		BBBV:   b.field.bbbv,
	})
}
