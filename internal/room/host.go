package room

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room/format"
)

// host returns the person who has been here longest and is not away. If all are
// away it is the first of them, and if no person has a racer's seat it is nil.
func (r *room) host() *member {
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

// doAsHost runs change if the seat is the host's and no round is under way.
func (s *Seat) doAsHost(change func(r *room, now time.Time) error) error {
	return s.do(func(r *room, now time.Time) error {
		if s.member != r.host() {
			return errNotHost
		}
		if r.running() || r.dealing {
			return errMidRound
		}
		return change(r, now)
	})
}

// Configure changes the setup, and brings everyone back to the waiting room.
func (s *Seat) Configure(setup Setup) error {
	return s.doAsHost(func(r *room, _ time.Time) error {
		if setup.FirstTo != r.setup.FirstTo {
			r.series = format.NewSeries[MemberID](setup.FirstTo)
		}
		r.setup = setup
		r.phase = Waiting
		r.stopGathering() // A quick match that is set up by hand waits for its host.
		r.changed()
		return nil
	})
}

// AddBot seats a bot.
func (s *Seat) AddBot(skill games.Skill) error {
	return s.doAsHost(func(r *room, _ time.Time) error {
		if r.full() {
			return errNoBotSeat
		}
		r.addBot(skill)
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
	// Anyone who came before the host is away, and hosts again on their return.
	hosts := r.members[:slices.Index(r.members, r.host())+1]
	if slices.Contains(hosts, m) {
		return errAwayHost
	}

	isSecondSeatOfHost := slices.ContainsFunc(hosts, func(host *member) bool { return host.owner() == m.owner() })
	if !isSecondSeatOfHost {
		r.barred[m.owner()] = true
	}
	return nil
}
