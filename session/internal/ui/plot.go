package ui

import (
	"image"
	"math"
	"slices"

	"play.example/warren/internal/frame"
)

// Plot is a small line chart of some figures in order, with its scale on the left.
// The scale runs from the least figure to the greatest.
type Plot[T ~int | ~int64 | ~float64] struct {
	Values []T
	// Best is the value whose points are diamonds.
	Best  T
	Spell func(T) string
}

// leastPlotStep is the columns that a point and the line to the next one need.
const leastPlotStep = 2

// Draw fills an area of at least three rows. If the values do not all fit, the last ones are shown.
func (p Plot[T]) Draw(area frame.Area, theme *Theme) {
	if len(p.Values) == 0 {
		return
	}
	labelWidth := 0
	for _, value := range p.Values {
		labelWidth = max(labelWidth, frame.Width(p.Spell(value)))
	}
	size := area.Size()
	field := area.Part(labelWidth+2, 0, size.X-labelWidth-2, size.Y)
	fitting := max(1, field.Size().X/leastPlotStep)
	p.Values = p.Values[max(0, len(p.Values)-fitting):]

	p.drawScale(area, labelWidth, theme)
	points := p.points(field.Size())
	for i := 1; i < len(points); i++ {
		drawJoin(field, points[i-1], points[i], theme)
	}
	for i, at := range points {
		field.Set(at.X, at.Y, p.mark(p.Values[i], theme))
	}
	if field.Size().X/len(points) >= labelWidth+4 {
		p.drawLabels(field, points, theme)
	}
}

// drawLabels spells each value above its point, or below one that is on the top row.
func (p Plot[T]) drawLabels(field frame.Area, points []image.Point, theme *Theme) {
	for i, at := range points {
		y := at.Y - 1
		if at.Y == 0 {
			y = 1
		}
		label := p.Spell(p.Values[i])
		field.Write(at.X-frame.Width(label)/2, y, label, p.mark(p.Values[i], theme).Style)
	}
}

// drawScale labels the top, the middle and the bottom, or only the middle if all values are the same.
func (p Plot[T]) drawScale(area frame.Area, labelWidth int, theme *Theme) {
	least := slices.Min(p.Values)
	most := slices.Max(p.Values)
	bottom := area.Size().Y - 1
	for y := range bottom + 1 {
		area.Set(labelWidth+1, y, frame.Cell{Glyph: theme.Glyphs.Upright, Style: theme.Rule})
		isEnd := y == 0 || y == bottom
		if y != bottom/2 && (!isEnd || least == most) {
			continue
		}

		line := area.Line(y)
		line.Right(p.Spell(most-(most-least)*T(y)/T(max(1, bottom))), labelWidth, theme.Dim)
		for x := labelWidth + 3; x < area.Size().X; x += 2 {
			area.Set(x, y, frame.Cell{Glyph: theme.Glyphs.Dot, Style: theme.Rule})
		}
	}
}

// points spreads the values evenly across a field.
func (p Plot[T]) points(field image.Point) []image.Point {
	least := slices.Min(p.Values)
	most := slices.Max(p.Values)
	bottom := field.Y - 1

	points := make([]image.Point, len(p.Values))
	for i, value := range p.Values {
		points[i] = image.Pt((2*i+1)*field.X/(2*len(points)), bottom/2)
		if most > least {
			points[i].Y = int(math.Round(float64(most-value) / float64(most-least) * float64(bottom)))
		}
	}
	return points
}

func (p Plot[T]) mark(value T, theme *Theme) frame.Cell {
	if value == p.Best {
		return frame.Cell{Glyph: theme.Glyphs.Diamond, Style: theme.Good}
	}
	return frame.Cell{Glyph: theme.Glyphs.Either('●', 'o'), Style: theme.chartPoint}
}

// drawJoin draws a line between two points, which changes row halfway.
func drawJoin(field frame.Area, from, to image.Point, theme *Theme) {
	y := from.Y
	for x := from.X; x < to.X; x++ {
		next := y
		if x == (from.X+to.X)/2 {
			next = to.Y
		}
		theme.drawLineColumn(field, x, y, next, theme.Chart)
		y = next
	}
}

// drawLineColumn draws column x of a chart's line, which comes in on one row and goes out on another.
func (t *Theme) drawLineColumn(field frame.Area, x, from, to int, style frame.Style) {
	const topLeft, topRight, bottomLeft, bottomRight = 0, 1, 2, 3
	glyphs := &t.Glyphs
	set := func(y int, glyph frame.Glyph) { field.Set(x, y, frame.Cell{Glyph: glyph, Style: style}) }

	for y := min(from, to) + 1; y < max(from, to); y++ {
		set(y, glyphs.Upright)
	}
	switch {
	case to > from:
		set(from, glyphs.Corners[topRight])
		set(to, glyphs.Corners[bottomLeft])
	case to < from:
		set(from, glyphs.Corners[bottomRight])
		set(to, glyphs.Corners[topLeft])
	default:
		set(to, glyphs.Thin)
	}
}
