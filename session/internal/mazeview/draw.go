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
	theme *ui.Theme

	play    *maze.Play
	maze    *maze.Maze
	sight   sight
	shown   image.Rectangle // the columns and rows of the cells in the viewport
	corners *corners
	routes  *routes
	noTrail bool
}

func (v *view) Draw(area frame.Area, s ui.Scene) {
	play := s.Play.(*maze.Play)
	p := painter{
		scale:   v.scale,
		inks:    inksOf(v.display.Theme),
		theme:   v.display.Theme,
		play:    play,
		maze:    play.Maze(),
		sight:   sightOf(s),
		corners: &v.corners,
		routes:  &v.routes,
		noTrail: s.NoTrail,
	}
	if v.display.HasLayer() {
		v.drawLayer(area, &p, s)
		return
	}

	p.board = v.viewport.Open(area, v.display.Theme)
	p.shown = v.shownCells(play.Maze())
	if v.scale.shape == tunnels {
		p.drawTunnels()
		if v.scale.pitch.X > 1 {
			p.board.NoteTunnels()
		}
	} else {
		p.drawWalls()
		p.drawTrails()
	}
	p.drawLandmarks()
	p.drawRacers(s)
	p.board.OnClick(frame.Action{Kind: frame.PointAtBoard})
}

func sightOf(s ui.Scene) sight {
	play := s.Play.(*maze.Play)
	if play.Foggy() && !s.Reveal {
		return sight{maze: play.Maze(), fog: play}
	}
	return sight{maze: play.Maze()}
}

// shownCells returns the columns and rows of the cells in the viewport, and of those
// just outside, whose trails may reach into it.
func (v *view) shownCells(m *maze.Maze) image.Rectangle {
	width, height := m.Size()
	pitch := v.scale.pitch
	from := v.viewport.Min
	to := v.viewport.Max
	near := image.Rect(from.X/pitch.X-1, from.Y/pitch.Y-1, to.X/pitch.X+1, to.Y/pitch.Y+1)
	return near.Intersect(image.Rect(0, 0, width, height))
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

// drawRacers draws the subject last, over the whole of its cell, so that no crowd can hide it.
func (p *painter) drawRacers(s ui.Scene) {
	for _, rival := range s.Rivals {
		if play := rival.Play.(*maze.Play); !play.IsOut() { // Finishers must not hide the exit.
			place := placeOf(p.maze, play.At())
			p.drawRacer(rival.Marker, place, p.scale.middle(place))
		}
	}

	place := placeOf(p.maze, p.play.At())
	p.drawRacer(s.Subject, place, p.scale.floor(place))
	centre := p.scale.centre(place)
	p.board.PlaceCursor(centre.X, centre.Y)
}

func (p *painter) drawRacer(marker ui.Marker, place image.Point, extent image.Rectangle) {
	chip := p.theme.Chip(marker)
	centre := p.scale.centre(place)
	p.fill(extent, chip.Style)
	p.board.Set(centre.X, centre.Y, chip)
}
