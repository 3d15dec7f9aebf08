package ui

import (
	"image"
	"strings"

	"play.example/warren/internal/frame"
)

// Headline is a text in the largest type that fits a space. If no large type
// fits, or the text is not all ASCII, it is ordinary text.
type Headline struct {
	// Rows is how high it is.
	Rows int

	lines []string
	font  *font       // nil for ordinary text
	dot   image.Point // in columns and half rows
	top   int         // the first row of the font that the text uses
	pitch int         // the rows from one line to the next
}

// HeadlineInk is a colour for headlines.
type HeadlineInk struct {
	blank, upper, lower, solid frame.Cell
	text                       frame.Style
}

// headlineInk takes a colour that is for text.
func (t *Theme) headlineInk(colour frame.Colour) HeadlineInk {
	ink := HeadlineInk{
		blank: frame.Blank,
		upper: frame.Cell{Glyph: '▀'},
		lower: frame.Cell{Glyph: '▄', Style: Ink(colour)},
		solid: frame.Cell{Glyph: t.Glyphs.Either('█', '#')},
		text:  boldInk(colour),
	}
	if !t.Colourless() { // in many fonts a block stops short of its cell's top, and a background does not
		inverse := InkOn(t.Colours.Backdrop, colour)
		ink.upper = frame.Cell{Glyph: '▄', Style: inverse}
		ink.solid = frame.Cell{Glyph: ' ', Style: inverse}
	}
	return ink
}

// cellOf returns the cell that has a dot in its upper half, its lower half, both or neither.
func (ink HeadlineInk) cellOf(upper, lower bool) frame.Cell {
	switch {
	case upper && lower:
		return ink.solid
	case upper:
		return ink.upper
	case lower:
		return ink.lower
	}
	return ink.blank
}

// FitHeadline sets a text as large as a space allows. It breaks lines only at spaces.
func (t *Theme) FitHeadline(text string, space image.Point) Headline {
	var best Headline
	for _, line := range (Text{Words: text}).Wrap(space.X) {
		best.lines = append(best.lines, line.Words)
	}
	best.Rows = len(best.lines)
	if text == "" || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return best
	}

	bestSize := 0
	for _, f := range fonts() {
		for columns := 1; ; columns++ {
			dot := image.Pt(columns, columns)
			if !t.Glyphs.Unicode { // without half blocks a dot takes whole rows
				dot.Y += dot.Y % 2
			}
			headline, fits := setHeadline(text, f, dot, space)
			if !fits {
				break
			}
			if size := f.capital * columns; size > bestSize {
				best = headline
				bestSize = size
			}
		}
	}
	return best
}

func setHeadline(text string, f *font, dot, space image.Point) (h Headline, fits bool) {
	top, height := f.rowsOf(text)
	lineRows := (height*dot.Y + 1) / 2
	gap := (dot.Y + 1) / 2

	h = Headline{lines: f.wrap(text, space.X/dot.X), font: f, dot: dot, top: top, pitch: lineRows + gap}
	h.Rows = len(h.lines)*h.pitch - gap
	for _, line := range h.lines {
		if f.width(line)*dot.X > space.X {
			return h, false
		}
	}
	return h, 0 < h.Rows && h.Rows <= space.Y
}

// IsLarge reports whether the headline is in large type.
func (h Headline) IsLarge() bool { return h.font != nil }

// Draw centres each line in the area's width, starting at its first row.
func (h Headline) Draw(area frame.Area, ink HeadlineInk) {
	for i, line := range h.lines {
		switch {
		case !h.IsLarge():
			area.Centre(i, line, ink.text)
		case area.IsTypeset():
			area.Rows(i*h.pitch, min(h.pitch, h.Rows-i*h.pitch)).WriteLarge(line, ink.text)
		default:
			h.drawLine(area.Below(i*h.pitch), line, ink)
		}
	}
}

// Part returns the headline as a part, which is left out unless it is in large type.
func (h Headline) Part(ink HeadlineInk) *Part {
	return Fixed(h.Rows, func(area frame.Area) { h.Draw(area, ink) }).If(h.IsLarge())
}

// The halves of a cell that dots cover.
const (
	upperHalf = 1 << iota
	lowerHalf
)

func (h Headline) drawLine(area frame.Area, line string, ink HeadlineInk) {
	width := h.font.width(line) * h.dot.X
	covered := make([]uint8, width*h.pitch)
	start := 0
	for _, character := range line {
		l := h.font.letters[character]
		for _, dot := range l.dots {
			corner := image.Pt((start+dot.X)*h.dot.X, (dot.Y-h.top)*h.dot.Y)
			for half := corner.Y; half < corner.Y+h.dot.Y; half++ {
				for x := corner.X; x < corner.X+h.dot.X; x++ {
					covered[half/2*width+x] |= upperHalf << (half % 2)
				}
			}
		}
		start += l.width + 1
	}

	left := (area.Size().X - width) / 2
	for i, halves := range covered {
		if halves != 0 {
			area.Set(left+i%width, i/width, ink.cellOf(halves&upperHalf != 0, halves&lowerHalf != 0))
		}
	}
}
