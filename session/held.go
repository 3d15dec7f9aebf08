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

// lastKey is what is known of the key that was sent last.
type lastKey struct {
	key       tea.KeyPressMsg
	at        time.Time
	stroke    stroke
	pressedOn focus
	// waitingOn is where a stroke that may be a repeat waits to be acted on, and otherwise zero.
	waitingOn focus
}

// guessStroke goes by a key's timing, which is all that a terminal gives.
func (last *lastKey) guessStroke(key tea.KeyPressMsg, now time.Time) stroke {
	switch gap := now.Sub(last.at); {
	case key.Code != last.key.Code || gap > longestFirstRepeat:
		return pressed
	case last.stroke != pressed && gap < longestRepeat:
		return held
	default:
		return pressedOrHeld
	}
}

func (last *lastKey) strokeOf(key tea.KeyPressMsg, now time.Time, marksRepeats bool) stroke {
	switch {
	case key.Code == 'c' && key.Mod == tea.ModCtrl: // which must always get through
		return pressed
	case key.IsRepeat:
		return held
	case marksRepeats: // as a browser does
		return pressed
	default:
		return last.guessStroke(key, now)
	}
}

func (m *Model) focus() focus {
	f := focus{screen: m.stack.top(), prompt: m.visit.Status.Prompt}
	if r, isRoom := f.screen.(*play.Room); isRoom {
		f.moment = r.Moment()
	}
	return f
}

// takeKey has the one rule for keys that are held down: a key repeats only if it moves
// or types, and only on the screen where it was pressed.
func (m *Model) takeKey(key tea.KeyPressMsg) {
	stroke := m.last.strokeOf(key, m.visit.Clock.Now, m.visit.Player.InBrowser())
	if stroke != held {
		m.actOnWaitingKey()
	}

	last := &m.last
	last.key = key
	last.at = m.visit.Clock.Now
	last.stroke = stroke
	last.waitingOn = focus{}

	switch in := m.readKey(key); {
	case stroke == pressed:
		last.pressedOn = m.focus()
		m.handle(in)
	case in.Repeats() && last.pressedOn == m.focus():
		m.handle(in)
	case stroke == pressedOrHeld:
		last.waitingOn = m.focus()
	}
}

func (last *lastKey) isWaiting() bool { return last.waitingOn != focus{} }

// waitEnds returns when a waiting key is known to be no repeat.
func (last *lastKey) waitEnds() time.Time { return last.at.Add(longestRepeat) }

// actOnWaitingKey is called once no repeat can follow that key: it was a second press.
func (m *Model) actOnWaitingKey() {
	last := &m.last
	isForThisScreen := last.waitingOn == m.focus()
	last.waitingOn = focus{}
	if isForThisScreen {
		last.pressedOn = m.focus()
		m.handle(m.readKey(last.key))
		// The input that follows must find the screen as the key left it.
		m.tracked = trackedZone{}
		m.refresh()
	}
}
