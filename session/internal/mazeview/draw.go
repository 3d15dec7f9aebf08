package mazeview

import (
	"image"

	"play.example/warren/games/maze"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// painter draws one scene, in the coordinates of the whole board.
type painter struct {
	board frame.Area
	scale scale
	inks  *inks

	play    *maze.Play
	maze    *maze.Maze
	sight   sight
	shown   image.Rectangle // the columns and rows of the cells that reach into the part being drawn
	routes  *routes
	noTrail bool
}

func (v *view) Draw(area frame.Area, s ui.Scene) {
	play := s.Play.(*maze.Play)
	p := painter{
		scale:   v.scale,
		inks:    v.inks,
		play:    play,
		maze:    play.Maze(),
		sight:   sightOf(s),
		routes:  &v.routes,
		noTrail: s.NoTrail,
	}
	if v.Display.HasLayer() {
		v.drawLayer(area, &p, s)
		return
	}

	board := v.camera.Open(area, v.Display.Theme)
	board.Repaint(&v.picture.damage, func(part frame.Area) { p.draw(part, v.picture.pieces) })

	if v.scale.shape == tunnels && v.scale.pitch.X > 1 {
		board.NoteTunnels()
	}
	centre := v.scale.centre(racerIn(play))
	board.PlaceCursor(centre.X, centre.Y)
	board.OnClick(frame.Action{Kind: frame.PointAtBoard})
}

// draw draws as much of the maze as shows in an area.
func (p *painter) draw(board frame.Area, pieces []piece) {
	p.board = board
	pitch, shown := p.scale.pitch, board.Shown()
	// The trails of the next column and row reach back.
	last := shown.Max.Sub(image.Pt(1, 1))
	near := image.Rect(shown.Min.X/pitch.X, shown.Min.Y/pitch.Y, last.X/pitch.X+2, last.Y/pitch.Y+2)
	p.shown = near.Intersect(image.Rectangle{Max: image.Pt(p.maze.Size())})

	if p.scale.shape == tunnels {
		p.drawTunnels()
	} else {
		p.drawWalls()
		p.drawTrails()
	}
	p.drawPieces(pieces)
}

func sightOf(s ui.Scene) sight {
	play := s.Play.(*maze.Play)
	if play.Foggy() && !s.Reveal {
		return sight{maze: play.Maze(), fog: play}
	}
	return sight{maze: play.Maze()}
}

func (p *painter) cellAt(place image.Point) maze.Cell {
	width, _ := p.maze.Size()
	return maze.Cell(place.Y*width + place.X)
}

func (p *painter) trailOf(c maze.Cell) trail {
	if p.noTrail {
		return untouched
	}
	if on := p.routes.trailOf(c); on != untouched {
		return on
	}
	if p.play.Visited(c) {
		return abandoned
	}
	return untouched
}

func (p *painter) fill(r image.Rectangle, style frame.Style) {
	p.board.FillRect(r, frame.Cell{Glyph: ' ', Style: style})
}

// drawTrails marks each cell that has a trail, and joins it to those above and to the left.
func (p *painter) drawTrails() {
	// Every cell has the same shapes, so they are worked out for the first and then moved.
	pitch := p.scale.pitch
	middle := p.scale.middle(image.Point{})
	centre := p.scale.centre(image.Point{})
	joins := [...]struct {
		way maze.Dir
		gap image.Rectangle
	}{
		{way: maze.Up, gap: image.Rect(middle.Min.X, middle.Max.Y-pitch.Y, middle.Max.X, middle.Min.Y)},
		{way: maze.Left, gap: image.Rect(middle.Max.X-pitch.X, middle.Min.Y, middle.Min.X, middle.Max.Y)},
	}

	for y := p.shown.Min.Y; y < p.shown.Max.Y; y++ {
		first := p.cellAt(image.Pt(0, y))
		for x := p.shown.Min.X; x < p.shown.Max.X; x++ {
			c := first + maze.Cell(x)
			on := p.trailOf(c)
			if on == untouched {
				continue
			}

			offset := image.Pt(x*pitch.X, y*pitch.Y)
			mark := p.inks.marks[on]
			p.fill(middle.Add(offset), mark.Style)
			p.board.Set(centre.X+offset.X, centre.Y+offset.Y, mark)
			for _, join := range joins {
				if along := p.trailAlong(c, join.way); along != untouched {
					p.fill(join.gap.Add(offset), p.inks.marks[along].Style)
				}
			}
		}
	}
}

// trailAlong returns the trail between a cell and its neighbour, which is the fainter of theirs.
func (p *painter) trailAlong(c maze.Cell, way maze.Dir) trail {
	if !p.maze.Open(c, way) {
		return untouched
	}
	return min(p.trailOf(c), p.trailOf(p.maze.Next(c, way)))
}
