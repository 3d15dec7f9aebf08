package session

import (
	"fmt"
	"time"

	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// idleNotice is how long before the end an idle player is warned.
const idleNotice = time.Minute

// idleWatch tells when a visit has had no key for too long.
type idleWatch struct {
	timeout    time.Duration // 0 for never
	isExempt   func() bool
	lastActive time.Time
	expired    bool
}

func (w *idleWatch) noteActivity(now time.Time) { w.lastActive = now }

// check reports whether the visit must end. Whatever an exempt visit is woken for counts as activity.
func (w *idleWatch) check(now time.Time) bool {
	if w.timeout == 0 || now.Sub(w.lastActive) < min(time.Second, w.timeout/2) {
		return false
	}
	if w.isExempt() {
		w.lastActive = now
	}
	w.expired = now.Sub(w.lastActive) >= w.timeout
	return w.expired
}

// refresh returns the warning once it is due.
func (w *idleWatch) refresh(clock *visit.Clock, display *ui.Display) string {
	if w.timeout == 0 {
		return ""
	}
	end := w.lastActive.Add(w.timeout)
	if warnAt := end.Add(-min(idleNotice, w.timeout/2)); clock.Now.Before(warnAt) {
		clock.WakeAt(warnAt)
		return ""
	}
	clock.WakeEachSecond(end)
	action := display.Wording("Press a key", "Tap")
	return fmt.Sprintf("Still there? %s within %d s to stay.", action, clock.SecondsUntil(end))
}
