package room

import (
	"slices"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// contestant is the owner of a score in a room. It outlasts a member, so that someone who leaves
// and comes back has their points and wins again. A player's second seat is a second contestant.
type contestant struct {
	member  *member   // nil while they have no seat
	last    Member    // how they were shown when they left
	cameAt  time.Time // when they first had a seat
	leftAt  time.Time
	ownName players.Name // without the number that the room may have added

	// These are zero for a bot.
	player   keys.Player
	likeness likeness
}

// shown returns how the contestant appears to others, or did when they left.
func (c *contestant) shown() Member {
	if c.member != nil {
		return c.member.Member
	}
	return c.last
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

// enrol gives a new racer their old contestant, or a new one. Someone who left while sitting out still does.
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
	m.SittingOut = c.last.SittingOut
	if m.Role == Person {
		c.player = m.visitor.Player
		c.likeness = likenessOf(m.visitor)
	}
	r.sheet.shown = nil
}

// leaveContestant records in their contestant that a member has left.
func (r *room) leaveContestant(m *member, now time.Time) {
	m.contestant.leftAt = now
	m.contestant.ownName = m.visitor.Name
	m.contestant.member = nil
	m.contestant.last = m.Member
	r.sheet.shown = nil
	r.forgetContestants()
}

// hasReasonToReturn reports whether a contestant has something to come back to:
// they are the host, have a row in the standings, or are in the running round.
func (r *room) hasReasonToReturn(c *contestant) bool {
	return c == r.chosenHost || r.sheet.table.Has(c) || r.isInRunningRound(c)
}

func (r *room) isInRunningRound(c *contestant) bool {
	return r.running() && r.round.entryOfContestant(c) != nil
}

// forgetContestants drops those who have gone and have nothing to come back to.
func (r *room) forgetContestants() {
	r.contestants = slices.DeleteFunc(r.contestants, func(c *contestant) bool {
		return c.member == nil && !r.hasReasonToReturn(c)
	})
}
