package room

import (
	"time"

	"play.example/warren/internal/room/due"
)

// alarm is a room's one timer.
type alarm struct {
	timer   *time.Timer
	ringsAt time.Time // when the timer was last set to fire; zero once it has
}

// set makes the timer fire by the first of some times. It only ever brings the timer forward:
// firing early does no harm, and this saves resetting it at every move.
func (a *alarm) set(now time.Time, times ...time.Time) {
	next := due.First(a.ringsAt, due.First(times...))
	if !next.Equal(a.ringsAt) {
		a.ringsAt = next
		a.timer.Reset(next.Sub(now))
	}
}
