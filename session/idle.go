package session

import (
	"fmt"
	"slices"
	"time"

	"play.example/warren/internal/room"
)

// idleNotice is how long before the end an idle player is warned.
const idleNotice = time.Minute

// checkIdle ends a visit that has had no key for too long.
func (m *Model) checkIdle() {
	now := m.visit.Now
	if m.idleTimeout == 0 {
		return
	}
	if m.isAdmin() || m.watchesRoomInUse() {
		m.lastKey = now
	}
	if now.Sub(m.lastKey) >= m.idleTimeout {
		m.idled = true
		m.stack.quit = true
	}
}

func (m *Model) isAdmin() bool { return m.admin != nil && m.admin() }

// roomView returns the room that the player is in, if any.
func (m *Model) roomView() (room.View, bool) {
	r := m.stack.room()
	if r == nil {
		return room.View{}, false
	}
	view, err := r.Seat().View()
	return view, err == nil
}

func isWatching(view room.View) bool {
	return !slices.ContainsFunc(view.Members, func(m room.Member) bool { return m.ID == view.Me })
}

// watchesRoomInUse is true of a projector. It cannot stay for ever, since the
// racers that it shows are dropped when they idle.
func (m *Model) watchesRoomInUse() bool {
	view, inRoom := m.roomView()
	if !inRoom || !isWatching(view) {
		return false
	}
	return slices.ContainsFunc(view.Members, func(m room.Member) bool { return !m.Bot && !m.Away })
}

// idleWarning also sets the alarm for the warning, or for its next second.
func (m *Model) idleWarning() string {
	if m.idleTimeout == 0 {
		return ""
	}
	now := m.visit.Now
	end := m.lastKey.Add(m.idleTimeout)
	warnAt := end.Add(-min(idleNotice, m.idleTimeout/2))
	if now.Before(warnAt) {
		m.visit.Box.At(warnAt)
		return ""
	}
	m.visit.EverySecond(end)
	return fmt.Sprintf("Still there? Press a key within %d s to stay.", secondsUntil(now, end))
}

// idleGoodbye must be called while the player still has their seat.
func (m *Model) idleGoodbye() string {
	back := ""
	if view, inRoom := m.roomView(); inRoom && view.Code != "" {
		back = "join " + string(view.Code)
		if isWatching(view) {
			back = "watch " + string(view.Code)
		}
	}
	return fmt.Sprintf("You were disconnected after %v without a key. Come back with: %s",
		m.idleTimeout, m.visit.Address.Line(back))
}
