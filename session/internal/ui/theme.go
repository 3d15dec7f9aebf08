package ui

import (
	"github.com/charmbracelet/colorprofile"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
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

// Colours is the setting that chooses a palette.
const Colours players.Setting = "colours"

// The values of Colours besides the default.
const (
	HighContrast = "high contrast"
	NoColours    = "none"
)

// Theme styles everything but the boards.
type Theme struct {
	Palette Palette
	// These stand on the terminal's own background, so their colours are
	// mid-tones that read on dark and on light.
	Accent, Dim, Good, Bad frame.Style
	// These set both colours.
	Bar, Won, Lost, Selected frame.Style
	Hues                     []frame.Style // for rivals
	Block                    frame.Cell    // a dot of large type
}

// Styles that need no colour.
var (
	Bold     = frame.Pen{Bold: true}.Style()
	Reversed = frame.Pen{Reverse: true}.Style()
)

// Ink256 returns the style of two of xterm's 256 colours.
func Ink256(fg, bg uint8) frame.Style {
	return frame.Pen{Fg: frame.Indexed(fg), Bg: frame.Indexed(bg)}.Style()
}

// Ink16 returns the style of two named colours.
func Ink16(fg, bg uint8) frame.Style {
	return frame.Pen{Fg: frame.Named(fg), Bg: frame.Named(bg)}.Style()
}

func boldInk256(fg, bg uint8) frame.Style {
	return frame.Pen{Fg: frame.Indexed(fg), Bg: frame.Indexed(bg), Bold: true}.Style()
}

func boldText(fg frame.Colour) frame.Style { return frame.Pen{Fg: fg, Bold: true}.Style() }

func filled(bg frame.Colour) frame.Cell {
	return frame.Cell{Glyph: ' ', Style: frame.Pen{Bg: bg}.Style()}
}

var brightHues = []frame.Style{
	Ink256(16, 81), Ink256(16, 212), Ink256(16, 209), Ink256(16, 147),
	Ink256(16, 255), Ink256(16, 43), Ink256(16, 177), Ink256(16, 75),
}

var themes = [Palettes]Theme{
	Rich: {
		Palette:  Rich,
		Accent:   boldText(frame.Indexed(166)),
		Dim:      frame.Pen{Fg: frame.Indexed(243)}.Style(),
		Good:     boldText(frame.Indexed(28)),
		Bad:      boldText(frame.Indexed(161)),
		Bar:      Ink256(230, 237),
		Won:      boldInk256(231, 28),
		Lost:     boldInk256(231, 124),
		Selected: Ink256(16, 220),
		Hues:     brightHues,
		Block:    filled(frame.Indexed(172)),
	},
	Contrast: {
		Palette:  Contrast,
		Accent:   Bold,
		Good:     Bold,
		Bad:      frame.Pen{Bold: true, Underline: true}.Style(),
		Bar:      frame.Pen{Bold: true, Reverse: true}.Style(),
		Won:      boldInk256(16, 46),
		Lost:     boldInk256(231, 88),
		Selected: boldInk256(16, 226),
		Hues:     brightHues,
		Block:    frame.Cell{Glyph: ' ', Style: Reversed},
	},
	Basic: {
		Palette:  Basic,
		Accent:   Bold,
		Good:     Bold,
		Bad:      boldText(frame.Named(frame.Red)),
		Bar:      Reversed,
		Won:      Ink16(frame.Black, frame.Green),
		Lost:     Ink16(frame.Bright+frame.White, frame.Red),
		Selected: Ink16(frame.Black, frame.Yellow),
		Hues: []frame.Style{
			Ink16(frame.Black, frame.Cyan), Ink16(frame.Bright+frame.White, frame.Magenta),
			Ink16(frame.Black, frame.White), Ink16(frame.Bright+frame.White, frame.Red),
		},
		Block: filled(frame.Named(frame.Green)),
	},
	Plain: {
		Palette:  Plain,
		Accent:   Bold,
		Good:     Bold,
		Bad:      Bold,
		Bar:      Reversed,
		Won:      Reversed,
		Lost:     Reversed,
		Selected: Reversed,
		Hues:     []frame.Style{frame.Normal},
		Block:    frame.Cell{Glyph: '#'},
	},
}

// ThemeFor returns the theme that a player's settings ask for, as far as their terminal allows.
func ThemeFor(profile colorprofile.Profile, settings players.Settings) *Theme {
	want := settings.Get(Colours)
	switch {
	case profile < colorprofile.ANSI || want == NoColours:
		return &themes[Plain]
	case profile == colorprofile.ANSI:
		return &themes[Basic]
	case want == HighContrast:
		return &themes[Contrast]
	}
	return &themes[Rich]
}

// Hue returns the style of a rival's letter.
func (t *Theme) Hue(hue int) frame.Style { return t.Hues[hue%len(t.Hues)] }
