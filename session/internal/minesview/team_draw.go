package minesview

import (
	"image"
	"iter"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// underlined tells a teammate's letter from the field's own signs where there is no colour.
var underlined = frame.Pen{Bold: true, Underline: true}.Style()

func chipOf(theme *ui.Theme, marker ui.Marker) frame.Cell {
	chip := theme.Chip(marker)
	if theme.Colourless() && !marker.IsViewer() {
		chip.Style = underlined
	}
	return chip
}

// letterAt returns where a teammate's letter goes on a cell. It is off the face, if the cell has two columns.
func (s scale) letterAt(place image.Point) image.Point {
	tile := s.tile(place)
	if tile.Dx() <= 2 {
		return tile.Min
	}
	return image.Pt(tile.Max.X-1, tile.Min.Y)
}

// blownLook adds the letter of whoever hit a mine, on a shared field.
func (p *painter) blownLook(place image.Point) look {
	l := look{face: blownSign, paint: &p.inks.blown}
	culprit := p.team.blownBy(p.play, cellAt(p.play, place))
	if culprit != nil {
		l.note = p.theme.Chip(culprit.Marker).Glyph
	}
	return l
}

// drawTeam draws the others' cursors and names, and the cells that anyone points at.
func (p *painter) drawTeam(names *labels) {
	if p.state != games.Playing {
		return
	}

	for i := range p.team.members {
		if m := &p.team.members[i]; m.ring > 0 {
			p.drawRing(m)
		}
	}
	for i := range p.team.members {
		if m := &p.team.members[i]; m.hasOthersCursor() {
			place := placeOf(p.play, m.Spot)
			p.drawTeammate(place, p.markedLook(place), m.Marker)
		}
	}
	for i := range p.team.members {
		if m := &p.team.members[i]; m.Pointing {
			place := placeOf(p.play, m.PointedAt)
			p.drawPointedAt(place, p.markedLook(place), m.Marker)
		}
	}

	names.draw(p.board, p.theme)
}

func (p *painter) drawTeammate(place image.Point, under look, marker ui.Marker) {
	chip := chipOf(p.theme, marker)
	if p.scale.pitch.X == 1 && p.hasFace(under) {
		chip.Glyph = under.face
	}
	if p.scale.hasEdges() { // The lines are thinner than those of the viewer's cursor.
		side := frame.Cell{Glyph: p.theme.Glyphs.Either('┃', ':'), Style: p.theme.LineOf(marker)}
		p.drawSides(p.scale.tile(place), side, side)
	}
	at := p.scale.letterAt(place)
	p.board.Set(at.X, at.Y, chip)
}

func (p *painter) hasFace(l look) bool { return l.face != noSign && l.face != p.inks.emptyGlyph }

// drawSides draws on the edges left and right of a tile.
func (p *painter) drawSides(tile image.Rectangle, left, right frame.Cell) {
	p.board.FillRect(image.Rect(tile.Min.X-1, tile.Min.Y, tile.Min.X, tile.Max.Y), left)
	p.board.FillRect(image.Rect(tile.Max.X, tile.Min.Y, tile.Max.X+1, tile.Max.Y), right)
}

// tint draws a cell in a player's colours, with its face.
func (p *painter) tint(place image.Point, under look, style frame.Style) {
	tinted := paint{face: style, picture: style, ground: under.paint.ground, side: under.paint.side}
	tinted.ground.Style = style
	p.drawCell(place, look{face: under.face, note: under.note, paint: &tinted})
}

// pointingStyle is solid even without colour, so that it catches the eye.
func (p *painter) pointingStyle(marker ui.Marker) frame.Style {
	if p.theme.Colourless() {
		return ui.Reversed
	}
	return p.theme.Chip(marker).Style
}

// ringOf yields the cells at the ring's distance from the cell that a member has just pointed at.
func (p *painter) ringOf(m *member) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		outer := square(placeOf(p.play, m.PointedAt), m.ring)
		onField := outer.Intersect(image.Rectangle{Max: cellsOf(p.play)})
		for y := onField.Min.Y; y < onField.Max.Y; y++ {
			for x := onField.Min.X; x < onField.Max.X; x++ {
				if place := image.Pt(x, y); !place.In(outer.Inset(1)) && !yield(place) {
					return
				}
			}
		}
	}
}

func (p *painter) drawRing(m *member) {
	for place := range p.ringOf(m) {
		p.tint(place, p.markedLook(place), p.pointingStyle(m.Marker))
	}
}

// drawPointedAt fills a cell with a player's colour, and puts its face between two signs.
func (p *painter) drawPointedAt(place image.Point, under look, marker ui.Marker) {
	style := p.pointingStyle(marker)
	p.tint(place, under, style)

	opening := frame.Cell{Glyph: p.theme.Glyphs.Either('»', '{'), Style: style}
	closing := frame.Cell{Glyph: p.theme.Glyphs.Either('«', '}'), Style: style}
	tile := p.scale.tile(place)
	centre := p.scale.centre(place)
	if !p.hasFace(under) {
		p.board.Set(centre.X, centre.Y, frame.Cell{Glyph: p.theme.Glyphs.Diamond, Style: style})
	}

	switch {
	case p.scale.hasEdges():
		p.drawSides(tile, opening, closing)
	case tile.Dx() > 1:
		p.board.Set(centre.X-1, centre.Y, opening)
		p.board.Set(centre.X+1, centre.Y, closing)
	default:
		p.setIfBare(place.Sub(image.Pt(1, 0)), opening)
		p.setIfBare(place.Add(image.Pt(1, 0)), closing)
	}
}

// setIfBare draws over a cell of one column, if it is on the field and has no face to hide.
func (p *painter) setIfBare(place image.Point, cell frame.Cell) {
	if place.In(image.Rectangle{Max: cellsOf(p.play)}) && !p.hasFace(p.lookAt(place)) {
		p.board.Set(place.X, place.Y, cell)
	}
}

// drawTeamCursor fills the viewer's cell too, since among many cursors a small one is hard to find.
func (p *painter) drawTeamCursor(place image.Point, under look) {
	var viewer ui.Marker
	if p.scale.pitch.X == 1 {
		chip := p.theme.Chip(viewer)
		if p.hasFace(under) {
			chip.Glyph = under.face
		}
		p.board.Set(place.X, place.Y, chip)
		return
	}

	// A face keeps its own colours, which also keeps a move to few bytes.
	if p.scale.pitch.X == 2 && !p.hasFace(under) {
		if under.face == p.inks.emptyGlyph {
			under.face = p.theme.Glyphs.Dot // The fill hides the shade that says that the cell is open.
		}
		p.tint(place, under, p.theme.You)
	}
	p.drawCursor(place, under, viewer)
}
