package ui

import (
	"cmp"
	"image"
	"slices"
	"strings"
)

// Every screen is complete at the standard size, and usable at the least.
const (
	StandardWidth  = 80
	StandardHeight = 24
	LeastWidth     = 40
	LeastHeight    = 12
	// Chrome is the lines that the header, the status line and the footer take.
	Chrome = 3
)

// Key is a key and what it does.
type Key struct{ Name, Does string }

// The keys that end most footers.
var (
	HelpKey = Key{"?", "help"}
	BackKey = Key{"q", "back"}
)

// Page is what a screen shows.
type Page struct {
	Title, Corner string // unstyled, at the two ends of the header
	Tone          Style  // of the header, if not the theme's Bar
	Body          []string
	Width         int      // of Body, which is centred as a block
	Side          []string // to the right of Body, each line SideWidth wide
	SideWidth     int
	Below         []string // each line is centred
	// Status is the line above the footer. More than one cover the end of the body.
	Status []string
	Keys   []Key // the first and the last two are the last to be left out
	Mouse  bool
	// Cursor is the chosen row or cell, counted from the corner of Body. The
	// terminal's own cursor rests there, for braille displays to follow.
	Cursor image.Point
}

// Render lays the page out in the middle of a terminal, in place of the last
// frame's lines. It also returns the corner of the body.
func (p Page) Render(last []string, t *Theme, width, height int) (lines []string, body image.Point) {
	wide, high := p.Width+p.SideWidth, max(len(p.Body), len(p.Side))
	w := min(width, max(StandardWidth, wide))
	h := min(height, max(StandardHeight, high+len(p.Below)+Chrome))
	left, top := (width-w)/2, (height-h)/2
	body = image.Pt(left+max(0, w-wide)/2, top+1+max(0, h-Chrome-high-len(p.Below))/2)

	lines = slices.Grow(last[:0], top+h)[:top+h]
	for y, was := range lines {
		switch row, status := y-body.Y, y-(top+h-1-len(p.Status)); {
		case y == top:
			lines[y] = line(was, left, p.header(t, w), "")
		case y == top+h-1:
			lines[y] = line(was, left+1, p.footer(t, w-2), "")
		case status >= 0:
			lines[y] = line(was, left+1, p.Status[status], "")
		case row < 0 || row >= high+len(p.Below):
			lines[y] = ""
		case row < len(p.Body) && row < len(p.Side):
			lines[y] = line(was, body.X, p.Body[row], p.Side[row])
		case row < len(p.Body):
			lines[y] = line(was, body.X, p.Body[row], "")
		case row < len(p.Side):
			lines[y] = line(was, body.X+p.Width, p.Side[row], "")
		default:
			lines[y] = line(was, left+(w-Width(p.Below[row-high]))/2, p.Below[row-high], "")
		}
	}
	return lines, body
}

// line indents and joins two parts. Most come out as they were, and allocate nothing.
func line(was string, indent int, a, b string) string {
	pad := Space(indent)
	if len(was) == len(pad)+len(a)+len(b) && strings.HasPrefix(was, pad) && strings.HasPrefix(was[len(pad):], a) && strings.HasSuffix(was, b) {
		return was
	}
	return pad + a + b
}

func (p Page) header(t *Theme, width int) string {
	most := max(width/3, width-4-Width(p.Title))
	if p.Tone == "" { // the corner may hold the clock, while a toned title is the news
		most = max(most, width-10)
	}
	corner := Clip(p.Corner, most)
	return cmp.Or(p.Tone, t.Bar).Paint(" " + Fit(p.Title, width-3-Width(corner)) + " " + corner + " ")
}

func (p Page) footer(t *Theme, width int) string {
	keys, needed := p.Keys, -2
	for _, k := range keys {
		needed += len(k.Name) + len(k.Does) + 3
	}
	for needed > width && len(keys) > 3 {
		i := len(keys) - 3
		needed -= len(keys[i].Name) + len(keys[i].Does) + 3
		keys = slices.Concat(keys[:i], keys[i+1:])
	}
	var out strings.Builder
	out.Grow(width + 32*len(keys))
	for i, k := range keys {
		if i > 0 {
			out.WriteString("  ")
		}
		out.WriteString(t.Accent.Paint(k.Name))
		out.WriteByte(' ')
		out.WriteString(k.Does)
	}
	return out.String()
}
