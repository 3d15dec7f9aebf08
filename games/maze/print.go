package maze

import (
	"encoding/json"
	"slices"
	"strings"

	"play.example/warren/games"
)

// rows draws the maze in tiles. Cells lie on the odd rows and columns, and the
// tile between two cells is their wall or their passage.
func (m *Maze) rows(withRoute bool) []string {
	tiles := make([][]byte, 2*m.height+1)
	for y := range tiles {
		tiles[y] = slices.Repeat([]byte{'#'}, 2*m.width+1)
	}

	drawCell := func(c Cell, tile byte) {
		row, col := m.rowAndCol(c)
		tiles[2*row+1][2*col+1] = tile
	}
	drawStep := func(c Cell, d Dir, tile byte) {
		drawCell(c, tile)
		row, col := m.rowAndCol(c)
		nextRow, nextCol := m.rowAndCol(m.Next(c, d))
		tiles[row+nextRow+1][col+nextCol+1] = tile
	}

	for c, ways := range m.passages {
		for d := range ways.all() {
			drawStep(Cell(c), d, ' ')
		}
	}
	if withRoute {
		for c, d := range m.route() {
			drawStep(c, d, '.')
		}
	}
	for _, c := range m.carrots {
		drawCell(c.cell, 'C')
	}
	drawCell(StartCell, 'S')
	drawCell(m.Exit(), 'E')

	rows := make([]string, len(tiles))
	for y, row := range tiles {
		rows[y] = string(row)
	}
	return rows
}

// Print draws walls as '#', carrots as 'C' and, if solved, the route as '.'.
func (m *Maze) Print(solved bool) string { return strings.Join(m.rows(solved), "\n") + "\n" }

type mazeJSON struct {
	Seed     games.Seed `json:"seed"`
	Width    int        `json:"width"`
	Height   int        `json:"height"`
	Rows     []string   `json:"rows"`
	Solution string     `json:"solution"`
}

// MarshalJSON gives the output of "maze print --json".
func (m *Maze) MarshalJSON() ([]byte, error) {
	var solution strings.Builder
	for _, d := range m.route() {
		solution.WriteString(d.String())
	}

	return json.Marshal(mazeJSON{
		Seed:     m.seed,
		Width:    m.width,
		Height:   m.height,
		Rows:     m.rows(false),
		Solution: solution.String(),
	})
}
