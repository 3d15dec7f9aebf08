package room

import (
	"slices"

	"play.example/warren/internal/players"
	"play.example/warren/internal/quota"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

// contestant is who points belong to. It outlasts a member, so that someone who
// leaves and comes back has their points again. A second seat is a second contestant.
type contestant struct {
	identity identity
	member   *member // nil while they have no seat
	owner    owner
	last     Member // how they were shown when they left
}

// identity is how a person who comes back is recognised: by their player or, for a
// guest, by their address and login name. A bot's is zero, and never matches.
type identity struct {
	player keys.PlayerID
	origin quota.Origin
	login  string
}

func identityOf(v Visitor) identity {
	if v.Player.Guest() {
		return identity{origin: v.Origin, login: players.GuestMark + text.Fold(v.Player.Login)}
	}
	return identity{player: v.Player.ID}
}

// returning finds the contestant that a visitor left behind, if there is one.
func (r *room) returning(v Visitor) *contestant {
	wanted := identityOf(v)
	for _, c := range r.contestants {
		if c.member == nil && c.identity == wanted {
			return c
		}
	}
	return nil
}

// enrol gives a new racer their old contestant, or a new one.
func (r *room) enrol(m *member) {
	var c *contestant
	if m.Role == Person {
		c = r.returning(m.visitor)
	}
	if c == nil {
		c = new(contestant)
		r.contestants = append(r.contestants, c)
	}

	c.member = m
	m.contestant = c
	if m.Role == Person {
		c.identity = identityOf(m.visitor)
		c.owner = m.owner()
	}
	r.cup.shown = nil
}

// leaveContestant parts a member who is leaving from their contestant.
func (r *room) leaveContestant(m *member) {
	m.contestant.member = nil
	m.contestant.last = m.Member
	r.cup.shown = nil
	r.forgetContestants()
}

// passToNewSeat is for a guest whose connection was lost. If they came back before the server
// had noticed, they have a seat that has not raced yet, and their contestant moves to it.
func (r *room) passToNewSeat(lost *member) {
	c := lost.contestant
	if !r.hasStake(c) {
		return
	}
	for _, m := range r.members {
		if m.ID > lost.ID && m.contestant.identity == c.identity && !r.hasStake(m.contestant) {
			m.contestant.member = nil
			m.contestant = c
			c.member = m
			c.owner = m.owner()
			r.forgetContestants()
			r.changed()
			return
		}
	}
}

// hasStake reports whether a contestant has something to come back to: the room, a row or a run.
func (r *room) hasStake(c *contestant) bool {
	if c == r.chosenHost || r.cup.table.Has(c) {
		return true
	}
	isTheirs := func(e *entry) bool { return e.member.contestant == c }
	return r.running() && slices.ContainsFunc(r.round.entries, isTheirs)
}

// forgetContestants drops those who have gone and have nothing to come back to.
func (r *room) forgetContestants() {
	r.contestants = slices.DeleteFunc(r.contestants, func(c *contestant) bool {
		return c.member == nil && !r.hasStake(c)
	})
}
