package maze

import (
	"encoding/json"
	"slices"
	"strings"

	"play.example/warren/games"
)

// tiles is a maze in characters. Cells lie on the odd rows and columns, and the
// tile between two cells is their wall or their passage.
type tiles struct {
	maze *Maze
	rows [][]byte
}

func (m *Maze) tilesOf(tile byte) tiles {
	t := tiles{maze: m, rows: make([][]byte, 2*m.height+1)}
	for y := range t.rows {
		t.rows[y] = slices.Repeat([]byte{tile}, 2*m.width+1)
	}
	return t
}

func (t tiles) drawCell(c Cell, tile byte) {
	row, col := t.maze.rowAndCol(c)
	t.rows[2*row+1][2*col+1] = tile
}

// drawStep draws a cell, and a passage that leaves it.
func (t tiles) drawStep(c Cell, d Dir, tile byte) {
	t.drawCell(c, tile)
	row, col := t.maze.rowAndCol(c)
	nextRow, nextCol := t.maze.rowAndCol(t.maze.Next(c, d))
	t.rows[row+nextRow+1][col+nextCol+1] = tile
}

func (t tiles) strings() []string {
	rows := make([]string, len(t.rows))
	for y, row := range t.rows {
		rows[y] = string(row)
	}
	return rows
}

// ground draws the walls and passages that a racer has seen, with '?' for the rest.
func (p *Play) ground() tiles {
	m := p.maze
	t := m.tilesOf('?')
	for c, ways := range m.passages {
		if !p.Sees(Cell(c)) {
			continue
		}
		row, col := m.rowAndCol(Cell(c))
		for _, around := range t.rows[2*row:][:3] {
			copy(around[2*col:], "###")
		}
		for d := range ways.all() {
			t.drawStep(Cell(c), d, ' ')
		}
	}
	return t
}

// drawLandmarks draws the start, the carrots that are left and the exit, which fog does not hide.
func (p *Play) drawLandmarks(t tiles) {
	for k := range p.left.all() {
		t.drawCell(p.maze.carrots[k].cell, 'C')
	}
	t.drawCell(StartCell, 'S')
	t.drawCell(p.maze.Exit(), 'E')
}

// rows draws the whole maze, without its fog.
func (m *Maze) rows(withRoute bool) []string {
	fogless := *m
	fogless.fog = false
	p := fogless.Start(games.Solo).(*Play)

	t := p.ground()
	if withRoute {
		for c, d := range m.route() {
			t.drawStep(c, d, '.')
		}
	}
	p.drawLandmarks(t)
	return t.strings()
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
