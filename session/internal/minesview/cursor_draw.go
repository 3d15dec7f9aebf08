package minesview

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// drawCursor marks a cell, which has the given look, as a player's. It leaves the face in sight.
func (p *painter) drawCursor(place image.Point, under look, marker ui.Marker) {
	tile := p.scale.tile(place)
	centre := p.scale.centre(place)
	chip := p.theme.Chip(marker).Style
	line := p.theme.LineOf(marker)
	if marker.IsViewer() {
		line = p.inks.ownCursor
	}
	unicode := p.theme.Glyphs.Unicode

	switch {
	case tile.Dx() == 1 && under.face == noSign:
		p.board.Set(centre.X, centre.Y, frame.Cell{Glyph: under.paint.ground.Glyph, Style: chip})
	case tile.Dx() == 1:
		p.board.Set(centre.X, centre.Y, frame.Cell{Glyph: under.face, Style: under.paint.inverse})
	case unicode && p.scale.hasEdges():
		p.drawOutline(tile, line)
	case unicode && tile.Dx() == 3:
		p.board.Set(centre.X-1, centre.Y, frame.Cell{Glyph: '[', Style: chip})
		p.board.Set(centre.X+1, centre.Y, frame.Cell{Glyph: ']', Style: chip})
	case p.scale.hasEdges():
		p.board.Set(tile.Min.X-1, centre.Y, frame.Cell{Glyph: '>', Style: line})
		p.board.Set(tile.Max.X, centre.Y, frame.Cell{Glyph: '<', Style: line})
	default:
		p.board.Set(tile.Min.X, centre.Y, frame.Cell{Glyph: p.theme.Glyphs.Pointer, Style: chip})
	}
}

// drawOutline draws on the edges around a tile. A window of standard size gets only
// the left and the right, which keeps a move of the cursor to a few bytes.
func (p *painter) drawOutline(tile image.Rectangle, style frame.Style) {
	around := tile.Inset(-1)
	if p.window.Y <= ui.StandardHeight {
		middle := tile.Min.Y + tile.Dy()/2
		p.board.Set(around.Min.X, middle, frame.Cell{Glyph: '▐', Style: style})
		p.board.Set(tile.Max.X, middle, frame.Cell{Glyph: '▌', Style: style})
		return
	}

	fill := func(r image.Rectangle, glyph frame.Glyph) {
		p.board.FillRect(r, frame.Cell{Glyph: glyph, Style: style})
	}
	fill(image.Rect(around.Min.X, around.Min.Y, around.Max.X, tile.Min.Y), '▄')
	fill(image.Rect(around.Min.X, tile.Max.Y, around.Max.X, around.Max.Y), '▀')
	fill(image.Rect(around.Min.X, tile.Min.Y, tile.Min.X, tile.Max.Y), '█')
	fill(image.Rect(tile.Max.X, tile.Min.Y, around.Max.X, tile.Max.Y), '█')
}
