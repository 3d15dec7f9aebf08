package session

import (
	"fmt"
	"time"

	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// idleNotice is how long before the end an idle player is warned.
const idleNotice = time.Minute

// idleWatch ends a visit that has had no key for too long.
type idleWatch struct {
	timeout    time.Duration // 0 for never
	isAdmin    func() bool   // may be nil
	lastActive time.Time
	warning    string
	expired    bool
}

func (m *Model) checkIdle() {
	idle := &m.idle
	now := m.visit.Clock.Now
	if idle.timeout == 0 || now.Equal(idle.lastActive) {
		return
	}
	if idle.isAdmin != nil && idle.isAdmin() || m.watchesRoomInUse() {
		idle.lastActive = now
	}
	if now.Sub(idle.lastActive) >= idle.timeout {
		idle.expired = true
		m.stack.quit = true // with the screens still open, so that a seat is held
	}
}

// roomView returns the room that the player is in, if any.
func (m *Model) roomView() (room.View, bool) {
	r := m.stack.room()
	if r == nil {
		return room.View{}, false
	}
	view, err := r.Seat().View()
	return view, err == nil
}

// watchesRoomInUse is true of a projector. It cannot stay for ever, since the
// racers that it shows are dropped when they idle.
func (m *Model) watchesRoomInUse() bool {
	if screen, isStage := m.stack.stage(); isStage {
		return screen.InUse()
	}

	view, inRoom := m.roomView()
	return inRoom && view.IsWatcher() && view.InUse()
}

// refresh words the warning once it is due.
func (w *idleWatch) refresh(clock *visit.Clock, display *ui.Display) {
	w.warning = ""
	if w.timeout == 0 {
		return
	}
	end := w.lastActive.Add(w.timeout)
	warnAt := end.Add(-min(idleNotice, w.timeout/2))
	if clock.Now.Before(warnAt) {
		clock.WakeAt(warnAt)
		return
	}
	clock.WakeEachSecond(end)
	action := display.Wording("Press a key", "Tap")
	w.warning = fmt.Sprintf("Still there? %s within %d s to stay.", action, clock.SecondsUntil(end))
}

// idleGoodbye must be called while the player still has their seat.
func (m *Model) idleGoodbye() []string {
	input := m.visit.Display.Wording("a key", "a tap")
	goodbye := fmt.Sprintf("You were disconnected after %v without %s.", m.idle.timeout, input)
	view, inRoom := m.roomView()
	if inRoom && (view.Kind.Shared && !view.IsWatcher() || !m.visit.Player.Identity.Guest()) {
		goodbye += fmt.Sprintf(" Your place is held for %.0f minutes.", room.Hold.Minutes())
	}
	return append([]string{goodbye}, m.howToComeBack(m.commandBack())...)
}
