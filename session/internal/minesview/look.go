package minesview

import (
	"image"
	"slices"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/frame"
)

// These signs are the same in both tiers.
const (
	noSign    = 0
	blownSign = '!'
	wrongFlag = 'X'
	proofSign = '+'
	safeSign  = 'S'
	guessSign = '?'
)

// look is what a cell shows, at any scale.
type look struct {
	face  frame.Glyph
	note  frame.Glyph // left of the face, where there is room
	paint *paint
}

// markedLook returns a cell with any advice on it, as it is drawn under the cursors.
func (p *painter) markedLook(place image.Point) look {
	l := p.lookAt(place)
	switch c := cellAt(p.play, place); {
	case p.hint != noSign && p.hinted == c:
		suggested := look{face: p.hint, paint: &p.inks.safe}
		if l.face == wrongFlag {
			suggested.note = wrongFlag // it stays in sight
		}
		if place.In(p.pressed) {
			suggested.paint = &p.inks.pressed
		}
		return suggested
	case slices.Contains(p.proof, c) && !p.isInLayer: // A layer marks it with a cursor.
		return look{face: l.face, note: proofSign, paint: &p.inks.proof}
	}
	return l
}

// lookAt returns a cell as the wave has left it. What the end of a game reveals appears as the wave passes.
func (p *painter) lookAt(place image.Point) look {
	band := p.wave.bandAt(place)
	l := p.stillLook(place, band >= 0)
	if 0 <= band && band < waveBands {
		l.paint = &p.inks.waves[p.wave.kind][band]
	}
	return l
}

func (p *painter) stillLook(place image.Point, reached bool) look {
	c := cellAt(p.play, place)
	face := p.play.Face(c)
	switch {
	case face == 0:
		return look{face: p.inks.emptyGlyph, paint: &p.inks.numbers[0]}
	case face < mines.Closed:
		return look{face: '0' + frame.Glyph(face), paint: &p.inks.numbers[face]}
	case face == mines.Blown:
		return p.blownLook(place)
	}

	l := p.closedLook(place, face, reached)
	if !p.reveal || !reached {
		return l
	}
	flagged := face == mines.Flagged
	mined := p.play.Mined(c)
	switch {
	case flagged && !mined:
		l = look{face: wrongFlag, paint: &p.inks.blown}
	case mined && !flagged:
		l = look{face: p.inks.mineGlyph, paint: &p.inks.mine}
	}
	if p.state == games.Won {
		l.paint = &p.inks.cleared
	}
	return l
}

// closedLook uses only what the player knows.
func (p *painter) closedLook(place image.Point, face mines.Face, reached bool) look {
	shade := (place.X + place.Y) % 2
	if p.scale.hasEdges() {
		shade = edgedShade
	}

	l := look{paint: &p.inks.closed[shade]}
	if p.frozen && reached {
		l.paint = &p.inks.frozen[shade]
	}
	if place.In(p.pressed) {
		l.paint = &p.inks.pressed
	}
	if face == mines.Questioned {
		l.face = guessSign
	}
	if face == mines.Flagged {
		l = look{face: p.inks.flagGlyph, paint: &p.inks.flag}
	}
	return l
}
