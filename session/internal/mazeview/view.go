// Package mazeview draws mazes and turns keys into steps and runs.
//
// A cell is two columns wide and a wall one, so that a medium maze fits 80x24.
package mazeview

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/session/internal/ui"
)

const (
	floorInk byte = iota
	wallInk
	fogInk
	routeInk
	exitInk
	selfInk
	firstHue
)

// Floor, wall and fog share a foreground, which makes their rows shorter.
var inks = [ui.Palettes][]ui.Ink{
	ui.Rich: {
		{Fg: "38;5;246", Bg: "48;5;233"}, {Fg: "38;5;246", Bg: "48;5;95"}, {Fg: "38;5;246", Bg: "48;5;237"},
		{Fg: "38;5;157", Bg: "48;5;22"}, {Fg: "38;5;16", Bg: "48;5;84"}, {Fg: "38;5;16", Bg: "48;5;220"},
	},
	ui.Contrast: {
		{Fg: "38;5;231", Bg: "48;5;16"}, {Fg: "38;5;231", Bg: "48;5;250"}, {Fg: "38;5;231", Bg: "48;5;18"},
		{Fg: "38;5;46", Bg: "48;5;16"}, {Fg: "38;5;16", Bg: "48;5;46"}, {Fg: "38;5;16", Bg: "48;5;226"},
	},
	ui.Basic: {
		{Fg: "37", Bg: "40"}, {Fg: "37", Bg: "44"}, {Fg: "37", Bg: "100"},
		{Fg: "92", Bg: "40"}, {Fg: "30", Bg: "102"}, {Fg: "30", Bg: "103"},
	},
	ui.Plain: {{}, {}, {}, {}, {}, {Fg: "7"}},
}

type view struct {
	visit  *ui.Visit
	inks   []ui.Ink
	canvas ui.Canvas
	pan    image.Point // how far the player has looked around since the run ended
}

// New returns a view for one run.
func New(v *ui.Visit) ui.BoardView {
	return &view{visit: v, inks: slices.Concat(inks[v.Theme.Palette], v.Theme.Hues)}
}

var directions = map[image.Point]maze.Dir{{Y: -1}: maze.Up, {Y: 1}: maze.Down, {X: -1}: maze.Left, {X: 1}: maze.Right}

func (v *view) Input(msg tea.Msg, s ui.Scene) (games.Move, bool) {
	step, shift := ui.Direction(msg)
	d, moves := directions[step]
	switch {
	case !s.Live:
		v.pan = v.pan.Add(image.Pt(12*step.X, 4*step.Y))
	case moves && shift != v.visit.Settings.Run:
		return maze.Run(d), true
	case moves:
		return maze.Step(d), true
	case ui.KeyName(msg) == "backspace":
		return maze.Back, true
	case ui.KeyName(msg) == "tab":
		v.visit.Settings.Run = !v.visit.Settings.Run
	}
	return 0, false
}

func (v *view) Keys(ui.Scene) []ui.Key {
	if v.visit.Settings.Run {
		return []ui.Key{{Name: "arrows", Does: "run"}, {Name: "shift", Does: "step"}, {Name: "tab", Does: "swap"}, {Name: "bksp", Does: "undo"}}
	}
	return []ui.Key{{Name: "arrows", Does: "step"}, {Name: "shift", Does: "run"}, {Name: "tab", Does: "swap"}, {Name: "bksp", Does: "undo"}}
}

func (*view) Help() ui.Help {
	return ui.Help{
		About: "You are @. Reach the exit, [], at the bottom right. Rivals are letters, and nobody collides. " +
			"Everyone's top speed is 20 cells a second.",
		Keys: []ui.Key{
			{Name: "arrows", Does: "step one cell; so do WASD and hjkl"},
			{Name: "shift", Does: "with a direction: run to the next junction"},
			{Name: "tab", Does: "swap stepping and running"},
			{Name: "bksp", Does: "run back one junction"},
		},
	}
}

func corner(m *maze.Maze, c maze.Cell) image.Point {
	w, _ := m.Size()
	return image.Pt(int(c)%w*3+1, int(c)/w*2+1)
}

func (v *view) Draw(s ui.Scene) ui.Picture {
	p := s.Play.(*maze.Play)
	m := p.Maze()
	w, h := m.Size()
	board, at := image.Pt(3*w+1, 2*h+1), corner(m, p.At())
	focus := at.Add(v.pan)
	focus = image.Pt(min(max(focus.X, 0), board.X), min(max(focus.Y, 0), board.Y))
	v.pan = focus.Sub(at)
	v.canvas.Frame(v.inks, board, s.Room, focus)
	v.paintWalls(p)
	if p.Foggy() && !s.Reveal {
		v.paintFog(p)
	}
	if s.Reveal {
		v.paintRoute(m)
	}
	v.paintCell(corner(m, m.Exit()), "[]", exitInk)
	v.paintRacers(s, p)

	picture := ui.Picture{Rows: v.canvas.Rows(), Width: v.canvas.Window.Dx()}
	if s.Live {
		picture.Tip = "You are @. Get to [] at the bottom right."
	}
	return picture
}

