package mazeview

import (
	"image"

	"play.example/warren/games/maze"
	"play.example/warren/internal/frame"
)

// drawTunnels draws the passages rather than the walls, as a map of the warren. One glyph
// holds all of a cell, and the ways out of a racer's cell still show in its neighbours.
func (p *painter) drawTunnels() {
	for y := p.shown.Min.Y; y < p.shown.Max.Y; y++ {
		for x := p.shown.Min.X; x < p.shown.Max.X; x++ {
			p.drawTunnel(image.Pt(x, y))
		}
	}
}

var armsOfDirs = [...]int{maze.Up: armUp, maze.Down: armDown, maze.Left: armLeft, maze.Right: armRight}

func (p *painter) drawTunnel(place image.Point) {
	line := p.board.Line(place.Y)
	line.X = place.X * p.scale.pitch.X
	if !p.sight.sees(place) {
		line.Repeat(p.inks.fog.Glyph, p.scale.pitch.X, p.inks.fog.Style)
		return
	}

	c := p.cellAt(place)
	on := p.trailOf(c)
	arms := 0
	for d, arm := range armsOfDirs {
		if p.maze.Open(c, maze.Dir(d)) {
			arms |= arm
		}
	}
	line.Repeat(tunnelGlyph(arms, on), 1, p.inks.tunnels[on])

	if arms&armRight != 0 {
		on = min(on, p.trailOf(p.maze.Next(c, maze.Right)))
		line.Repeat(tunnelGlyph(armLeft|armRight, on), p.scale.pitch.X-1, p.inks.tunnels[on])
	}
}

func tunnelGlyph(arms int, on trail) frame.Glyph {
	if on == thread || on == solution {
		return heavyGlyphs[arms]
	}
	return lightGlyphs[arms]
}
