package room

import (
	"slices"
	"time"

	"play.example/warren/games"
)

// holdSeat is how long a seat is kept for a player whose connection was lost.
const holdSeat = 60 * time.Second

// Held is a seat that a returning player already has.
type Held struct {
	// Away is false if the seat's old connection still looks alive.
	Away     bool
	Code     Code
	Category games.Category

	member *member
}

// Drop is for a connection that was lost. It holds the seat for a while, if the
// player has something to come back to. A guest's is held only in a shared room.
func (s *Seat) Drop() {
	s.doIfSeated(func(r *room, now time.Time) {
		m := s.member
		isLoneGuest := m.visitor.Player.Guest() && !r.kind.Shared()
		if m.watching || isLoneGuest || !r.worthResuming() {
			r.remove(m, errLeft, now)
			return
		}

		m.contestant.leftAt = now
		m.detach(errLeft)
		m.heldUntil = now.Add(holdSeat)
		r.holdEndsAt = earlier(r.holdEndsAt, m.heldUntil)
		r.changed()
	})
}

// worthResuming reports whether a seat here is worth holding. In a room of one, it is only during a round.
func (r *room) worthResuming() bool {
	return r.kind.Shared() || r.running()
}

// Held finds the seat that a player who has just connected may want back. named is
// the room that their command names, if it names one. A seat whose connection was
// lost comes before one that is in use, and a newer seat before an older. A guest has Offers instead.
func (l *Lobby) Held(v Visitor, named Code) (held Held, found bool) {
	if v.Player.Guest() {
		return Held{}, false
	}

	for _, m := range slices.Backward(l.memberships.of(ownerOf(v.Player))) {
		r := m.room
		r.doIfOpen(func(time.Time) {
			isBetter := !found || (m.away() && !held.Away)
			if isBetter && r.offersSeat(m, v, named) {
				held = Held{Away: m.away(), Code: r.code, Category: r.setup.Rules.Category(), member: m}
				found = true
			}
		})
	}
	return held, found
}

// offersSeat reports whether the visitor should be offered m's seat.
func (r *room) offersSeat(m *member, v Visitor, named Code) bool {
	isTheirs := m.visitor.Player.ID == v.Player.ID && slices.Contains(r.members, m)
	if !isTheirs || !r.worthResuming() {
		return false
	}

	if r.kind.Shared() && named.Folded() == r.code.Folded() {
		// Naming a waiting room from a second terminal is how one takes a second seat.
		return m.away() || r.phase != Waiting
	}

	gaveNoCommand := v.Via == ""
	return gaveNoCommand || v.Via == m.visitor.Via
}

// Resume puts the visitor in a held seat, and the old connection out of it.
func (l *Lobby) Resume(v Visitor, held Held) (seat *Seat, err error) {
	m := held.member
	r := m.room
	err = r.do(func(time.Time) error {
		if !slices.Contains(r.members, m) {
			return errSeatGone
		}

		seat = r.reseat(m, v)
		return nil
	})
	return seat, err
}

// reseat moves a member's place to the visitor's terminal.
func (r *room) reseat(m *member, v Visitor) *Seat {
	m.detach(errTakenOver)
	seat := m.attach(v)
	m.heldUntil = time.Time{}

	// The new connection pays from here on.
	m.visitor.Origin = v.Origin
	m.visitor.Budget = v.Budget

	r.joinTeam(m)
	r.changed()
	return seat
}

// removeExpired frees the seats that have been held for long enough.
func (r *room) removeExpired(now time.Time) {
	if r.holdEndsAt.IsZero() || now.Before(r.holdEndsAt) {
		return
	}

	r.holdEndsAt = time.Time{}
	for _, m := range slices.Clone(r.members) {
		if m.away() && !now.Before(m.heldUntil) {
			r.remove(m, errLeft, now)
		} else {
			r.holdEndsAt = earlier(r.holdEndsAt, m.heldUntil)
		}
	}
}
