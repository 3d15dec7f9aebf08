package minesview

import (
	"image"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// widestLabel is the most columns that a name takes on the field.
const widestLabel = 10

// label is a teammate's name, on one row of the board.
type label struct {
	image.Rectangle
	name   string
	marker ui.Marker
}

// labels are the names beside the cursors.
type labels struct{ all []label }

// layOut names the cursors that have room for it. Where cells are small, it names only those that are busy.
func (l *labels) layOut(o *outlook, clock *visit.Clock) {
	l.all = l.all[:0]
	if o.play.Status().State != games.Playing {
		return
	}

	for i := range o.team.members {
		m := &o.team.members[i]
		if !m.hasOthersCursor() {
			continue
		}
		nameEnds := m.movedAt.Add(nameTime)
		switch {
		case o.scale.hasEdges():
			l.add(o, m)
		case o.reveal:
			// Any closed cell may be showing a mine.
			continue
		case m.Pointing && m.PointedAt == m.Spot:
			l.add(o, m)
		case clock.Now.Before(nameEnds) && l.add(o, m):
			clock.WakeAt(nameEnds)
		}
	}
}

// add takes the first free stretch beside a cursor, and reports whether there was one.
func (l *labels) add(o *outlook, m *member) bool {
	place := placeOf(o.play, m.Spot)
	if !o.shows(place) {
		return false
	}

	tile := o.scale.tile(place)
	width := min(frame.Width(m.Name), widestLabel)
	centred := tile.Min.X + (tile.Dx()-width)/2
	centred = ui.Clamp(centred, o.viewport.Min.X, o.viewport.Max.X-width)
	corners := []image.Point{
		{X: centred, Y: tile.Min.Y - 1},
		{X: centred, Y: tile.Max.Y},
		{X: tile.Max.X, Y: tile.Min.Y},
		{X: tile.Min.X - width, Y: tile.Min.Y},
	}
	if o.scale.hasEdges() {
		corners = corners[:2] // the edges above and below, which hide no cell
	}

	for _, corner := range corners {
		row := image.Rectangle{Min: corner, Max: corner.Add(image.Pt(width, 1))}
		if l.isFree(o, row) {
			l.all = append(l.all, label{Rectangle: row, name: m.Name, marker: m.Marker})
			return true
		}
	}
	return false
}

func (l *labels) isFree(o *outlook, row image.Rectangle) bool {
	if !row.In(o.viewport) {
		return false
	}
	for _, other := range l.all {
		if other.Overlaps(row) {
			return false
		}
	}
	if o.scale.hasEdges() {
		return !row.Overlaps(o.scale.tile(o.cursor).Inset(-1)) || !o.hasCursor
	}

	for x := row.Min.X; x < row.Max.X; x++ {
		place := o.scale.placeAt(image.Pt(x, row.Min.Y), cellsOf(o.play))
		if !o.tellsNothing(place) || o.isMarked(place) {
			return false
		}
	}
	return true
}

func (l *labels) draw(board frame.Area, theme *ui.Theme) {
	for _, each := range l.all {
		line := board.Part(each.Min.X, each.Min.Y, each.Dx(), 1).Line(0)
		line.Clip(each.name, each.Dx(), chipOf(theme, each.marker).Style)
	}
}
