package play

import (
	"time"

	"play.example/warren/internal/room"
)

// arrivalQuiet is how long after ringing for one arrival the bell ignores others.
const arrivalQuiet = 30 * time.Second

// bell calls a player back to a room that they may not be looking at.
type bell struct {
	quietUntil time.Time
}

// ringFor rings if the next view starts a countdown, or brings another person to a small room between rounds.
func (b *bell) ringFor(s *seating, next room.View) {
	if next.Phase == room.Counting && s.view.Phase != room.Counting && next.Kind.Shared {
		s.status.Ring(s.player)
	}

	inRound := next.Phase == room.Counting || next.Phase == room.Racing
	if inRound || len(next.Members) > room.SmallRoom || s.clock.Now.Before(b.quietUntil) {
		return
	}
	if newestPerson(next) > newestPerson(s.view) {
		b.quietUntil = s.clock.Now.Add(arrivalQuiet)
		s.status.Ring(s.player)
	}
}

// newestPerson relies on a room's giving out its IDs in rising order.
func newestPerson(view room.View) room.MemberID {
	var newest room.MemberID
	for _, m := range view.Members {
		if m.Role == room.Person {
			newest = max(newest, m.ID)
		}
	}
	return newest
}
