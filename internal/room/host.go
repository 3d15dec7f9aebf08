package room

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room/format"
)

// host returns whoever opened the room or was handed it. While they are gone or away,
// it is the stand-in, or else the person who has been here longest and is not away. If all
// are away it is the first of them, and if no person has a racer's seat it is nil.
func (r *room) host() *member {
	for _, c := range []*contestant{r.chosenHost, r.standIn} {
		if c != nil && c.member != nil && !c.member.away() && r.closed == nil {
			return c.member
		}
	}

	var firstAway *member
	for _, m := range r.members {
		if m.Role != Person {
			continue
		}
		if !m.away() {
			return m
		}
		if firstAway == nil {
			firstAway = m
		}
	}
	return firstAway
}

// doAsHostAnyTime runs change if the seat is the host's.
func (s *Seat) doAsHostAnyTime(change func(r *room, now time.Time) error) error {
	return s.do(func(r *room, now time.Time) error {
		if s.member != r.host() {
			return errNotHost
		}
		return change(r, now)
	})
}

// doAsHost runs change if the seat is the host's and no round is under way.
func (s *Seat) doAsHost(change func(r *room, now time.Time) error) error {
	return s.doAsHostAnyTime(func(r *room, now time.Time) error {
		if r.running() || r.dealing {
			return errMidRound
		}
		return change(r, now)
	})
}

// Configure changes the setup, and brings everyone back to the waiting room.
// A cup goes on under new rules. A new plan starts a new one with its first round.
func (s *Seat) Configure(setup Setup) error {
	return s.doAsHost(func(r *room, _ time.Time) error {
		if err := r.checkTogether(setup); err != nil {
			return err
		}
		if setup.Plan != r.setup.Plan {
			r.series = format.NewSeries[MemberID](setup.Plan.FirstTo)
		}
		if r.cup.table.Played() == 0 {
			r.cup = newCup(setup.Plan)
		}
		r.setup = setup
		r.phase = Waiting
		r.stopGathering() // A room that is set up by hand waits for its host.
		r.changed()
		return nil
	})
}

// AddBot seats a bot.
func (s *Seat) AddBot(skill games.Skill) error {
	return s.doAsHost(func(r *room, _ time.Time) error {
		bots := r.countMembers(func(m *member) bool { return m.Role == Bot })
		if r.full() || bots >= maxBots {
			return errNoBotSeat
		}
		r.addBot(skill)
		return nil
	})
}

// EndRound stops the runs that are still going, as if their time had run out.
// If nobody has finished yet, the round is not rated.
func (s *Seat) EndRound() error {
	return s.doAsHostAnyTime(func(r *room, now time.Time) error {
		if r.phase != Racing {
			return errNoRound
		}
		rd := r.round
		rd.deadline = rd.clock(now)
		if !rd.inGrace {
			rd.stakes.rated = false
		}
		return nil
	})
}

// Lock keeps newcomers from taking a seat, or lets them again. They may still watch.
func (s *Seat) Lock(locked bool) error {
	return s.doAsHostAnyTime(func(r *room, _ time.Time) error {
		r.locked = locked
		r.changed()
		return nil
	})
}

// HandOver makes another person the host, also when they leave and come back.
// Someone who stands in cannot give the room away: their heir hosts only until the host returns.
func (s *Seat) HandOver(to MemberID) error {
	return s.doAsHostAnyTime(func(r *room, _ time.Time) error {
		heir := r.findMember(to)
		if heir == nil || heir.Role != Person || heir.watching || heir.away() {
			return errNoHeir
		}

		switch r.chosenHost.member {
		case s.member:
			r.chosenHost = heir.contestant
			r.standIn = nil
		case nil:
			r.standIn = heir.contestant
		default:
			return errStandingIn
		}
		r.chat.note(heir.Member, NowHosts)
		r.changed()
		return nil
	})
}

// Remove sends a bot or a person away. That key, or that connection of a guest,
// cannot come back to this room.
func (s *Seat) Remove(id MemberID) error {
	return s.doAsHost(func(r *room, now time.Time) error {
		m := r.findMember(id)
		if m == nil || m == s.member {
			return nil
		}
		if m.Role == Person {
			if err := r.bar(m); err != nil {
				return err
			}
		}
		r.remove(m, errRemoved, now)
		return nil
	})
}

// findMember returns the racer or watcher with that ID, or nil if they have gone.
func (r *room) findMember(id MemberID) *member {
	for _, m := range slices.Concat(r.members, r.watchers) {
		if m.ID == id {
			return m
		}
	}
	return nil
}

// bar keeps a person from coming back, unless that would lock out a host.
func (r *room) bar(m *member) error {
	if m == r.chosenHost.member {
		return errAwayHost
	}
	isSecondSeatOfHost := m.owner() == r.host().owner() || m.owner() == r.chosenHost.owner
	if !isSecondSeatOfHost {
		r.barred[m.owner()] = true
	}
	return nil
}
