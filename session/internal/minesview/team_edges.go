package minesview

import (
	"image"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// edgeMark is one character just outside the viewport, which stands for something out of view.
type edgeMark struct {
	at   image.Point // from the viewport's corner
	cell frame.Cell
	// leads is set if goKey goes to such things, so that a click on the mark does too.
	leads bool
}

// follow fits the viewport to the space, and returns the size of the picture. A shared field
// keeps a line for edge marks on each side that it can scroll to. A scroll bar serves as one.
func (v *view) follow(space image.Point) image.Point {
	board := v.scale.size(cellsOf(v.play))
	focus := v.scale.centre(v.focus)
	trial := v.viewport
	trial.Follow(board, space, focus)

	var margin image.Point
	if v.team.exists() && trial.Dx() < board.X {
		margin.X = 1
	}
	if v.team.exists() && trial.Dy() < board.Y {
		margin.Y = 1
	}
	lines := margin.Mul(2)
	if margin == image.Pt(1, 1) {
		lines = margin
	}

	v.team.margin = margin
	v.viewport.Follow(board, space.Sub(lines), focus)
	return v.viewport.SizeWithBars().Add(lines)
}

// shows reports whether a cell's face, and the place for a letter on it, are in view.
func (v *view) shows(place image.Point) bool {
	return v.scale.centre(place).In(v.viewport.Rectangle) && v.scale.letterAt(place).In(v.viewport.Rectangle)
}

// layOutEdgeMarks gives the best places to what matters most.
func (v *view) layOutEdgeMarks() {
	v.team.edgeMarks = v.team.edgeMarks[:0]
	if v.team.margin == (image.Point{}) {
		return
	}

	theme := v.display.Theme
	inks := inksOf(theme)
	for i := range v.team.members {
		if m := &v.team.members[i]; m.Pointing {
			v.addArrows(placeOf(v.play, m.PointedAt), chipOf(theme, m.Marker))
		}
	}
	if v.blastIsNews() {
		v.addArrows(pointOf(v.play, v.team.blast), frame.Cell{Glyph: blownSign, Style: inks.blown.face})
	}
	if c, letter, found := v.suggestion(); found {
		v.addArrows(pointOf(v.play, c), frame.Cell{Glyph: letter, Style: inks.safe.face})
	}

	for i := range v.team.members {
		m := &v.team.members[i]
		place := placeOf(v.play, m.Spot)
		if m.hasOthersCursor() && !v.shows(place) && v.play.Status().State == games.Playing {
			v.addEdgeMarks(v.edgeToward(place), false, chipOf(theme, m.Marker))
		}
	}
}

// addArrows puts a sign between two arrows on the edge, if its cell is out of view.
func (v *view) addArrows(place image.Point, sign frame.Cell) {
	if v.shows(place) {
		return
	}
	edge := v.edgeToward(place)
	arrow := frame.Cell{Glyph: edge.arrow, Style: sign.Style}
	v.addEdgeMarks(edge, true, arrow, sign, arrow)
}

// edge is the line along one side of the viewport.
type edge struct {
	first, step image.Point
	length      int
	nearest     int // how many steps lead to the point that is nearest to a cell
	arrow       frame.Glyph
}

// edgeToward returns the side beyond which a cell lies furthest.
func (v *view) edgeToward(place image.Point) edge {
	glyphs := &v.display.Theme.Glyphs
	size := v.viewport.Size()
	at := v.scale.centre(place).Sub(v.viewport.Min)
	beyond := image.Pt(max(-at.X, at.X-size.X+1, 0), max(-at.Y, at.Y-size.Y+1, 0))
	level := edge{step: image.Pt(1, 0), length: size.X, nearest: at.X}
	upright := edge{step: image.Pt(0, 1), length: size.Y, nearest: at.Y}

	// A row is as high as two columns are wide.
	isSideways := beyond.X >= 2*beyond.Y && v.team.margin.X > 0
	switch {
	case isSideways && at.X < size.X/2:
		upright.first.X = -1
		upright.arrow = glyphs.Left
		return upright
	case isSideways:
		upright.first.X = size.X
		upright.arrow = glyphs.Right
		return upright
	case at.Y < size.Y/2:
		level.first.Y = -1
		level.arrow = glyphs.Up
	default:
		level.first.Y = size.Y
		level.arrow = glyphs.Down
	}
	return level
}

// addEdgeMarks puts cells side by side on the nearest free stretch of an edge, if it has one.
func (v *view) addEdgeMarks(e edge, leads bool, cells ...frame.Cell) {
	wanted := ui.Clamp(e.nearest-len(cells)/2, 0, e.length-len(cells))
	for distance := range e.length {
		for _, from := range [...]int{wanted + distance, wanted - distance} {
			if !v.isFreeOnEdge(e, from, len(cells)) {
				continue
			}
			for i, cell := range cells {
				mark := edgeMark{at: e.first.Add(e.step.Mul(from + i)), cell: cell, leads: leads}
				v.team.edgeMarks = append(v.team.edgeMarks, mark)
			}
			return
		}
	}
}

func (v *view) isFreeOnEdge(e edge, from, count int) bool {
	if from < 0 || from+count > e.length {
		return false
	}
	for i := from; i < from+count; i++ {
		at := e.first.Add(e.step.Mul(i))
		if slices.ContainsFunc(v.team.edgeMarks, func(mark edgeMark) bool { return mark.at == at }) {
			return false
		}
	}
	return true
}

// inside returns the part of the picture's area that is for the viewport and its scroll bars.
func (t *team) inside(area frame.Area) frame.Area {
	size := area.Size().Sub(t.margin)
	return area.Part(t.margin.X, t.margin.Y, size.X, size.Y)
}

func (t *team) drawEdgeMarks(area frame.Area, live bool) {
	for _, mark := range t.edgeMarks {
		at := mark.at.Add(t.margin)
		area.Set(at.X, at.Y, mark.cell)
		if mark.leads && live {
			area.Part(at.X, at.Y, 1, 1).OnClick(ui.Presses(goKey))
		}
	}
}
