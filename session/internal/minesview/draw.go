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
	board  frame.Area
	inks   *inks
	play   *mines.Play
	reveal bool
}

// look is how a cell is drawn.
type look struct {
	marker, face frame.Glyph
	style        frame.Style
}

func (v *view) Draw(area frame.Area, s ui.Scene) {
	p := painter{
		board:  v.viewport.Open(area, v.display.Theme),
		inks:   inksOf(v.display.Theme),
		play:   v.play,
		reveal: s.Reveal,
	}
	for y := v.viewport.Min.Y; y < v.viewport.Max.Y; y++ {
		for x := v.viewport.Min.X / cellWidth; x*cellWidth < v.viewport.Max.X; x++ {
			at := image.Pt(x, y)
			p.draw(at, p.lookAt(at))
		}
	}
	v.drawMarks(&p)

	p.board.PlaceCursor(cellWidth*v.cursor.X+1, v.cursor.Y)
	if s.Live {
		p.board.OnClick(frame.Action{Kind: frame.PointAtBoard})
	}
}

func (p *painter) draw(at image.Point, l look) {
	p.board.Set(cellWidth*at.X, at.Y, frame.Cell{Glyph: l.marker, Style: l.style})
	p.board.Set(cellWidth*at.X+1, at.Y, frame.Cell{Glyph: l.face, Style: l.style})
}

const wrongFlag = 'X'

func (p *painter) lookAt(at image.Point) look {
	c := cellAt(p.play, at)
	closed := p.inks.closed[(at.X+at.Y)%2]
	switch face := p.play.Face(c); {
	case face < mines.Closed:
		return look{marker: ' ', face: frame.Glyph(".12345678"[face]), style: p.inks.numbers[face]}
	case face == mines.Blown:
		return look{marker: ' ', face: '!', style: p.inks.blown}
	case face == mines.Flagged && p.reveal && !p.play.Mined(c):
		return look{marker: ' ', face: wrongFlag, style: p.inks.blown}
	case face == mines.Flagged:
		return look{marker: ' ', face: 'F', style: p.inks.flag}
	case p.reveal && p.play.Mined(c):
		return look{marker: ' ', face: '*', style: p.inks.mine}
	case face == mines.Questioned:
		return look{marker: ' ', face: '?', style: closed}
	}
	return look{marker: ' ', face: p.inks.closedGlyph, style: closed}
}

// drawMarks draws the advice, the start and the cursor over the cells.
func (v *view) drawMarks(p *painter) {
	if v.advised {
		for _, c := range v.advice.Proof {
			at := pointOf(v.play, c)
			p.draw(at, look{marker: '+', face: p.lookAt(at).face, style: p.inks.proof})
		}
	}

	underCursor := p.lookAt(v.cursor).face
	if c, letter, found := v.suggestion(); found {
		at := pointOf(v.play, c)
		suggested := look{marker: ' ', face: letter, style: p.inks.safe}
		if p.lookAt(at).face == wrongFlag {
			suggested.marker = wrongFlag // it stays in sight
		}
		p.draw(at, suggested)
		if at == v.cursor {
			underCursor = letter
		}
	}

	if v.showsCursor() {
		p.draw(v.cursor, look{marker: '>', face: underCursor, style: p.inks.cursor})
	}
}

// suggestion returns the cell to open next, if the player is told of one: S if it is safe, and ? for a guess.
func (v *view) suggestion() (c mines.Cell, letter frame.Glyph, found bool) {
	switch {
	case v.advised && v.advice.Safe:
		return v.advice.Cell, 'S', true
	case v.advised:
		return v.advice.Cell, '?', v.advice.Cell >= 0
	}
	start, hasStart := v.play.StartCell()
	return start, 'S', hasStart && v.play.Face(start) == mines.Closed
}

// showsCursor is true after a game only if there is somewhere to scroll, and never on the fatal cell.
func (v *view) showsCursor() bool {
	if v.play.Status().State == games.Playing {
		return true
	}
	width, height := v.play.Size()
	whole := v.viewport.Size() == image.Pt(cellWidth*width, height)
	return !whole && cellAt(v.play, v.cursor) != v.play.Last()
}
