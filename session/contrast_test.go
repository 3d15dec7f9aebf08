package session

import (
	"fmt"
	"math"
	"testing"
	"unicode"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/term"
	"play.example/warren/session/internal/ui"
)

// xterm16 is xterm's default palette. Other terminals choose their own.
var xterm16 = [16]uint32{
	0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
	0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
}

func redGreenBlue(colour frame.Colour) [3]uint8 {
	switch colour.Form {
	case frame.NamedColour:
		return frame.RGB(xterm16[colour.Value[0]]).Value
	case frame.IndexedColour:
		r, g, b, _ := ansi.IndexedColor(colour.Value[0]).RGBA()
		return [3]uint8{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8)}
	default:
		return colour.Value
	}
}

// luminance follows WCAG 2.
func luminance(colour frame.Colour) (sum float64) {
	weights := [3]float64{0.2126, 0.7152, 0.0722}
	for i, channel := range redGreenBlue(colour) {
		c := float64(channel) / 255
		if c <= 0.04045 {
			c /= 12.92
		} else {
			c = math.Pow((c+0.055)/1.055, 2.4)
		}
		sum += c * weights[i]
	}
	return sum
}

func contrast(pen frame.Pen) float64 {
	fg := luminance(pen.Fg) + 0.05
	bg := luminance(pen.Bg) + 0.05
	return max(fg/bg, bg/fg)
}

// colourThemes returns every theme that has colours, by name.
func colourThemes(unicode bool) map[string]*ui.Theme {
	terminals := map[string]term.Abilities{
		"dark":  {Unicode: unicode},
		"light": {Unicode: unicode, Light: true},
		"eight": {Unicode: unicode, OnlyEightColours: true},
	}
	themes := map[string]*ui.Theme{}
	for _, profile := range []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI256, colorprofile.ANSI} {
		for kind, abilities := range terminals {
			for _, colours := range []string{"", ui.RedGreenSafe, ui.HighContrast} {
				settings := players.Settings{}.With(ui.ColoursSetting, colours)
				themes[fmt.Sprint(profile, " ", kind, " ", colours)] = ui.ThemeFor(profile, abilities, settings)
			}
		}
	}
	return themes
}

// isRead is true of what a player reads, and false of lines, dots and other shapes.
func isRead(g frame.Glyph) bool {
	return g.IsText() || unicode.IsLetter(rune(g)) || unicode.IsDigit(rune(g)) || g == '@' || g == '?' || g == '['
}

// hasContrast draws the screen in every theme, and requires 4.5:1 of all its text.
func (p *player) hasContrast(t *testing.T, screen string) {
	t.Helper()
	p.mu.Lock()
	defer p.mu.Unlock()
	display := p.model.visit.Display
	own := display.Theme

	for name, theme := range colourThemes(own.Glyphs.Unicode) {
		display.Theme = theme
		p.model.refresh()
		f := p.model.painter.frame()
		for style, glyph := range textStyles(f) {
			pen := style.Pen().On(f.Backdrop().Pen())
			if ratio := contrast(pen); ratio < 4.5 {
				t.Errorf("%s, in %s: %q has a contrast of %.1f in %v", screen, name, rune(glyph), ratio, pen)
			}
		}
		f.Release()
	}
	display.Theme = own
	p.model.refresh()
}

// textStyles returns the styles in which a frame has text, each with one of its glyphs.
func textStyles(f *frame.Frame) map[frame.Style]frame.Glyph {
	styles := map[frame.Style]frame.Glyph{}
	for y := range f.Size().Y {
		for _, cell := range f.Row(y) {
			if isRead(cell.Glyph) {
				styles[cell.Style] = cell.Glyph
			}
		}
	}
	return styles
}

func TestEveryInkCanBeReadOnTheBackdrop(t *testing.T) {
	for name, theme := range colourThemes(false) {
		c := theme.Colours
		inks := []frame.Colour{c.Text, c.Dim, c.Gold, c.Good, c.Bad, c.Blue, c.Violet, c.Orange, c.Teal, c.Pink}
		for _, ink := range inks {
			if ratio := contrast(frame.Pen{Fg: ink, Bg: c.Backdrop}); ratio < 4.5 {
				t.Errorf("%s: %v has a contrast of %.1f", name, ink, ratio)
			}
		}
	}
}

func TestEveryFillHasAnInkThatCanBeRead(t *testing.T) {
	for name, theme := range colourThemes(false) {
		c := theme.Colours
		for _, fill := range append([]ui.Fill{c.You, c.Goal, c.Danger, c.Carrot}, c.Hues...) {
			if ratio := contrast(fill.Style().Pen()); ratio < 4.5 {
				t.Errorf("%s: %v has a contrast of %.1f", name, fill, ratio)
			}
		}
	}
}

func TestSixteenRivalsHaveSixteenColours(t *testing.T) {
	theme := ui.ThemeFor(colorprofile.ANSI256, term.Abilities{}, players.Settings{})
	styles := map[frame.Style]bool{}
	for hue := range 16 {
		styles[theme.Chip(ui.Marker{Letter: 'A', Hue: hue}).Style] = true
	}
	if len(styles) != 16 {
		t.Errorf("they have %d", len(styles))
	}
}

// hueOf returns a colour's angle on the colour wheel, in degrees. It reports false for one that is nearly grey.
func hueOf(colour frame.Colour) (degrees float64, ok bool) {
	rgb := redGreenBlue(colour)
	r, g, b := float64(rgb[0]), float64(rgb[1]), float64(rgb[2])
	return math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b) * 180 / math.Pi, max(r, g, b)-min(r, g, b) > 40
}

func TestNoRivalHasTheHueOfACarrot(t *testing.T) {
	for name, theme := range colourThemes(false) {
		carrot, _ := hueOf(theme.Colours.Carrot.Colour)
		for i, fill := range theme.Colours.Hues {
			if hue, ok := hueOf(fill.Colour); ok && math.Abs(hue-carrot) < 25 {
				t.Errorf("%s: rival %d is at %.0f degrees, and a carrot at %.0f", name, i+1, hue, carrot)
			}
		}
	}
}
