package mazeview

import (
	"image"
	"slices"

	"play.example/warren/games/maze"
	"play.example/warren/session/internal/ui"
)

// picture is what the canvas shows, so that the next frame repaints only what differs.
type picture struct {
	play    *maze.Play
	reveal  bool
	markers []marker
}

// marker is the two tiles of a cell that racers stand in.
type marker struct {
	cell        maze.Cell
	left, right ui.Tile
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
	now := picture{p, s.Reveal, v.markers(s, p)}

	if moved := v.canvas.Frame(v.inks, board, s.Room, focus); moved || now.reveal || v.last.reveal {
		v.paintAll(now)
	} else {
		v.paintChanges(now)
	}
	v.paintCell(corner(m, m.Exit()), "[]", exitInk)
	for _, mark := range now.markers {
		at := corner(m, mark.cell)
		v.canvas.Set(at.X, at.Y, mark.left)
		v.canvas.Set(at.X+1, at.Y, mark.right)
	}
	v.last = now

	picture := ui.Picture{Rows: v.canvas.Rows(), Width: v.canvas.Window.Dx(), Cursor: at.Sub(v.canvas.Window.Min)}
	if s.Live {
		picture.Tip = "You are @. Get to [] at the bottom right."
	}
	return picture
}

// markers puts the subject on top. A rival in the same cell keeps its right half.
func (v *view) markers(s ui.Scene, p *maze.Play) []marker {
	markers := make([]marker, 0, len(s.Rivals)+1)
	add := func(r ui.Rival, c maze.Cell) {
		tile := ui.Tile{Char: '@', Ink: selfInk}
		if r.Letter != 0 {
			tile = ui.Tile{Char: r.Letter, Ink: firstHue + byte(r.Hue%len(v.visit.Theme.Hues))}
		}
		if i := slices.IndexFunc(markers, func(o marker) bool { return o.cell == c }); i >= 0 {
			markers[i].left, markers[i].right = tile, markers[i].left
		} else {
			markers = append(markers, marker{c, tile, ui.Tile{Char: ' ', Ink: tile.Ink}})
		}
	}
	for _, r := range s.Rivals {
		if c := r.Play.(*maze.Play).At(); c != p.Maze().Exit() { // finishers must not hide it
			add(r, c)
		}
	}
	add(s.Subject, p.At())
	return markers
}

func (v *view) paintAll(now picture) {
	v.paintArea(now, v.canvas.Window)
	if !now.reveal {
		return
	}
	m, c := now.play.Maze(), maze.Cell(0)
	for _, d := range m.Solution() {
		from, to := corner(m, c), corner(m, m.Next(c, d))
		v.paintCell(from.Add(to).Div(2), "  ", routeInk)
		v.paintCell(from, "* ", routeInk)
		c = m.Next(c, d)
	}
}

func (v *view) paintChanges(now picture) {
	m := now.play.Maze()
	for c := range now.play.Differences(v.last.play) {
		at := corner(m, c)
		v.paintArea(now, image.Rect(at.X-1, at.Y-1, at.X+3, at.Y+2))
	}
	for _, old := range v.last.markers {
		if !slices.Contains(now.markers, old) {
			at := corner(m, old.cell)
			v.paintArea(now, image.Rect(at.X, at.Y, at.X+2, at.Y+1))
		}
	}
}

// paintArea paints walls, floor, trail and fog.
func (v *view) paintArea(now picture, area image.Rectangle) {
	p, m := now.play, now.play.Maze()
	w, h := m.Size()
	wall, fog := ui.Tile{Char: ' ', Ink: wallInk}, ui.Tile{Char: ' ', Ink: fogInk}
	if v.visit.Theme.Palette == ui.Plain {
		wall.Char = '#'
	}
	if v.visit.Theme.Palette >= ui.Basic { // there is no grey among eight backgrounds
		fog.Char = ':'
	}
	sees := func(col, row int) bool { return col < w && row < h && p.Sees(maze.Cell(row*w+col)) }
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			// A tile is part of the cell at col and row, or of the walls after it.
			col, row, across, down := max(0, x-1)/3, max(0, y-1)/2, x%3 == 0, y%2 == 0
			c, tile := maze.Cell(row*w+col), ui.Tile{Char: ' ', Ink: floorInk}
			switch {
			case p.Foggy() && !now.reveal && !sees(col, row) && !sees(x/3, row) && !sees(col, y/2) && !sees(x/3, y/2):
				tile = fog
			case x == 0, y == 0, across && down, across && !m.Open(c, maze.Right), down && !m.Open(c, maze.Down):
				tile = wall
			case x%3 == 1 && !down && p.Visited(c):
				tile.Char = '.'
			}
			v.canvas.Set(x, y, tile)
		}
	}
}

func (v *view) paintCell(at image.Point, chars string, ink byte) {
	v.canvas.Set(at.X, at.Y, ui.Tile{Char: chars[0], Ink: ink})
	v.canvas.Set(at.X+1, at.Y, ui.Tile{Char: chars[1], Ink: ink})
}
