package session

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/term"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

var wheelTurns = map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}

// takeInput acts on a message if it is a key, the mouse or a paste.
func (m *Model) takeInput(msg tea.Msg) {
	if m.last.isWaiting() && !m.visit.Clock.Now.Before(m.last.waitEnds()) {
		m.actOnWaitingKey()
	}

	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		m.takeKey(msg)
	case term.NotEscapeMsg:
		m.takeEscapeBack()
	default:
		if in, isInput := m.readInput(msg); isInput {
			m.actOnWaitingKey()
			m.handle(in)
		}
	}
}

// takeEscapeBack withdraws the question that a false Esc asked, or reopens the prompt that it closed.
func (m *Model) takeEscapeBack() {
	before := m.last.pressedOn
	if now := m.focus(); now.screen == before.screen && now.moment == before.moment && !m.last.isWaiting() {
		m.visit.Status.Prompt = before.prompt
	}
	m.last = lastKey{}
}

// readInput returns a message as screens read it, if it is the mouse or a paste.
func (m *Model) readInput(msg tea.Msg) (ui.Input, bool) {
	switch input := msg.(type) {
	case tea.PasteMsg:
		return ui.Input{Typed: msg}, true
	case tea.MouseClickMsg:
		return m.readPress(input.Mouse())
	case term.TapMsg:
		return m.readTap(input)
	case term.SwipeMsg:
		// A finger drags the screen, so it moves the other way from a wheel or an arrow.
		return ui.Input{Swipe: input.Towards, Wheel: -input.Towards.Y, Step: image.Pt(-input.Towards.X, 0)}, true
	case term.BackMsg:
		return m.readBack()
	case tea.MouseWheelMsg:
		return ui.Input{Wheel: wheelTurns[input.Button]}, true
	case tea.MouseReleaseMsg:
		click := m.readClick(input.Mouse())
		click.Released = true
		return ui.Input{Click: click}, true
	}
	return ui.Input{}, false
}

// readBack withdraws a question, or else leaves the screen as its own key does. It never ends the visit.
func (m *Model) readBack() (ui.Input, bool) {
	if m.visit.Status.Prompt != nil {
		return ui.Input{Key: "esc"}, true
	}
	return ui.Input{Key: ui.BackKey.Name}, !m.stack.atMenu()
}

// readKey undoes what the keypad and, unless text is being typed, the layout make of a key.
func (m *Model) readKey(key tea.KeyPressMsg) ui.Input {
	key = ui.WithoutKeypad(key)
	if _, typing := m.visit.Status.Prompt.(*ui.Entry); typing || m.interrupted.isOpen(m.visit.Clock.Now) {
		in := ui.ReadKey(key)
		in.Typed = key
		return in
	}

	if !m.visit.Player.Prefers(visit.ZQSD) && !m.visit.Display.Abilities.Touch {
		m.visit.Status.SuggestZQSD(key)
	}
	key, known := ui.ByPlace(m.visit.Player.SwapKey(key))
	if !known {
		m.visit.Status.ShowTip("That letter is not a key here. Switch to a Latin layout, or use the arrows.")
	}
	return ui.ReadKey(key)
}

// readClick draws the screen again to see what is under the mouse, which spares
// every player from keeping a frame's regions.
func (m *Model) readClick(mouse tea.Mouse) ui.Click {
	f := m.frame()
	defer f.Release()
	click := ui.Click{Button: mouse.Button, Modified: mouse.Mod != 0}
	action, at := f.ActionAt(image.Pt(mouse.X, mouse.Y))
	if mouse.Button == tea.MouseLeft || action.Kind == frame.PointAtBoard { // only boards use the other buttons
		click.Action = action
		click.Action.Key = m.visit.Player.SwapName(action.Key) // The footer names the player's own keys.
		click.At = at
	}
	return click
}

// readTap drops a tap whose tile has left the screen since the player saw it.
func (m *Model) readTap(tap term.TapMsg) (ui.Input, bool) {
	f := m.frame()
	defer f.Release()
	layer, window := f.Layer()
	if layer == nil || !tap.Tile.In(image.Rectangle{Max: layer.Size}) {
		return ui.Input{}, false
	}
	action, _ := f.ActionAt(window.Min)
	return ui.ReadPress(ui.Click{Button: tap.Button, Action: action, At: tap.Tile, OnTile: true}), true
}

// trackedZone remembers which part of the screen tracks the mouse, so that motion does not
// draw a frame to find it. Motion never moves that part, and any other message may.
type trackedZone struct {
	frame.Zone
	exists bool
	known  bool
}

// handleMotion gives the mouse's position to a screen that has asked for it. A desk that
// shakes moves a mouse too, so motion neither puts off the idle timeout nor clears a notice.
func (m *Model) handleMotion(mouse tea.Mouse) {
	if !m.tracked.known {
		f := m.frame()
		zone, exists := f.TrackedZone()
		f.Release()
		m.tracked = trackedZone{Zone: zone, exists: exists, known: true}
	}
	if !m.tracked.exists {
		return
	}

	action, at := m.tracked.ActionAt(image.Pt(mouse.X, mouse.Y))
	m.stack.top().Update(ui.Input{Click: ui.Click{Button: mouse.Button, Moved: true, Action: action, At: at}})
}

// handle gives an input to whatever has the keyboard.
func (m *Model) handle(in ui.Input) {
	if m.stack.quit {
		return
	}
	status := m.visit.Status
	m.idle.lastActive = m.visit.Clock.Now
	if !in.Click.Released {
		status.Notice = ""
	}

	switch prompt := status.Prompt; {
	case in.Key == "ctrl+c":
		m.stack.Quit()
	case m.interrupted.isOpen(m.visit.Clock.Now) && m.interrupted.take(in, m.visit.Clock.Now):
		return
	case prompt != nil:
		done := prompt.Update(in)
		if done && status.Prompt == prompt { // its answer may have asked another question
			status.Prompt = nil
		}
	case in.Key == "?" && !m.stack.helping():
		m.stack.Push(newHelp(m.visit, m.stack.top()))
	default:
		m.stack.top().Update(in)
	}
}
