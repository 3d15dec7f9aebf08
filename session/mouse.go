package session

import (
	"image"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/term"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// A second click within this time, and this many columns, was meant for whatever took the first.
const (
	doubleClickTime    = 500 * time.Millisecond
	doubleClickColumns = 2
)

var wheelTurns = map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}

// mouse finds what a mouse or a finger means on the screen.
type mouse struct {
	player *visit.Player
	// draw draws the screen again to see what is under the mouse, which spares
	// every player from keeping a frame's regions.
	draw func() *frame.Frame

	last    press
	tracked trackedZone
}

// press is a button going down.
type press struct {
	cell image.Point
	at   time.Time
	on   focus
}

// trackedZone remembers which part of the screen tracks the mouse, so that motion does not
// draw a frame to find it. Motion never moves that part, and any other message may.
type trackedZone struct {
	frame.Zone
	exists bool
	known  bool
}

// read returns a message as screens read it, if it is a button, the wheel or a finger.
func (m *mouse) read(msg tea.Msg, now time.Time, on focus) (ui.Input, bool) {
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		return m.readPress(msg.Mouse(), press{cell: image.Pt(msg.X, msg.Y), at: now, on: on})
	case tea.MouseReleaseMsg:
		click := m.readClick(msg.Mouse())
		click.Released = true
		return ui.Input{Click: click}, true
	case tea.MouseWheelMsg:
		return ui.Input{Wheel: wheelTurns[msg.Button]}, true
	case term.TapMsg:
		return m.readTap(msg)
	case term.SwipeMsg:
		// A finger drags the screen, so it moves the other way from a wheel or an arrow.
		return ui.Input{Swipe: msg.Towards, Wheel: -msg.Towards.Y, Step: image.Pt(-msg.Towards.X, 0)}, true
	}
	return ui.Input{}, false
}

// readPress drops the second half of a double click if the first has put another key under it, such as a "yes".
func (m *mouse) readPress(event tea.Mouse, second press) (ui.Input, bool) {
	click := m.readClick(event)
	apart := second.cell.Sub(m.last.cell)
	isNear := apart.Y == 0 && max(apart.X, -apart.X) <= doubleClickColumns
	isDouble := isNear && second.at.Sub(m.last.at) < doubleClickTime
	if isDouble && second.on != m.last.on && click.Action.Kind == frame.PressKey {
		return ui.Input{}, false
	}
	m.last = second
	return ui.ReadPress(click), true
}

func (m *mouse) readClick(event tea.Mouse) ui.Click {
	f := m.draw()
	defer f.Release()
	click := ui.Click{Button: event.Button, Modified: event.Mod != 0}
	action, at := f.ActionAt(image.Pt(event.X, event.Y))
	if event.Button == tea.MouseLeft || action.Kind == frame.PointAtBoard { // only boards use the other buttons
		click.Action = action
		click.Action.Key = m.player.SwapName(action.Key) // The footer names the player's own keys.
		click.At = at
	}
	return click
}

// readTap drops a tap whose tile has left the screen since the player saw it.
func (m *mouse) readTap(tap term.TapMsg) (ui.Input, bool) {
	f := m.draw()
	defer f.Release()
	layer, window := f.Layer()
	if layer == nil || !tap.Tile.In(image.Rectangle{Max: layer.Size}) {
		return ui.Input{}, false
	}
	action, _ := f.ActionAt(window.Min)
	return ui.ReadPress(ui.Click{Button: tap.Button, Action: action, At: tap.Tile, OnTile: true}), true
}

// readMotion returns the mouse's position, if the screen has asked for it.
func (m *mouse) readMotion(event tea.Mouse) (ui.Input, bool) {
	if !m.tracked.known {
		f := m.draw()
		zone, exists := f.TrackedZone()
		f.Release()
		m.tracked = trackedZone{Zone: zone, exists: exists, known: true}
	}
	action, at := m.tracked.ActionAt(image.Pt(event.X, event.Y))
	return ui.Input{Click: ui.Click{Button: event.Button, Moved: true, Action: action, At: at}}, m.tracked.exists
}

// forgetZone is called whenever the screen may have changed by more than motion.
func (m *mouse) forgetZone() { m.tracked = trackedZone{} }
