package minesview

import (
	"image"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// painter draws one scene, in the coordinates of the whole board.
type painter struct {
	board frame.Area
	scale scale
	theme *ui.Theme
	inks  *inks
	roomy bool // the window is taller than the standard one

	play    *mines.Play
	team    *team
	outlook outlook
	state   games.State
	wave    wave
	reveal  bool
	frozen  bool
	// pressed is the columns and rows that the mouse holds down.
	pressed image.Rectangle
}

func (v *view) Draw(area frame.Area, s ui.Scene) {
	theme := v.display.Theme
	state := v.play.Status().State
	_, frozen := v.play.Thaw()
	p := painter{
		scale:   v.scale,
		theme:   theme,
		inks:    inksOf(theme),
		roomy:   v.display.Window.Y > ui.StandardHeight,
		play:    v.play,
		team:    &v.team,
		outlook: v.outlook(),
		state:   state,
		wave:    v.wave,
		reveal:  s.Reveal,
		frozen:  frozen && state == games.Playing && !s.Reveal,
	}
	if v.display.HasLayer() {
		v.drawLayer(area, &p, s)
		return
	}

	if s.Live {
		p.pressed = v.pressedPlaces()
	}
	board := v.viewport.Open(v.border.inside(area), theme)
	board.Repaint(&v.picture.damage, func(part frame.Area) {
		p.board = part
		p.drawCells()
		v.drawMarks(&p, s.Subject)
	})
	v.border.draw(area, s.Live)

	centre := v.scale.centre(v.cursor)
	board.PlaceCursor(centre.X, centre.Y)
	if s.Live {
		board.OnClick(frame.Action{Kind: frame.PointAtBoard, Tracks: true})
	}
	if v.scale.pitch.Y > 2 { // One row is an edge.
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

// drawMarks draws the advice, the start and the cursor over the cells.
func (v *view) drawMarks(p *painter, subject ui.Marker) {
	underCursor := p.lookAt(v.cursor)
	mark := func(place image.Point, l look) {
		p.drawCell(place, l)
		if place == v.cursor {
			underCursor = l
		}
	}

	if v.advised {
		for _, c := range v.advice.Proof {
			place := pointOf(v.play, c)
			mark(place, look{face: p.lookAt(place).face, note: proofSign, paint: &p.inks.proof})
		}
	}
	if c, letter, found := v.suggestion(); found {
		place := pointOf(v.play, c)
		suggested := look{face: letter, paint: &p.inks.safe}
		if p.lookAt(place).face == wrongFlag {
			suggested.note = wrongFlag // it stays in sight
		}
		if place.In(p.pressed) {
			suggested.paint = &p.inks.pressed
		}
		mark(place, suggested)
	}

	p.drawTeam(&v.labels)
	switch {
	case v.showsCursor() && v.team.exists():
		p.drawTeamCursor(v.cursor, underCursor)
	case v.showsCursor():
		p.drawCursor(v.cursor, underCursor, subject)
	}
}

// showsCursor is true after a game only if there is somewhere to scroll, and never on the fatal cell.
// Someone who only watches a team has no cursor.
func (v *view) showsCursor() bool {
	if v.team.exists() && !v.team.hasViewer() {
		return false
	}
	if v.play.Status().State == games.Playing {
		return true
	}
	return !v.viewport.Whole() && cellAt(v.play, v.cursor) != v.play.Last()
}
