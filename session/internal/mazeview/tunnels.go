package mazeview

import (
	"image"

	"play.example/warren/games/maze"
	"play.example/warren/internal/frame"
)

// drawTunnels draws the passages rather than the walls, as a map of the warren. One glyph
// holds all of a cell, and the ways out of a racer's cell still show in its neighbours.
func (p *painter) drawTunnels() {
	rows := tileRows.Get().(*[2]tileRow)
	defer tileRows.Put(rows)
	pitch := p.scale.pitch.X

	for y := p.shown.Min.Y; y < p.shown.Max.Y; y++ {
		row := rows[0][:0]
		for x := p.shown.Min.X; x < p.shown.Max.X; x++ {
			junction, onward := p.tunnelAt(image.Pt(x, y))
			row = append(row, junction)
			for range pitch - 1 {
				row = append(row, onward)
			}
		}
		p.board.SetRow(p.shown.Min.X*pitch, y, row)
	}
}

var armsOfDirs = [...]int{maze.Up: armUp, maze.Down: armDown, maze.Left: armLeft, maze.Right: armRight}

// tunnelAt returns the tile of a place, and that of the columns between it and the next place.
func (p *painter) tunnelAt(place image.Point) (junction, onward frame.Cell) {
	if !p.sight.sees(place) {
		return p.inks.fog, p.inks.fog
	}

	c := p.cellAt(place)
	on := p.trailOf(c)
	arms := 0
	for d, arm := range armsOfDirs {
		if p.maze.Open(c, maze.Dir(d)) {
			arms |= arm
		}
	}
	junction = frame.Cell{Glyph: tunnelGlyph(arms, on), Style: p.inks.tunnels[on]}
	if arms&armRight == 0 || p.scale.pitch.X == 1 {
		return junction, frame.Blank
	}

	on = p.trailAlong(c, maze.Right)
	return junction, frame.Cell{Glyph: tunnelGlyph(armLeft|armRight, on), Style: p.inks.tunnels[on]}
}

func tunnelGlyph(arms int, on trail) frame.Glyph {
	if on == thread || on == solution {
		return heavyGlyphs[arms]
	}
	return lightGlyphs[arms]
}
