package session

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/session/internal/play"
	"play.example/warren/session/internal/ui"
)

// A terminal does not say when a key comes up. A key that stays down is sent once,
// again after a wait, and then in quick succession.
const (
	// longestFirstRepeat is above that wait on any desktop. X11's, at 660 ms, is the longest.
	longestFirstRepeat = 750 * time.Millisecond
	// longestRepeat is above the gaps that follow. Those of macOS, at 90 ms, are the longest,
	// and OpenSSH may add 20. Nobody taps this fast for long.
	longestRepeat = 115 * time.Millisecond
)

// stroke is why a key was sent.
type stroke uint8

const (
	pressed stroke = iota
	// pressedOrHeld is a second press or a first repeat. Only a repeat has another close behind it.
	pressedOrHeld
	held
)

// focus is what has the keyboard. It differs whenever a key could mean something else.
type focus struct {
	screen ui.Screen
	prompt ui.Prompt
	moment play.Moment
}

// heldKeys lets a key repeat only if it moves or types, and only on the screen where it was pressed.
type heldKeys struct {
	// These are of the key that was sent last.
	key       tea.KeyPressMsg
	at        time.Time
	stroke    stroke
	pressedOn focus
	// waitingOn is where a stroke that may be a repeat waits to be acted on, and otherwise zero.
	waitingOn focus
}

// strokeOf goes by a key's timing, which is all that a terminal gives. A browser marks its repeats.
func (h *heldKeys) strokeOf(key tea.KeyPressMsg, now time.Time, marksRepeats bool) stroke {
	switch gap := now.Sub(h.at); {
	case key.Code == 'c' && key.Mod == tea.ModCtrl: // which must always get through
		return pressed
	case key.IsRepeat:
		return held
	case marksRepeats || key.Code != h.key.Code || gap > longestFirstRepeat:
		return pressed
	case h.stroke != pressed && gap < longestRepeat:
		return held
	default:
		return pressedOrHeld
	}
}

// admits takes in a key, and reports whether to act on it now.
func (h *heldKeys) admits(key tea.KeyPressMsg, s stroke, mayRepeat bool, now time.Time, on focus) bool {
	*h = heldKeys{key: key, at: now, stroke: s, pressedOn: h.pressedOn}
	if s == pressed || mayRepeat && h.pressedOn == on {
		h.pressedOn = on
		return true
	}
	if s == pressedOrHeld {
		h.waitingOn = on
	}
	return false
}

// waitEnds returns when a waiting key is known to be no repeat.
func (h *heldKeys) waitEnds() (end time.Time, isWaiting bool) {
	return h.at.Add(longestRepeat), h.waitingOn != focus{}
}

// takeWaiting ends the wait, and returns the key if it still means what it did.
func (h *heldKeys) takeWaiting(on focus) (key tea.KeyPressMsg, ok bool) {
	ok = h.waitingOn == on
	h.waitingOn = focus{}
	if ok {
		h.pressedOn = on
	}
	return h.key, ok
}

// takeBack forgets the last key. If no more than the prompt has changed since, it returns the one before.
func (h *heldKeys) takeBack(now focus) (before ui.Prompt, ok bool) {
	on := h.pressedOn
	ok = now.screen == on.screen && now.moment == on.moment && h.waitingOn == focus{}
	*h = heldKeys{}
	return on.prompt, ok
}
