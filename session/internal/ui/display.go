package ui

import (
	"image"

	"github.com/charmbracelet/colorprofile"

	"play.example/warren/internal/players"
	"play.example/warren/internal/term"
)

// Every screen is complete at the standard size, and usable at the least.
const (
	StandardWidth  = 80
	StandardHeight = 24
	LeastWidth     = 40
	LeastHeight    = 12

	// chromeHeight is the lines that the header, the status line and the footer take.
	chromeHeight = 3

	// mostTextHeight keeps a screen of text from spreading over a high window.
	mostTextHeight = 29
)

// Display is the player's terminal.
type Display struct {
	Window    image.Point
	Profile   colorprofile.Profile
	Abilities term.Abilities
	Theme     *Theme
}

// ChooseTheme is called when the terminal's abilities or the player's settings have changed.
func (d *Display) ChooseTheme(settings players.Settings) {
	d.Theme = ThemeFor(d.Profile, d.Abilities, settings)
}

// Wording chooses between two ways to give advice, since a touch screen may have no keys to name.
func (d *Display) Wording(forKeys, forTouch string) string {
	if d.Abilities.Touch {
		return forTouch
	}
	return forKeys
}

// HasLayer reports whether boards are drawn in a frame.Layer, rather than in characters.
func (d *Display) HasLayer() bool { return d.Abilities.Touch }

// CopyAdvice says how to copy the line that follows it.
func (d *Display) CopyAdvice() string {
	return d.Wording("copy this line with y", "tap copy and send this")
}

// TooSmall reports whether the window is smaller than any screen can use.
func (d *Display) TooSmall() bool { return d.Window.X < LeastWidth || d.Window.Y < LeastHeight }

// BodySize returns the most that the body of a Page can take.
func (d *Display) BodySize() image.Point {
	return image.Pt(max(d.Window.X, LeastWidth), max(d.Window.Y, LeastHeight)-chromeHeight)
}

// BodyUpTo returns the size of a body that has margins, and grows with the window up to a limit.
func (d *Display) BodyUpTo(most image.Point) image.Point {
	return image.Pt(min(d.BodySize().X-2, most.X), min(d.BodySize().Y, most.Y))
}

// TextWidth is how wide a screen of text should be.
func (d *Display) TextWidth() int { return min(d.BodySize().X, StandardWidth) - 2 }

// TextHeight is how high it should be.
func (d *Display) TextHeight() int { return min(d.BodySize().Y, mostTextHeight) }