// cells returns the cells that the window shows any part of, or any wall of.
func (v *view) cells(m *maze.Maze) image.Rectangle {
	w, h := m.Size()
	in := v.canvas.Window
	return image.Rect(max(0, (in.Min.X-1)/3), max(0, (in.Min.Y-1)/2), min(w, in.Max.X/3+1), min(h, in.Max.Y/2+1))
}

func (v *view) paintWalls(p *maze.Play) {
	m, in := p.Maze(), v.canvas.Window
	wall, floor := ui.Tile{Char: ' ', Ink: wallInk}, ui.Tile{Char: ' ', Ink: floorInk}
	if v.visit.Theme.Palette == ui.Plain {
		wall.Char = '#'
	}
	w, _ := m.Size()
	cells := v.cells(m)
	for y := in.Min.Y; y < in.Max.Y; y++ {
		row := v.canvas.Row(y)
		for x := range row {
			row[x] = wall
		}
		for col := cells.Min.X; col < cells.Max.X && y > 0; col++ {
			c, tiles := maze.Cell((y-1)/2*w+col), [3]ui.Tile{floor, floor, wall}
			switch {
			case y%2 == 0 && !m.Open(c, maze.Down):
				continue
			case y%2 == 0:
			case m.Open(c, maze.Right):
				tiles[2] = floor
			}
			if y%2 == 1 && p.Visited(c) {
				tiles[0].Char = '.'
			}
			for i, t := range tiles {
				if x := 3*col + 1 + i - in.Min.X; x >= 0 && x < len(row) {
					row[x] = t
				}
			}
		}
	}
}

// paintFog covers every tile that touches no cell that has been seen.
func (v *view) paintFog(p *maze.Play) {
	w, h := p.Maze().Size()
	sees := func(col, row int) bool { return col < w && row < h && p.Sees(maze.Cell(row*w+col)) }
	fog, in := ui.Tile{Char: ' ', Ink: fogInk}, v.canvas.Window
	if v.visit.Theme.Palette == ui.Plain {
		fog.Char = ':'
	}
	for y := in.Min.Y; y < in.Max.Y; y++ {
		above, below, row := max(0, y-1)/2, y/2, v.canvas.Row(y)
		for x := in.Min.X; x < in.Max.X; x++ {
			if left, right := max(0, x-1)/3, x/3; !sees(left, above) && !sees(right, above) && !sees(left, below) && !sees(right, below) {
				row[x-in.Min.X] = fog
			}
		}
	}
}

func (v *view) paintRoute(m *maze.Maze) {
	c := maze.Cell(0)
	for _, d := range m.Solution() {
		from, to := corner(m, c), corner(m, m.Next(c, d))
		v.paintCell(from.Add(to).Div(2), "  ", routeInk)
		v.paintCell(from, "* ", routeInk)
		c = m.Next(c, d)
	}
}

func (v *view) paintCell(at image.Point, chars string, ink byte) {
	v.canvas.Set(at.X, at.Y, ui.Tile{Char: chars[0], Ink: ink})
	v.canvas.Set(at.X+1, at.Y, ui.Tile{Char: chars[1], Ink: ink})
}

// paintRacers puts the subject on top. A rival in the same cell keeps its right half.
func (v *view) paintRacers(s ui.Scene, p *maze.Play) {
	marker := func(r ui.Rival) ui.Tile {
		if r.Letter == 0 {
			return ui.Tile{Char: '@', Ink: selfInk}
		}
		return ui.Tile{Char: r.Letter, Ink: firstHue + byte(r.Hue%len(v.visit.Theme.Hues))}
	}
	paint := func(r ui.Rival, c maze.Cell, under []ui.Rival) {
		left := marker(r)
		right := ui.Tile{Char: ' ', Ink: left.Ink}
		if i := slices.IndexFunc(under, func(o ui.Rival) bool { return o.Play.(*maze.Play).At() == c }); i >= 0 {
			right = marker(under[i])
		}
		at := corner(p.Maze(), c)
		v.canvas.Set(at.X, at.Y, left)
		v.canvas.Set(at.X+1, at.Y, right)
	}
	for i, r := range s.Rivals {
		if c := r.Play.(*maze.Play).At(); c != p.Maze().Exit() { // finishers must not hide it
			paint(r, c, s.Rivals[:i])
		}
	}
	paint(s.Subject, p.At(), s.Rivals)
}
