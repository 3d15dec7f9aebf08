package play

import (
	"time"

	"play.example/warren/internal/room"
	"play.example/warren/session/internal/visit"
)

// arrivalQuiet is how long after ringing for one arrival the bell ignores others.
const arrivalQuiet = 30 * time.Second

// bell calls a player back to a room that they may not be looking at.
type bell struct {
	clock      *visit.Clock
	ring       func()
	quietUntil time.Time
}

// ringFor rings if the next view starts a countdown, or brings another person to a small room between rounds.
func (b *bell) ringFor(last, next *room.View) {
	if next.Phase == room.Counting && last.Phase != room.Counting && next.Kind.Shared && !isSatOut(next) {
		b.ring()
	}

	if !next.BetweenRounds() || len(next.Members) > room.SmallRoom || b.clock.Now.Before(b.quietUntil) {
		return
	}
	if newestPerson(next) > newestPerson(last) {
		b.quietUntil = b.clock.Now.Add(arrivalQuiet)
		b.ring()
	}
}

// newestPerson relies on a room's giving out its IDs in rising order.
func newestPerson(view *room.View) room.MemberID {
	var newest room.MemberID
	for _, m := range view.Members {
		if m.Role == room.Person {
			newest = max(newest, m.ID)
		}
	}
	return newest
}
