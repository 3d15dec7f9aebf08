// Package ui is what the screens share: the parts of a visit, the page that they
// draw on, the theme, and a few widgets.
//
// Invariants:
//   - Unless the theme's glyphs are Unicode, all that is drawn is ASCII, but for what players typed.
//   - Colour never carries meaning alone, and text has a contrast of 4.5:1.
//   - Screens do not import each other. They go places with a command.Command.
package ui

import (
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
)

// Screen is one place that a player can be. After every key, and whenever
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
	About string
	Keys  []Key
	// Gestures replace Keys on a touch screen. Each is named for a gesture or a button.
	Gestures []Key
}

// Navigator moves a visit between screens.
type Navigator interface {
	// Open goes where a command leads, or returns why it cannot.
	Open(command.Command) error
	// Go is Open, but shows the error in the status line.
	Go(command.Command)
	// ReplayRace plays a round that has ended, and follows the racer at a place, counting from 0.
	ReplayRace(view room.View, place int)
	Push(Screen)
	// Back closes the top screen.
	Back()
	// Close closes a screen, wherever it is.
	Close(Screen)
	// Raise closes whatever hides a screen, prompts and help too.
	Raise(Screen)
	Quit()
}

// Visit is the parts of one player's stay. A new screen is given all of them, and
// keeps those that it uses. They belong to the goroutine of the player's program.
type Visit struct {
	Server  *Server
	Player  *Player
	Display *Display
	Clock   *Clock
	Status  *Status
	Screens Navigator
}
