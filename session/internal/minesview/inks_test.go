package minesview

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"play.example/warren/session/internal/ui"
)

// xterm16 is xterm's default palette. Other terminals choose their own.
var xterm16 = [16]uint32{
	0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
	0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
}

// luminance follows WCAG 2.
func luminance(s ui.Style) (sum float64) {
	code, _ := strconv.Atoi(string(s[strings.LastIndex(string(s), ";")+1:]))
	r, g, b, _ := ansi.IndexedColor(code).RGBA()
	if !strings.Contains(string(s), ";") {
		rgb := xterm16[code%10+code/90*8]
		r, g, b = rgb>>16*257, rgb>>8&255*257, rgb&255*257
	}
	for i, channel := range []uint32{r, g, b} {
		c := float64(channel) / 0xffff
		if c <= 0.04045 {
			c /= 12.92
		} else {
			c = math.Pow((c+0.055)/1.055, 2.4)
		}
		sum += c * [3]float64{0.2126, 0.7152, 0.0722}[i]
	}
	return sum
}

// Both colours are set, so the terminal's own background plays no part.
func TestEveryDigitHasAContrastOf4Point5(t *testing.T) {
	for _, palette := range []ui.Palette{ui.Rich, ui.Contrast, ui.Basic} {
		for _, i := range []byte{1, 2, 3, 4, 5, 6, 7, 8, proofInk, cursorInk, flagInk, safeInk} {
			ink := inks[palette][i]
			fg, bg := luminance(ink.Fg)+0.05, luminance(ink.Bg)+0.05
			if ratio := max(fg/bg, bg/fg); ratio < 4.5 {
				t.Errorf("palette %d, ink %d: %.1f:1", palette, i, ratio)
			}
		}
	}
}
