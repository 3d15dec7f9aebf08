package room

import (
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room/roster"
)

// OweReply notes that the next finish in a game for one is a challenge to a rival, or with nil that it is not.
// The room holds this so that it outlasts a dropped connection.
func (s *Seat) OweReply(to *players.Player) {
	s.doIfSeated(func(r *room, _ *roster.Entrant, _ time.Time) {
		r.replyTo = to
		r.audience.Changed()
	})
}
