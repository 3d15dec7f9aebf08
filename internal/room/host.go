package room

import (
	"time"

	"play.example/warren/games"
)

// host returns who runs the room now, or nil if no person has a racer's seat. It is the first of
// these who is connected: the chosen host, the stand-in, and then each person in order of arrival.
// If all are away, it is whoever arrived first.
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

// announceHost says in the chat who hosts, when that has changed. Without it, someone who
// stands in for a host whose connection was lost would not know why Enter is now theirs.
func (r *room) announceHost() {
	host := r.host()
	if r.kind != Friends || host == nil || host.away() || host.contestant == r.announcedHost {
		return
	}

	if r.announcedHost != nil {
		r.chat.note(host.Member, NowHosts)
		r.changed()
	}
	r.announcedHost = host.contestant
}

// checkIsHost needs the room's mutex held.
func (s *Seat) checkIsHost() error {
	if s.lost != nil {
		return s.lost
	}
	if s.member != s.member.room.host() {
		return errNotHost
	}
	return nil
}

// doAsHost runs change if the seat is the host's.
func (s *Seat) doAsHost(change func(r *room, now time.Time) error) error {
	return s.do(func(r *room, now time.Time) error {
		if err := s.checkIsHost(); err != nil {
			return err
		}
		return change(r, now)
	})
}

// doAsHostBetweenRounds runs change if the seat is the host's and no round is under way.
func (s *Seat) doAsHostBetweenRounds(change func(r *room, now time.Time) error) error {
	return s.doAsHost(func(r *room, now time.Time) error {
		if r.running() || r.dealing {
			return errMidRound
		}
		return change(r, now)
	})
}

// Configure changes the setup, and brings everyone back to the waiting room.
// A cup goes on if the rules change. If the plan changes, the score starts again with the next round.
func (s *Seat) Configure(setup Setup) error {
	return s.doAsHostBetweenRounds(func(r *room, _ time.Time) error {
		if err := r.checkTogether(setup); err != nil {
			return err
		}
		if setup.SeedHidden {
			setup.Seed = r.setup.Seed
		}
		if err := setup.Plan.CheckSeed(setup.Seed); err != nil {
			return err
		}

		if !setup.SeedHidden {
			r.secrecy.chooser = s.member.contestant
		}
		setup.SeedHidden = false
		if r.sheet.table.Played() == 0 {
			r.sheet = newScoreSheet(setup.Plan)
		}
		r.setup = setup
		r.returnToWaiting()
		return nil
	})
}

// RestartCup drops the score of a cup that is under way, and brings everyone back to the waiting room.
func (s *Seat) RestartCup() error {
	return s.doAsHostBetweenRounds(func(r *room, _ time.Time) error {
		if !r.cupIsUnderWay() {
			return errNoCup
		}
		r.sheet = newScoreSheet(r.setup.Plan)
		r.forgetContestants()
		r.returnToWaiting()
		return nil
	})
}

// returnToWaiting shows the options again. A room that is set up by hand waits for its host.
func (r *room) returnToWaiting() {
	r.phase = Waiting
	r.cancelAutoStart()
	r.changed()
}

// AddBot seats a bot.
func (s *Seat) AddBot(skill games.Skill) error {
	return s.doAsHostBetweenRounds(func(r *room, _ time.Time) error {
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
	return s.doAsHost(func(r *room, now time.Time) error {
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
	return s.doAsHost(func(r *room, _ time.Time) error {
		r.locked = locked
		r.changed()
		return nil
	})
}

// HandOver makes another person the host, and they stay so even if they leave and come back.
// Someone who only stands in for the host can hand the room on only until the host returns.
func (s *Seat) HandOver(to MemberID) error {
	return s.doAsHost(func(r *room, _ time.Time) error {
		successor := r.findMember(to)
		if successor == nil || successor.Role != Person || successor.watching || successor.away() {
			return errCannotHost
		}

		switch r.chosenHost.member {
		case s.member:
			r.chosenHost = successor.contestant
			r.standIn = nil
		case nil:
			r.standIn = successor.contestant
		default:
			return errStandingIn
		}
		r.changed()
		return nil
	})
}

// findMember returns the racer or watcher with that ID, or nil if they have gone.
func (r *room) findMember(id MemberID) *member {
	for _, m := range r.everyone() {
		if m.ID == id {
			return m
		}
	}
	return nil
}
