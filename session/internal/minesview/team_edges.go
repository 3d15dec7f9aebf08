package minesview

import (
	"image"
	"slices"

	"play.example/warren/games"
	"play.example/warren/games/mines"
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

// border is the line around a viewport, which has the edge marks.
type border struct {
	margin image.Point // the columns and rows before the viewport
	marks  []edgeMark
}

// layOut gives the best stretches to what matters most. blast is a mine that has just been hit, or noBlast.
func (b *border) layOut(o *outlook, blast mines.Cell) {
	b.marks = b.marks[:0]
	if b.margin == (image.Point{}) {
		return
	}

	inks := inksOf(o.theme)
	for i := range o.team.members {
		if m := &o.team.members[i]; m.Pointing {
			b.addArrows(o, placeOf(o.play, m.PointedAt), chipOf(o.theme, m.Marker))
		}
	}
	if blast != noBlast {
		b.addArrows(o, pointOf(o.play, blast), frame.Cell{Glyph: blownSign, Style: inks.blown.face})
	}
	if o.hint != noSign {
		b.addArrows(o, pointOf(o.play, o.hinted), frame.Cell{Glyph: o.hint, Style: inks.safe.face})
	}

	for i := range o.team.members {
		m := &o.team.members[i]
		place := placeOf(o.play, m.Spot)
		if m.hasOthersCursor() && !o.shows(place) && o.play.Status().State == games.Playing {
			b.add(b.edgeToward(o, place), false, chipOf(o.theme, m.Marker))
		}
	}
}

// addArrows puts a sign between two arrows on the edge, if its cell is out of view.
func (b *border) addArrows(o *outlook, place image.Point, sign frame.Cell) {
	if o.shows(place) {
		return
	}
	edge := b.edgeToward(o, place)
	arrow := frame.Cell{Glyph: edge.arrow, Style: sign.Style}
	b.add(edge, true, arrow, sign, arrow)
}

// edge is the line along one side of the viewport.
type edge struct {
	first, step image.Point
	length      int
	nearest     int // how many steps lead to the point that is nearest to a cell
	arrow       frame.Glyph
}

// edgeToward returns the side beyond which a cell lies furthest.
func (b *border) edgeToward(o *outlook, place image.Point) edge {
	glyphs := &o.theme.Glyphs
	size := o.viewport.Size()
	at := o.scale.centre(place).Sub(o.viewport.Min)
	beyond := image.Pt(max(-at.X, at.X-size.X+1, 0), max(-at.Y, at.Y-size.Y+1, 0))
	level := edge{step: image.Pt(1, 0), length: size.X, nearest: at.X}
	upright := edge{step: image.Pt(0, 1), length: size.Y, nearest: at.Y}

	// A row is as high as two columns are wide.
	isSideways := beyond.X >= 2*beyond.Y && b.margin.X > 0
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

// add puts cells side by side on the nearest free stretch of an edge, if it has one.
func (b *border) add(e edge, leads bool, cells ...frame.Cell) {
	wanted := ui.Clamp(e.nearest-len(cells)/2, 0, e.length-len(cells))
	for distance := range e.length {
		for _, from := range [...]int{wanted + distance, wanted - distance} {
			if !b.isFree(e, from, len(cells)) {
				continue
			}
			for i, cell := range cells {
				mark := edgeMark{at: e.first.Add(e.step.Mul(from + i)), cell: cell, leads: leads}
				b.marks = append(b.marks, mark)
			}
			return
		}
	}
}

func (b *border) isFree(e edge, from, count int) bool {
	if from < 0 || from+count > e.length {
		return false
	}
	for i := from; i < from+count; i++ {
		at := e.first.Add(e.step.Mul(i))
		if slices.ContainsFunc(b.marks, func(mark edgeMark) bool { return mark.at == at }) {
			return false
		}
	}
	return true
}

// inside returns the part of the picture's area that is for the viewport and its scroll bars.
func (b *border) inside(area frame.Area) frame.Area {
	size := area.Size().Sub(b.margin)
	return area.Part(b.margin.X, b.margin.Y, size.X, size.Y)
}

func (b *border) draw(area frame.Area, live bool) {
	for _, mark := range b.marks {
		at := mark.at.Add(b.margin)
		area.Set(at.X, at.Y, mark.cell)
		if mark.leads && live {
			area.Part(at.X, at.Y, 1, 1).OnClick(ui.Presses(goKey))
		}
	}
}
