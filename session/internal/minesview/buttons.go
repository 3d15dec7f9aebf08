package minesview

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// intent is what a button asks of the cell under it.
type intent uint8

const (
	nothing intent = iota
	opens          // or chords, on a number
	chords         // and leaves a closed cell alone
	flags
	// flagsIfClosed leaves an open cell alone. There the right button is half of a chord, and no click of its own.
	flagsIfClosed
)

// lostPressWindow is tmux's 300 ms for a double click, and as long again for the button to come up.
const lostPressWindow = 600 * time.Millisecond

// buttons works out what the mouse's buttons mean together.
type buttons struct {
	// held is what those that are down have asked for. A flag has been set already, and the rest waits for a release.
	held intent

	down          uint32 // a bit for each button
	lastPressed   tea.MouseButton
	lastPressedAt time.Time
}

// press flags at once. Opening waits for the release, so that it can be taken back.
func (b *buttons) press(click ui.Click, now time.Time) intent {
	before := b.held
	*b = buttons{down: b.down | 1<<click.Button, lastPressed: click.Button, lastPressedAt: now}

	left := click.Button == tea.MouseLeft
	right := click.Button == tea.MouseRight
	switch {
	case !isOnField(click):
	case left && before == flagsIfClosed, right && before == opens:
		b.held = chords
	case right:
		b.held = flagsIfClosed
		return flagsIfClosed
	case click.Modified:
		return flags
	case left:
		b.held = opens
	case click.Button == tea.MouseMiddle:
		b.held = chords
	}
	return nothing
}

// release acts for the first button that goes up, unless the pointer has left the field.
func (b *buttons) release(click ui.Click, now time.Time) intent {
	wanted := nothing
	if b.pressWasLost(click.Button, now) {
		wanted = b.press(click, now)
	}
	if isOnField(click) && b.isWaiting() {
		wanted = b.held
	}
	b.down &^= 1 << click.Button
	b.held = nothing
	return wanted
}

func (b *buttons) isWaiting() bool { return b.held == opens || b.held == chords }

// releaseAll is for motion with no button down, since a release may have gone to another screen.
func (b *buttons) releaseAll() {
	b.held = nothing
	b.down = 0
}

// pressWasLost reports whether a button that has come up went down unseen, just after another.
// While tmux 3.3 waits for a double click, it drops the press of any other button, but passes on
// its release. Without this, a fast player would lose the chord after each flag.
// Any other release without a press belongs to a click on the screen before this one.
func (b *buttons) pressWasLost(button tea.MouseButton, now time.Time) bool {
	wasSeen := b.down&(1<<button) != 0
	if wasSeen || button == tea.MouseNone { // Some terminals do not say which button came up.
		return false
	}
	return button != b.lastPressed && now.Sub(b.lastPressedAt) < lostPressWindow
}

func isOnField(click ui.Click) bool { return click.Action.Kind == frame.PointAtBoard }
