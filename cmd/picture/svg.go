package main

import (
	"fmt"
	"html"
	"image/color"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
)

// These sizes are in pixels.
const (
	cellWidth  = 10
	cellHeight = 20
	baseline   = 15 // from the top of a cell
	margin     = 12
)

// These are the colours of a cell that sets none.
const (
	defaultForeground = "#e4e4e4"
	defaultBackground = "#121212"
)

// drawing is the two layers of a picture, as SVG elements.
type drawing struct {
	backgrounds strings.Builder
	letters     strings.Builder
}

// svg draws a screen. It places each character by itself, so the grid holds in any font.
func svg(screen *vt.Emulator) string {
	var d drawing
	for y := range screen.Height() {
		d.drawRow(screen, y)
	}
	width := screen.Width()*cellWidth + 2*margin
	height := screen.Height()*cellHeight + 2*margin

	var out strings.Builder
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d">`,
		width, height, width, height)
	fmt.Fprintf(&out, `<rect width="%d" height="%d" rx="8" fill="%s"/>`+"\n", width, height, defaultBackground)
	fmt.Fprintf(&out, `<g transform="translate(%d %d)" stroke="none" shape-rendering="crispEdges"`, margin, margin)
	fmt.Fprintln(&out, ` font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16">`)
	fmt.Fprintln(&out, d.backgrounds.String())
	fmt.Fprintln(&out, d.letters.String())
	fmt.Fprintln(&out, "</g></svg>")
	return out.String()
}

// drawRow gives each run of cells with the same style one background.
func (d *drawing) drawRow(screen *vt.Emulator, y int) {
	for start := 0; start < screen.Width(); {
		style := screen.CellAt(start, y).Style
		foreground, background := colours(style)

		end := start
		for end < screen.Width() && screen.CellAt(end, y).Style.Equal(&style) {
			d.drawLetter(end, y, screen.CellAt(end, y).Content, foreground)
			end++
		}
		d.drawBackground(start, y, end-start, background)
		start = end
	}
}

func (d *drawing) drawLetter(x, y int, letter, colour string) {
	if letter == " " {
		return
	}
	fmt.Fprintf(&d.letters, `<text x="%d" y="%d" fill="%s">%s</text>`,
		x*cellWidth, y*cellHeight+baseline, colour, html.EscapeString(letter))
}

func (d *drawing) drawBackground(x, y, cells int, colour string) {
	if colour == defaultBackground {
		return
	}
	fmt.Fprintf(&d.backgrounds, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`,
		x*cellWidth, y*cellHeight, cells*cellWidth, cellHeight, colour)
}

func colours(style uv.Style) (foreground, background string) {
	foreground = hexColour(style.Fg, defaultForeground)
	background = hexColour(style.Bg, defaultBackground)
	if style.Attrs&uv.AttrReverse != 0 {
		return background, foreground
	}
	return foreground, background
}

func hexColour(c color.Color, fallback string) string {
	if c == nil {
		return fallback
	}
	r, g, b, _ := c.RGBA() // each has 16 bits
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}
