package minesview

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// leastTile is in CSS pixels, and wide enough for a thumb.
const leastTile = 32

// tap opens or flags a closed cell. On a number either action chords, so that flagging needs no switching back.
// The focus stays, or the field would move under the finger.
func (v *view) tap(play *mines.Play, click ui.Click) games.Move {
	v.cursor = click.At
	var move games.Move
	if click.Button == tea.MouseRight && !isOpen(play, cellAt(play, v.cursor)) {
		move = v.flag(play)
	} else {
		move = v.open(play)
	}
	v.byKeys = false
	return move
}

// drawLayer draws the whole field for a touch screen.
func (v *view) drawLayer(area frame.Area, p *painter, s ui.Scene) {
	cells := cellsOf(v.play)
	layer := area.OpenLayer(cells)
	layer.LeastTile = leastTile
	layer.Attention = v.attention
	layer.Focus = v.focus
	if s.Live {
		layer.Actions = [2]string{openKey.Does, flagKey.Does}
		area.OnClick(frame.Action{Kind: frame.PointAtBoard, Tracks: true})
	}

	for y := range cells.Y {
		for x := range cells.X {
			place := image.Pt(x, y)
			*layer.At(place) = p.tileAt(place)
		}
	}
	if v.advised {
		for _, c := range v.advice.Proof {
			layer.Tiles[c].Cursor = frame.Cell{Glyph: proofSign, Style: p.inks.safe.face}
		}
	}
	if p.state != games.Playing {
		return
	}

	// A finger needs no cursor, unless it is to point for a team.
	if v.showsCursor() && (v.byKeys || s.Watched || v.team.exists()) {
		layer.At(v.cursor).Cursor = frame.Cell{Glyph: ' ', Style: p.theme.Chip(s.Subject).Style}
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
