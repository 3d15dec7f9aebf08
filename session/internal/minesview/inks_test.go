package minesview

import (
	"math"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// xterm16 is xterm's default palette. Other terminals choose their own.
var xterm16 = [16]uint32{
	0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
	0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
}

// luminance follows WCAG 2.
func luminance(colour frame.Colour) (sum float64) {
	r, g, b, _ := ansi.IndexedColor(colour.Value[0]).RGBA()
	if colour.Form == frame.NamedColour {
		rgb := frame.RGB(xterm16[colour.Value[0]]).Value
		r, g, b, _ = ansi.RGBColor{R: rgb[0], G: rgb[1], B: rgb[2]}.RGBA()
	}
	weights := [3]float64{0.2126, 0.7152, 0.0722}
	for i, channel := range []uint32{r, g, b} {
		c := float64(channel) / 0xffff
		if c <= 0.04045 {
			c /= 12.92
		} else {
			c = math.Pow((c+0.055)/1.055, 2.4)
		}
		sum += c * weights[i]
	}
	return sum
}

// Both colours are set, so the terminal's own background plays no part.
func TestEveryDigitHasAContrastOf4Point5(t *testing.T) {
	for _, palette := range []ui.Palette{ui.Rich, ui.Contrast, ui.Basic} {
		inks := palettes[palette]
		for _, style := range append(inks.numbers[1:], inks.proof, inks.cursor, inks.flag, inks.safe) {
			pen := style.Pen()
			fg := luminance(pen.Fg) + 0.05
			bg := luminance(pen.Bg) + 0.05
			if ratio := max(fg/bg, bg/fg); ratio < 4.5 {
				t.Errorf("palette %d, %+v: %.1f:1", palette, pen, ratio)
			}
		}
	}
}
