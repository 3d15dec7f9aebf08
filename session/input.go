package session

import (
	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/term"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// controls gives each input to the prompt or the screen that the player meant it for.
type controls struct {
	visit visit.Visit
	stack *stack
	idle  *idleWatch
	// settle refreshes the visit between two inputs that one message brings.
	settle func()

	held        heldKeys
	mouse       mouse
	interrupted interruptedLine
}

// take acts on a message if it is a key, the mouse or a paste.
func (c *controls) take(msg tea.Msg) {
	now := c.visit.Clock.Now
	if motion, moved := msg.(tea.MouseMotionMsg); moved && !c.stack.quit {
		c.takeMotion(motion.Mouse())
		return
	}
	c.mouse.forgetZone()
	if end, isWaiting := c.held.waitEnds(); isWaiting && !now.Before(end) {
		c.actOnWaitingKey()
	}

	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		c.takeKey(msg)
	case term.NotEscapeMsg:
		// This withdraws the question that a false Esc asked, or reopens the prompt that it closed.
		if before, ok := c.held.takeBack(c.stack.focus()); ok {
			c.visit.Status.Prompt = before
		}
	default:
		if in, isInput := c.read(msg); isInput {
			c.actOnWaitingKey()
			c.handle(in)
		}
	}
}

// takeMotion neither puts off the idle timeout nor clears a notice, since a desk that shakes moves a mouse too.
func (c *controls) takeMotion(event tea.Mouse) {
	c.actOnWaitingKey() // where the mouse was when it was pressed
	if in, isTracked := c.mouse.readMotion(event); isTracked {
		c.stack.top().Update(in)
	}
}

func (c *controls) takeKey(key tea.KeyPressMsg) {
	stroke := c.held.strokeOf(key, c.visit.Clock.Now, c.visit.Player.InBrowser())
	if stroke != held {
		c.actOnWaitingKey()
	}
	if in := c.readKey(key); c.held.admits(key, stroke, in.Repeats(), c.visit.Clock.Now, c.stack.focus()) {
		c.handle(in)
	}
}

// actOnWaitingKey is called once no repeat can follow that key: it was a second press.
func (c *controls) actOnWaitingKey() {
	if key, ok := c.held.takeWaiting(c.stack.focus()); ok {
		c.handle(c.readKey(key))
		// The input that follows must find the screen as the key left it.
		c.mouse.forgetZone()
		c.settle()
	}
}

// read returns a message as screens read it, if it is input but no key.
func (c *controls) read(msg tea.Msg) (ui.Input, bool) {
	switch msg.(type) {
	case tea.PasteMsg:
		return ui.Input{Typed: msg}, true
	case term.BackMsg:
		// It withdraws a question, or else leaves the screen as its own key does. It never ends the visit.
		if c.visit.Status.Prompt != nil {
			return ui.Input{Key: "esc"}, true
		}
		return ui.Input{Key: ui.BackKey.Name}, !c.stack.atMenu()
	}
	return c.mouse.read(msg, c.visit.Clock.Now, c.stack.focus())
}

// readKey undoes what the keypad and, unless text is being typed, the layout make of a key.
func (c *controls) readKey(key tea.KeyPressMsg) ui.Input {
	v := c.visit
	key = ui.WithoutKeypad(key)
	if _, typing := v.Status.Prompt.(*ui.Entry); typing || c.interrupted.isOpen(v.Clock.Now) {
		in := ui.ReadKey(key)
		in.Typed = key
		return in
	}

	if !v.Player.Prefers(visit.ZQSD) && !v.Display.Abilities.Touch {
		v.Status.SuggestZQSD(key)
	}
	key, known := ui.ByPlace(v.Player.SwapKey(key))
	if !known {
		v.Status.ShowTip("That letter is not a key here. Switch to a Latin layout, or use the arrows.")
	}
	return ui.ReadKey(key)
}

// handle gives an input to whatever has the keyboard.
func (c *controls) handle(in ui.Input) {
	if c.stack.quit {
		return
	}
	status := c.visit.Status
	now := c.visit.Clock.Now
	c.idle.noteActivity(now)
	if !in.Click.Released {
		status.Notice = ""
	}

	switch prompt := status.Prompt; {
	case in.Key == "ctrl+c":
		c.stack.Quit()
	case c.interrupted.isOpen(now) && c.interrupted.take(in, now):
		return
	case prompt != nil:
		done := prompt.Update(in)
		if done && status.Prompt == prompt { // its answer may have asked another question
			status.Prompt = nil
		}
	case in.Key == "?" && !c.stack.helping():
		c.stack.Push(&help{Visit: c.visit, covered: c.stack.top()})
	default:
		c.stack.top().Update(in)
	}
}

// refresh takes the prompt that was open before the screens were refreshed, and
// reports whether a line is still being typed into one that they closed.
func (c *controls) refresh(before ui.Prompt) (isCutShort bool) {
	clock := c.visit.Clock
	if end, isWaiting := c.held.waitEnds(); isWaiting {
		clock.WakeAt(end)
	}
	if entry, wasTyping := before.(*ui.Entry); wasTyping && c.visit.Status.Prompt == nil {
		c.interrupted = interrupt(entry, clock.Now)
	}
	if !c.interrupted.isOpen(clock.Now) {
		return false
	}
	clock.WakeAt(c.interrupted.until)
	return true
}
