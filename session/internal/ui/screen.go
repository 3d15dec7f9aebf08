// Package ui holds the widgets that screens are made of, with the page that they draw on
// and its theme. It knows nothing of a visit.
//
// Invariants:
//   - Unless the theme's glyphs are Unicode, all that is drawn is ASCII, but for what players typed.
//   - Colour never carries meaning alone, and text has a contrast of 4.5:1.
package ui

import "play.example/warren/internal/frame"

// Screen is what fills the window. After every key, and whenever
// something that it shows may have changed, it is refreshed. It is drawn when
// there is time, which may be once for several keys.
type Screen interface {
	Update(Input)
	// Refresh reads the newest state, and asks the Clock to wake it when that may change.
	Refresh()
	// Draw shows what Refresh read. It changes nothing but the window.
	Draw(window frame.Area) Page
	// Keys returns the keys for the footer. The caller must not change them.
	Keys() []Key
	// Help returns what "?" explains besides those keys.
	Help() Help
}

// Holder is a Screen that holds something, such as a seat, which must be given back when it closes.
type Holder interface{ Release() }

// Help is the text behind "?".
type Help struct {
	// Aim says what to do on a board, briefly enough to be read during a countdown. It comes before About.
	Aim   string
	About string
	Keys  []Key
	// Gestures replace Keys on a touch screen. Each is named for a gesture or a button.
	Gestures []Key
}
