package ui

import (
	"sync"

	"play.example/warren/internal/frame"
)

// Theme is a palette and a tier of glyphs, with the styles that screens share.
// Themes are few, never change, and are shared by all players.
type Theme struct {
	// LightTerminal is set if the terminal's own background is light, which shows only if the theme is Colourless.
	LightTerminal bool
	// Link is for words that lead to another page.
	Link frame.Style

	Colours Palette
	Glyphs  Glyphs

	Backdrop frame.Style
	// These are for text on the backdrop.
	Accent, Dim, Good, Bad frame.Style
	// Rule is for faint lines.
	Rule frame.Style
	// Bar is the header, and BarAccent the figures in it. Won and Lost take its place after a round.
	Bar, BarAccent, Won, Lost frame.Style
	// Selected is the chosen row, and SelectedDim what matters less in it.
	Selected, SelectedDim frame.Style
	// You is the viewer's marker, and also for words that must not be missed.
	You frame.Style
	// Chart is for a line or a bar that belongs to no racer.
	Chart frame.Style
	// These are for a Headline.
	LargeGold, LargePlain, LargeBlue HeadlineInk

	hues, hueLines      []frame.Style
	youLine, chartPoint frame.Style
	rankTexts, medals   [len(Podium{})]frame.Style
	banner              []frame.Cell // a dot of a banner, for each letter in turn
}

// Styles that need no colour.
var (
	Bold     = frame.Pen{Bold: true}.Style()
	Reversed = frame.Pen{Reverse: true}.Style()
)

// Ink returns the style of a colour on the backdrop. Making a style takes a lock, so do it in PerTheme.
func Ink(fg frame.Colour) frame.Style { return frame.Pen{Fg: fg}.Style() }

// InkOn returns the style of one colour on another.
func InkOn(fg, bg frame.Colour) frame.Style { return frame.Pen{Fg: fg, Bg: bg}.Style() }

func boldInk(fg frame.Colour) frame.Style { return frame.Pen{Fg: fg, Bold: true}.Style() }

// Style returns the style of text on the fill. Without colour that is reverse video.
func (f Fill) Style() frame.Style {
	if f == (Fill{}) {
		return Reversed
	}
	return InkOn(f.Ink, f.Colour)
}

// Colourless reports whether the theme has only bold, underline and reverse video.
func (t *Theme) Colourless() bool { return t.Colours.Backdrop == frame.Colour{} }

func newTheme(p Palette, glyphs Glyphs) *Theme {
	t := &Theme{
		Colours:     p,
		Glyphs:      glyphs,
		Backdrop:    InkOn(p.Text, p.Backdrop),
		Accent:      boldInk(p.Gold),
		Link:        frame.Pen{Fg: p.Blue, Underline: true}.Style(),
		Dim:         Ink(p.Dim),
		Good:        boldInk(p.Good),
		Bad:         boldInk(p.Bad),
		Rule:        Ink(p.Rule),
		Bar:         Fill{Colour: p.Panel, Ink: p.Text}.Style(),
		BarAccent:   Fill{Colour: p.Panel, Ink: p.Gold}.Style(),
		Won:         p.Goal.Style(),
		Lost:        p.Danger.Style(),
		Selected:    frame.Pen{Fg: p.Gold, Bg: p.Panel, Bold: true}.Style(),
		SelectedDim: Fill{Colour: p.Panel, Ink: p.Text}.Style(),
		You:         p.You.Style(),
		Chart:       Ink(p.Blue),
		chartPoint:  boldInk(p.Blue),
		rankTexts:   [...]frame.Style{boldInk(p.Gold), boldInk(p.Dim), boldInk(p.Orange)},
		medals:      [...]frame.Style{p.Medals[0].Style(), p.Medals[1].Style(), p.Medals[2].Style()},
		youLine:     boldInk(p.You.Colour),
	}
	t.LargeGold = t.headlineInk(p.Gold)
	t.LargePlain = t.headlineInk(p.Text)
	t.LargeBlue = t.headlineInk(p.Blue)
	for _, hue := range p.Hues {
		t.hues = append(t.hues, hue.Style())
		t.hueLines = append(t.hueLines, Ink(hue.Colour))
	}
	for _, colour := range p.Banner {
		t.banner = append(t.banner, frame.Cell{Glyph: ' ', Style: InkOn(p.Text, colour)})
	}

	if t.Colourless() {
		t.Selected = Reversed
		t.hues = []frame.Style{Bold} // reverse video is kept for the viewer
		t.hueLines = []frame.Style{frame.Normal}
		t.banner = []frame.Cell{{Glyph: '#'}}
	}
	return t
}

// PerTheme returns a function that gives a view's own styles for a theme, and makes them only once.
func PerTheme[T any](build func(*Theme) *T) func(*Theme) *T {
	var built sync.Map
	return func(t *Theme) *T {
		if known, ok := built.Load(t); ok {
			return known.(*T)
		}
		made := build(t)
		built.Store(t, made)
		return made
	}
}
