package minesview

import (
	"image"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// widestLabel is the most columns that a name takes on the field.
const widestLabel = 10

// label is a teammate's name, on one row of the board.
type label struct {
	image.Rectangle
	name   string
	marker ui.Marker
}

// layOutLabels names the cursors that have room for it. Where cells are small, it names only those that are busy.
func (v *view) layOutLabels(s ui.Scene) {
	v.team.labels = v.team.labels[:0]
	if v.play.Status().State != games.Playing {
		return
	}

	for i := range v.team.members {
		m := &v.team.members[i]
		if !m.hasOthersCursor() {
			continue
		}
		nameEnds := m.movedAt.Add(nameTime)
		switch {
		case v.scale.hasEdges():
			v.addLabel(m)
		case s.Reveal:
			// Any closed cell may be showing a mine.
			continue
		case m.Pointing && m.PointedAt == m.Spot:
			v.addLabel(m)
		case v.clock.Now.Before(nameEnds) && v.addLabel(m):
			v.clock.WakeAt(nameEnds)
		}
	}
}

// addLabel takes the first free place beside a cursor, and reports whether there was one.
func (v *view) addLabel(m *member) bool {
	place := placeOf(v.play, m.Spot)
	if !v.shows(place) {
		return false
	}

	tile := v.scale.tile(place)
	width := min(frame.Width(m.Name), widestLabel)
	centred := tile.Min.X + (tile.Dx()-width)/2
	centred = ui.Clamp(centred, v.viewport.Min.X, v.viewport.Max.X-width)
	corners := []image.Point{
		{X: centred, Y: tile.Min.Y - 1},
		{X: centred, Y: tile.Max.Y},
		{X: tile.Max.X, Y: tile.Min.Y},
		{X: tile.Min.X - width, Y: tile.Min.Y},
	}
	if v.scale.hasEdges() {
		corners = corners[:2] // the edges above and below, which hide no cell
	}

	for _, corner := range corners {
		row := image.Rectangle{Min: corner, Max: corner.Add(image.Pt(width, 1))}
		if v.isFreeForLabel(row) {
			v.team.labels = append(v.team.labels, label{Rectangle: row, name: m.Name, marker: m.Marker})
			return true
		}
	}
	return false
}

func (v *view) isFreeForLabel(row image.Rectangle) bool {
	if !row.In(v.viewport.Rectangle) {
		return false
	}
	for _, other := range v.team.labels {
		if other.Overlaps(row) {
			return false
		}
	}
	if v.scale.hasEdges() {
		return !row.Overlaps(v.scale.tile(v.cursor).Inset(-1)) || !v.showsCursor()
	}

	for x := row.Min.X; x < row.Max.X; x++ {
		place := v.scale.placeAt(image.Pt(x, row.Min.Y), cellsOf(v.play))
		if !v.tellsNothing(place) || v.isMarked(place) {
			return false
		}
	}
	return true
}

// tellsNothing reports whether a cell is open and empty, or closed with only closed cells around it.
func (v *view) tellsNothing(place image.Point) bool {
	if v.play.Face(cellAt(v.play, place)) == 0 {
		return true
	}

	around := square(place, 1).Intersect(image.Rectangle{Max: cellsOf(v.play)})
	for y := around.Min.Y; y < around.Max.Y; y++ {
		for x := around.Min.X; x < around.Max.X; x++ {
			if v.play.Face(cellAt(v.play, image.Pt(x, y))) != mines.Closed {
				return false
			}
		}
	}
	return true
}

// isMarked reports whether a cell has a cursor or a suggestion, or is pointed at.
func (v *view) isMarked(place image.Point) bool {
	c := cellAt(v.play, place)
	if suggested, _, found := v.suggestion(); found && suggested == c {
		return true
	}
	if place == v.cursor && v.showsCursor() {
		return true
	}

	for i := range v.team.members {
		m := &v.team.members[i]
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
