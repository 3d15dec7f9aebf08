package minesview

import (
	"image"

	"play.example/warren/internal/frame"
)

// painter draws an outlook, in the coordinates of the whole board.
type painter struct {
	*outlook

	board     frame.Area
	inks      *inks
	isInLayer bool
}

func (p *painter) drawBoard(board frame.Area, damage *frame.Damage, names *labels) {
	board.Repaint(damage, func(part frame.Area) {
		p.board = part
		p.drawCells()
		p.drawMarks(names)
	})
	centre := p.scale.centre(p.cursor)
	board.PlaceCursor(centre.X, centre.Y)
	if p.scale.pitch.Y > 2 { // One row is an edge.
		board.NoteLargeTiles()
	}
}

// drawCells draws the cells that show.
func (p *painter) drawCells() {
	shown := p.board.Shown()
	if p.scale.hasEdges() && !p.theme.Glyphs.Unicode {
		p.drawGrid(shown)
	}

	first := p.scale.placeAt(shown.Min, cellsOf(p.play))
	last := p.scale.placeAt(shown.Max, cellsOf(p.play))
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			place := image.Pt(x, y)
			p.drawCell(place, p.lookAt(place))
		}
	}
}

// drawGrid rules the edges of tiles in ASCII, which has no half rows to part them with.
func (p *painter) drawGrid(shown image.Rectangle) {
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		for x := shown.Min.X; x < shown.Max.X; x++ {
			upright := x%p.scale.pitch.X == 0
			level := y%p.scale.pitch.Y == 0
			switch {
			case upright && level:
				p.board.Set(x, y, frame.Cell{Glyph: '+', Style: p.theme.Rule})
			case upright:
				p.board.Set(x, y, frame.Cell{Glyph: '|', Style: p.theme.Rule})
			case level:
				p.board.Set(x, y, frame.Cell{Glyph: '-', Style: p.theme.Rule})
			}
		}
	}
}

func (p *painter) drawCell(place image.Point, l look) {
	tile := p.scale.tile(place)
	centre := p.scale.centre(place)
	if p.theme.Colourless() && !p.scale.hasEdges() {
		// With neither shades nor edges, only spaces can part the cells.
		p.board.FillRect(tile, frame.Cell{Glyph: ' ', Style: l.paint.ground.Style})
		p.board.Set(centre.X, centre.Y, l.paint.ground)
	} else {
		p.board.FillRect(tile, l.paint.ground)
	}
	if p.scale.hasEdges() && p.theme.Glyphs.Unicode {
		p.board.FillRect(image.Rect(tile.Min.X, tile.Max.Y, tile.Max.X, tile.Max.Y+1), l.paint.side)
	}

	if l.face != noSign {
		p.drawFace(place, l)
	}
	if l.note != noSign && tile.Dx() > 1 {
		p.board.Set(tile.Min.X, centre.Y, frame.Cell{Glyph: l.note, Style: l.paint.face})
	}
}

// drawMarks draws the advice, the start and the cursors over the cells.
func (p *painter) drawMarks(names *labels) {
	for _, c := range p.proof {
		place := pointOf(p.play, c)
		p.drawCell(place, p.markedLook(place))
	}
	if p.hint != noSign {
		place := pointOf(p.play, p.hinted)
		p.drawCell(place, p.markedLook(place))
	}

	p.drawTeam(names)
	switch {
	case p.hasCursor && p.team.exists():
		p.drawTeamCursor(p.cursor, p.markedLook(p.cursor))
	case p.hasCursor:
		p.drawCursor(p.cursor, p.markedLook(p.cursor), p.subject)
	}
}
