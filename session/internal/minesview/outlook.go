package minesview

import (
	"image"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// setting is all that the drawing of a still field depends on, besides its faces and its cursor.
type setting struct {
	scale   scale
	theme   *ui.Theme
	window  image.Point
	state   games.State
	subject ui.Marker
	pressed image.Rectangle // the columns and rows that the mouse holds down

	reveal, frozen bool
	// isStill is false while a wave, advice or a team is drawn over the field.
	isStill bool
}

// outlook is all that stands on a field at one moment.
type outlook struct {
	setting

	play     *mines.Play
	team     *team
	wave     wave
	viewport image.Rectangle

	cursor    image.Point
	hasCursor bool
	hinted    mines.Cell
	hint      frame.Glyph // on the hinted cell, or noSign if there is none
	proof     []mines.Cell
}

// noteChanges notes where the drawing differs from that of an earlier outlook.
func (o *outlook) noteChanges(before *outlook, damage *frame.Damage) {
	if o.setting != before.setting || !o.isStill || o.state != games.Playing || o.reveal {
		damage.AddAll()
		return
	}

	// A cursor is drawn on the edges around its tile.
	extent := func(place image.Point) image.Rectangle { return o.scale.tile(place).Inset(-1) }
	if o.cursor != before.cursor {
		damage.Add(extent(before.cursor))
		damage.Add(extent(o.cursor))
	}
	if o.play == before.play {
		return
	}

	var changed image.Rectangle
	cells := cellsOf(o.play)
	for c := range mines.Cell(cells.X * cells.Y) {
		if o.play.Face(c) != before.play.Face(c) {
			changed = changed.Union(extent(pointOf(o.play, c)))
		}
	}
	damage.Add(changed)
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

	for i := range o.team.members {
		m := &o.team.members[i]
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
