package minesview

import (
	"image"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/frame"
)

// outlook is what stands on a shared field at one moment, and which part of it is in view.
type outlook struct {
	play     *mines.Play
	scale    scale
	viewport image.Rectangle
	members  []member

	cursor    image.Point
	hasCursor bool
	hinted    mines.Cell
	hint      frame.Glyph // on the hinted cell, or noSign if there is none
}

func (v *view) outlook() outlook {
	o := outlook{
		play:      v.play,
		scale:     v.scale,
		viewport:  v.viewport.Rectangle,
		members:   v.team.members,
		cursor:    v.cursor,
		hasCursor: v.showsCursor(),
		hint:      noSign,
	}
	if c, letter, found := v.suggestion(); found {
		o.hinted = c
		o.hint = letter
	}
	return o
}

// shows reports whether a cell's face, and the room for a letter on it, are in view.
func (o *outlook) shows(place image.Point) bool {
	return o.scale.centre(place).In(o.viewport) && o.scale.letterAt(place).In(o.viewport)
}

// tellsNothing reports whether a cell is open and empty, or closed with only closed cells around it.
func (o *outlook) tellsNothing(place image.Point) bool {
	if o.play.Face(cellAt(o.play, place)) == 0 {
		return true
	}

	around := square(place, 1).Intersect(image.Rectangle{Max: cellsOf(o.play)})
	for y := around.Min.Y; y < around.Max.Y; y++ {
		for x := around.Min.X; x < around.Max.X; x++ {
			if o.play.Face(cellAt(o.play, image.Pt(x, y))) != mines.Closed {
				return false
			}
		}
	}
	return true
}

// isMarked reports whether a cell has a cursor or a suggestion, or is pointed at.
func (o *outlook) isMarked(place image.Point) bool {
	c := cellAt(o.play, place)
	if o.hint != noSign && o.hinted == c {
		return true
	}
	if place == o.cursor && o.hasCursor {
		return true
	}

	for i := range o.members {
		m := &o.members[i]
		if m.hasOthersCursor() && m.Spot == games.Spot(c) {
			return true
		}
		// The closing sign of a cell that is pointed at is in the next one.
		if m.Pointing && (m.PointedAt == games.Spot(c) || m.PointedAt+1 == games.Spot(c)) {
			return true
		}
	}
	return false
}

// square returns the places that are at most radius columns and rows from the centre.
func square(centre image.Point, radius int) image.Rectangle {
	return image.Rectangle{Min: centre, Max: centre.Add(image.Pt(1, 1))}.Inset(-radius)
}
