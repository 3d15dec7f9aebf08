package ui

import (
	"github.com/charmbracelet/colorprofile"

	"play.example/warren/internal/scores"
)

// Palette is a family of colours. Views index their own inks by it.
type Palette uint8

// The palettes.
const (
	Rich     Palette = iota // 256 colours
	Contrast                // the strongest of those
	Basic                   // 16 colours on 8 backgrounds, which is all that the Linux console has
	Plain                   // none
	Palettes
)

// Style is the parameters of an SGR sequence.
type Style string

const reset = "\x1b[m"

// Paint returns text in the style. The text must be on one line and unstyled.
func (s Style) Paint(text string) string {
	if s == "" || text == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + reset
}

// Theme styles everything but the boards. Text stands on the terminal's own
// background, so its colours are mid-tones that read on dark and on light.
type Theme struct {
	Palette                      Palette
	Accent, Dim, Good, Bad, Bold Style
	// These set both colours.
	Bar, Won, Lost, Selected, Block Style
	Hues                            []Ink // for rivals
}

func hues(fg Style, backgrounds ...Style) []Ink {
	inks := make([]Ink, len(backgrounds))
	for i, bg := range backgrounds {
		inks[i] = Ink{Fg: fg, Bg: bg}
	}
	return inks
}

var brightHues = hues("38;5;16", "48;5;81", "48;5;212", "48;5;209", "48;5;147", "48;5;255", "48;5;43", "48;5;177", "48;5;75")

var themes = [Palettes]Theme{
	Rich: {
		Palette: Rich, Accent: "1;38;5;166", Dim: "38;5;243", Good: "1;38;5;28", Bad: "1;38;5;161", Bold: "1",
		Bar: "38;5;230;48;5;237", Won: "1;38;5;231;48;5;28", Lost: "1;38;5;231;48;5;124",
		Selected: "38;5;16;48;5;220", Block: "48;5;172", Hues: brightHues,
	},
	Contrast: {
		Palette: Contrast, Accent: "1", Good: "1", Bad: "1;4", Bold: "1",
		Bar: "1;7", Won: "1;38;5;16;48;5;46", Lost: "1;38;5;231;48;5;88",
		Selected: "1;38;5;16;48;5;226", Block: "7", Hues: brightHues,
	},
	Basic: {
		Palette: Basic, Accent: "1", Good: "1", Bad: "1;31", Bold: "1",
		Bar: "7", Won: "30;42", Lost: "97;41", Selected: "30;43", Block: "42",
		Hues: []Ink{{Fg: "30", Bg: "46"}, {Fg: "97", Bg: "45"}, {Fg: "30", Bg: "47"}, {Fg: "97", Bg: "41"}},
	},
	Plain: {Palette: Plain, Accent: "1", Good: "1", Bad: "1", Bold: "1", Bar: "7", Won: "7", Lost: "7", Selected: "7", Hues: []Ink{{}}},
}

// Theme returns the theme of the palette.
func (p Palette) Theme() *Theme { return &themes[p] }

// ThemeFor returns the theme that a player wants, as far as their terminal allows.
func ThemeFor(profile colorprofile.Profile, want scores.Colours) *Theme {
	switch {
	case profile < colorprofile.ANSI || want == scores.NoColours:
		return Plain.Theme()
	case profile == colorprofile.ANSI:
		return Basic.Theme()
	case want == scores.HighContrast:
		return Contrast.Theme()
	}
	return Rich.Theme()
}

// Chip returns a rival's letter in their colours.
func (t *Theme) Chip(letter byte, hue int) string {
	ink := t.Hues[hue%len(t.Hues)]
	if ink == (Ink{}) {
		return string(letter)
	}
	return (ink.Fg + ";" + ink.Bg).Paint(string(letter))
}
