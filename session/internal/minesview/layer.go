package minesview

import (
	"image"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
)

// leastTile is in CSS pixels, and wide enough for a thumb.
const leastTile = 32

// drawLayer draws the whole field for a touch screen.
func (p *painter) drawLayer(layer *frame.Layer, needsCursor bool) {
	layer.LeastTile = leastTile
	for y := range layer.Size.Y {
		for x := range layer.Size.X {
			place := image.Pt(x, y)
			*layer.At(place) = p.tileAt(place)
		}
	}
	for _, c := range p.proof {
		layer.Tiles[c].Cursor = frame.Cell{Glyph: proofSign, Style: p.inks.safe.face}
	}
	if p.state != games.Playing {
		return
	}

	if p.hasCursor && needsCursor {
		layer.At(p.cursor).Cursor = frame.Cell{Glyph: ' ', Style: p.theme.Chip(p.subject).Style}
	}
	p.markTeam(layer)
}

func (p *painter) tileAt(place image.Point) frame.Tile {
	l := p.markedLook(place)
	tile := frame.Tile{Form: frame.Raised, Face: frame.Cell{Glyph: l.face, Style: l.paint.face}}
	switch {
	case isOpen(p.play, cellAt(p.play, place)):
		tile.Form = frame.Flat
	case p.frozen:
		tile.Form = frame.Hatched
	}
	if l.note != noSign {
		tile.Cursor = frame.Cell{Glyph: l.note, Style: l.paint.face}
	}
	return tile
}

// markTeam adds the others' cursors, and tints what anyone points at and the ring that closes in on it.
func (p *painter) markTeam(layer *frame.Layer) {
	for i := range p.team.members {
		m := &p.team.members[i]
		if m.hasOthersCursor() {
			layer.Tiles[m.Spot].Cursor = chipOf(p.theme, m.Marker)
		}
		if !m.Pointing {
			continue
		}

		style := p.pointingStyle(m.Marker)
		layer.Tiles[m.PointedAt].Face.Style = style
		for place := range p.ringOf(m) {
			layer.At(place).Face.Style = style
		}
	}
}
