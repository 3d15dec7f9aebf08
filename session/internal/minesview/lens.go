package minesview

import (
	"image"

	"play.example/warren/session/internal/visit"
)

// lens lays a field out in the space that it is given.
type lens struct {
	visit.Camera

	cells image.Point // the field's columns and rows
	scale scale
	// focus is what scrolling follows. Clicks leave it, or the board would move under the mouse.
	focus image.Point
}

// chooseScale makes room for the standings of a race, if that costs no more than one scale.
func (l *lens) chooseScale(space image.Point, race bool) {
	choices := scalesFor(l.cells, space)
	fitting := visit.LargestThatFits(choices, func(s scale) bool { return s.fits(l.cells, space) })
	if race && fitting > 0 {
		beside := image.Pt(space.X-standingsWidth, space.Y)
		if !choices[fitting].fits(l.cells, beside) && choices[fitting-1].fits(l.cells, beside) {
			fitting--
		}
	}
	l.scale = choices[l.Choose(len(choices), fitting)]
}

// fit returns the size of the picture, and the margin before the viewport. A shared field keeps
// a line for edge marks on each side that it can scroll to. A scroll bar serves as one.
func (l *lens) fit(space image.Point, isShared bool) (size, margin image.Point) {
	board := l.scale.size(l.cells)
	focus := l.scale.centre(l.focus)
	trial := l.Viewport
	trial.Follow(board, space, focus)

	if isShared && trial.Dx() < board.X {
		margin.X = 1
	}
	if isShared && trial.Dy() < board.Y {
		margin.Y = 1
	}
	lines := margin.Mul(2)
	if margin == image.Pt(1, 1) {
		lines = margin
	}

	l.Follow(board, space.Sub(lines), focus)
	return l.SizeWithBars().Add(lines), margin
}

// placeAt returns the column and row of the cell at a point, which counts from the viewport's corner.
func (l *lens) placeAt(point image.Point) image.Point {
	return l.scale.placeAt(l.Min.Add(point), l.cells)
}

// scroll moves the viewport up or down, or sideways if all the rows show.
func (l *lens) scroll(turn int) {
	const cellsPerTurn = 3
	step := image.Pt(0, l.scale.pitch.Y)
	if l.Dy() == l.scale.size(l.cells).Y {
		step = image.Pt(l.scale.pitch.X, 0)
	}
	l.Rectangle = l.Add(step.Mul(turn * cellsPerTurn))
	l.focus = l.placeAt(l.Size().Div(2))
}
