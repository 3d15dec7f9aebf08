package maze

import (
	"encoding/json"
	"math/bits"
	"strings"

	"play.example/warren/games"
)

// Dir is a direction.
type Dir uint8

// The directions. Opposites differ in the lowest bit.
const (
	Up Dir = iota
	Down
	Left
	Right
)

func (d Dir) opposite() Dir { return d ^ 1 }

func (d Dir) String() string { return "UDLR"[d : d+1] }

// Cell numbers the cells row by row. The start is 0 and the exit is the last.
type Cell int

// dirs is a set of directions.
type dirs uint8

func (s dirs) has(d Dir) bool     { return s&(1<<d) != 0 }
func (s dirs) without(d Dir) dirs { return s &^ (1 << d) }
func (s dirs) count() int         { return bits.OnesCount8(uint8(s)) }
func (s dirs) first() Dir         { return Dir(bits.TrailingZeros8(uint8(s))) }
func (s dirs) pick(r *games.Rand) Dir {
	if n := s.count(); n > 1 {
		for range r.IntN(n) {
			s &= s - 1
		}
	}
	return s.first()
}

// Maze is a dealt maze.
type Maze struct {
	width, height int
	seed          games.Seed
	fog           bool
	offsets       [4]Cell

	inside   []dirs   // where a cell has neighbours
	passages []dirs   // where it has no wall
	onward   []Dir    // its first step towards the exit
	distance []uint16 // its steps to the exit
	scratch  []Cell   // only while dealing
}

func newMaze(w, h int) *Maze {
	m := &Maze{
		width: w, height: h, offsets: [4]Cell{Cell(-w), Cell(w), -1, 1},
		inside: make([]dirs, w*h), passages: make([]dirs, w*h),
		onward: make([]Dir, w*h), distance: make([]uint16, w*h), scratch: make([]Cell, 0, w*h),
	}
	for c := range m.inside {
		x, y := c%w, c/w
		for d, ok := range [4]bool{y > 0, y < h-1, x > 0, x < w-1} {
			if ok {
				m.inside[c] |= 1 << d
			}
		}
	}
	return m
}

// Size returns the width and height in cells.
func (m *Maze) Size() (width, height int) { return m.width, m.height }

// Open reports whether a passage leaves c in direction d.
func (m *Maze) Open(c Cell, d Dir) bool { return m.passages[c].has(d) }

// Next returns the neighbour of c in direction d.
func (m *Maze) Next(c Cell, d Dir) Cell { return c + m.offsets[d] }

// Exit returns the cell to reach.
func (m *Maze) Exit() Cell { return Cell(len(m.passages) - 1) }

// Solution returns the shortest route from the start to the exit.
func (m *Maze) Solution() []Dir {
	route := make([]Dir, 0, m.distance[0])
	for c := Cell(0); c != m.Exit(); c = m.Next(c, m.onward[c]) {
		route = append(route, m.onward[c])
	}
	return route
}

// survey fills in onward and distance, and leaves the cells in scratch in order
// of distance.
func (m *Maze) survey() {
	order := m.scratch[:1]
	order[0] = m.Exit()
	m.distance[m.Exit()], m.onward[m.Exit()] = 0, Down
	for i := 0; i < len(order); i++ {
		c := order[i]
		for ways := m.passages[c].without(m.onward[c]); ways != 0; ways &= ways - 1 {
			d := ways.first()
			n := m.Next(c, d)
			m.onward[n], m.distance[n] = d.opposite(), m.distance[c]+1
			order = append(order, n)
		}
	}
	m.scratch = order
}

// backward returns the first step from c towards the start.
func (m *Maze) backward(c Cell) Dir {
	for on := Cell(0); on != m.Exit(); on = m.Next(on, m.onward[on]) {
		if m.Next(on, m.onward[on]) == c {
			return m.onward[on].opposite()
		}
	}
	return m.onward[c] // in a side branch, the way on is also the way back
}

func (m *Maze) tiles(solved bool) []string {
	tiles := make([][]byte, 2*m.height+1)
	for y := range tiles {
		tiles[y] = []byte(strings.Repeat("#", 2*m.width+1))
	}
	set := func(c Cell, d Dir, tile byte) {
		n := m.Next(c, d)
		x, y, nx, ny := int(c)%m.width, int(c)/m.width, int(n)%m.width, int(n)/m.width
		tiles[2*y+1][2*x+1], tiles[y+ny+1][x+nx+1] = tile, tile
	}
	for c := range m.Exit() {
		set(c, m.onward[c], ' ')
	}
	for c := Cell(0); solved && c != m.Exit(); c = m.Next(c, m.onward[c]) {
		set(c, m.onward[c], '.')
	}
	tiles[1][1], tiles[2*m.height-1][2*m.width-1] = 'S', 'E'
	rows := make([]string, len(tiles))
	for y, row := range tiles {
		rows[y] = string(row)
	}
	return rows
}

// Print draws walls as '#' and, if solved, the route as '.'.
func (m *Maze) Print(solved bool) string { return strings.Join(m.tiles(solved), "\n") + "\n" }

// MarshalJSON gives the output of "maze print --json".
func (m *Maze) MarshalJSON() ([]byte, error) {
	var solution strings.Builder
	for _, d := range m.Solution() {
		solution.WriteString(d.String())
	}
	return json.Marshal(struct {
		Seed     games.Seed `json:"seed"`
		Width    int        `json:"width"`
		Height   int        `json:"height"`
		Rows     []string   `json:"rows"`
		Solution string     `json:"solution"`
	}{m.seed, m.width, m.height, m.tiles(false), solution.String()})
}

// Cells implements games.Sized.
func (m *Maze) Cells() int { return m.width * m.height }

// Concealed implements games.Concealable.
func (m *Maze) Concealed() games.Board {
	concealed := *m
	concealed.seed = ""
	return &concealed
}
