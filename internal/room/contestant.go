package room

import (
	"slices"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// contestant is who points belong to. It outlasts a member, so that someone who
// leaves and comes back has their points again. A second seat is a second contestant.
type contestant struct {
	member  *member   // nil while they have no seat
	last    Member    // how they were shown when they left
	cameAt  time.Time // for the first time
	leftAt  time.Time
	ownName players.Name // without the number that the room may have added

	// These are zero for a bot.
	player   keys.Player
	owner    owner
	likeness likeness
}

// returning finds the contestant that a visitor left behind, if there is one.
// A guest on a new connection is a new player, until they accept an Offer.
func (r *room) returning(v Visitor) *contestant {
	for _, c := range r.contestants {
		if c.member == nil && c.player.ID == v.Player.ID {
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
		c = &contestant{cameAt: time.Now()}
		r.contestants = append(r.contestants, c)
	}

	c.member = m
	m.contestant = c
	if m.Role == Person {
		c.player = m.visitor.Player
		c.likeness = likenessOf(m.visitor)
		c.owner = m.owner()
	}
	r.cup.shown = nil
}

// leaveContestant parts a member who is leaving from their contestant.
func (r *room) leaveContestant(m *member, now time.Time) {
	m.contestant.leftAt = now
	m.contestant.ownName = m.visitor.Name
	m.contestant.member = nil
	m.contestant.last = m.Member
	r.cup.shown = nil
	r.forgetContestants()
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
