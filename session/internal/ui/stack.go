package ui

import (
	"image"

	"play.example/warren/internal/frame"
)

// Part is some rows of a screen. Fit decides how many it gets.
type Part struct {
	// Least is the lowest height at which it is worth showing, and Preferred the highest that it can use.
	Least, Preferred int
	// Draw is nil for rows that are only kept free.
	Draw func(frame.Area)

	rows int
}

// Fixed returns a part that has all its rows or none.
func Fixed(rows int, draw func(frame.Area)) *Part {
	return &Part{Least: rows, Preferred: rows, Draw: draw}
}

// Blank returns a part that keeps all its rows free, or none.
func Blank(rows int) *Part { return Fixed(rows, nil) }

// Lines returns a part that has lines of text, from the left.
func Lines(lines []Text) *Part {
	return Fixed(len(lines), func(area frame.Area) { DrawLines(area, lines) })
}

// Centred returns a part that has lines of text, each in the middle.
func Centred(lines []Text) *Part {
	return Fixed(len(lines), func(area frame.Area) { DrawCentred(area, lines) })
}

// If returns the part, or else one that Fit leaves out.
func (p *Part) If(wanted bool) *Part {
	if !wanted {
		return new(Part)
	}
	return p
}

// Rows returns the height that Fit has given the part, which is 0 if it was left out.
func (p *Part) Rows() int { return p.rows }

// Fit shares a height among parts, the most important first, and returns the rows that are left.
// Each part gets its least, or is left out if that does not fit. Those that are in then grow
// in the same order. Parts that should get only what others cannot use take a second call.
func Fit(height int, parts ...*Part) (left int) { return FitSpaced(height, 0, parts...) }

// FitAll is Fit for parts that are cut short rather than left out, from the last to the first.
func FitAll(height int, parts ...*Part) (left int) {
	left = height
	for _, part := range parts {
		part.Least = Clamp(part.Least, 0, left)
		left -= part.Least
	}
	return Fit(height, parts...)
}

// FitSpaced is Fit, but keeps a gap between any two parts that are in.
func FitSpaced(height, gap int, parts ...*Part) (left int) {
	left = max(0, height)
	before := 0 // the gap that the next part needs
	for _, part := range parts {
		part.rows = 0
		if part.Least > 0 && before+part.Least <= left {
			part.rows = part.Least
			left -= before + part.Least
			before = gap
		}
	}

	for _, part := range parts {
		if part.rows > 0 {
			growth := Clamp(part.Preferred-part.rows, 0, left)
			part.rows += growth
			left -= growth
		}
	}
	return left
}

// Stack is parts from the top down, once they have been fitted.
type Stack []*Part

// Height returns the rows of all the parts.
func (s Stack) Height() int {
	height := 0
	for _, part := range s {
		height += part.rows
	}
	return height
}

// Spaced returns the stack with a blank row between its parts, from the top, for as long as a height allows.
func (s Stack) Spaced(height int) Stack {
	spare := height - s.Height()
	var spaced Stack
	for _, part := range s {
		if part.rows == 0 {
			continue
		}
		if len(spaced) > 0 && spare > 0 {
			spaced = append(spaced, &Part{rows: 1})
			spare--
		}
		spaced = append(spaced, part)
	}
	return spaced
}

// Draw gives each part that is in its rows of the area.
func (s Stack) Draw(area frame.Area) {
	for _, part := range s {
		if part.rows > 0 && part.Draw != nil {
			part.Draw(area.Rows(0, part.rows))
		}
		area = area.Below(part.rows)
	}
}

// DrawPage draws the stack as the body of a new page.
func (s Stack) DrawPage(window frame.Area, width int) Page {
	page := NewPage(window, image.Pt(width, s.Height()), 0)
	s.Draw(page.Body)
	return page
}
