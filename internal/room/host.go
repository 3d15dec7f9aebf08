package room

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room/programme"
	"play.example/warren/internal/room/roster"
)

// doAsHost runs change if the seat has all a host's powers, and shows what it did.
func (s *Seat) doAsHost(change func(r *room, now time.Time) error) error {
	return s.do(func(r *room, me *roster.Entrant, now time.Time) error {
		if err := r.chair.CheckIsHost(me); err != nil {
			return err
		}
		r.audience.Changed()

		return change(r, now)
	})
}

// doAsHostBetweenRounds is doAsHost, unless a round is under way.
func (s *Seat) doAsHostBetweenRounds(change func(r *room) error) error {
	return s.doAsHost(func(r *room, _ time.Time) error {
		if r.programme.IsMidRound() {
			return programme.ErrMidRound
		}
		return change(r)
	})
}

// Start begins a round. It returns when the board has been dealt.
func (s *Seat) Start(rematch Rematch) error { return s.room.start(occasion{by: s, rematch: rematch}) }

// Restart replaces a game with the one that the room's kind has Again. A run in progress is given
// up, but only once the new board has been dealt, so a refusal loses nothing.
// A daily is given up first, and starts again as practice.
func (s *Seat) Restart() error {
	r := s.room
	if r.kind.Daily {
		s.GiveUp()
		r.queue.Flush() // The dailies allow no practice until they know that the try is over.
	}
	return r.start(occasion{by: s, rematch: NewSeed, replaces: r.kind.Again != Nothing})
}

// Configure changes the setup, and brings everyone back to the waiting room.
// A cup goes on if the rules change. If the plan changes, the score starts again with the next round.
func (s *Seat) Configure(setup Setup) error {
	return s.returnToWaiting(func(p *programme.Programme) error {
		return p.Configure(setup, s.window.Entrant().Player())
	})
}

// RestartCup abandons a cup that is under way, and brings everyone back to the waiting room.
func (s *Seat) RestartCup() error { return s.returnToWaiting((*programme.Programme).RestartCup) }

// returnToWaiting makes a change that shows the options again. A room that is set up by hand waits for its host.
func (s *Seat) returnToWaiting(change func(*programme.Programme) error) error {
	return s.doAsHostBetweenRounds(func(r *room) error {
		if err := change(r.programme); err != nil {
			return err
		}
		r.desk.DismissUnwantedPrograms(time.Now())
		return nil
	})
}

// AddBot seats a bot.
func (s *Seat) AddBot(skill games.Skill) error {
	return s.doAsHostBetweenRounds(func(r *room) error { return r.roster.AddBot(skill, r.programme.Seats()) })
}

// EndRound stops the runs that are still going, as if their time had run out.
// If nobody has finished yet, the round is not rated.
func (s *Seat) EndRound() error {
	return s.do(func(r *room, me *roster.Entrant, now time.Time) error {
		if err := r.chair.CheckMayStart(me); err != nil {
			return err
		}
		if r.programme.Phase() != Racing {
			return errNoRound
		}
		r.programme.Round().CutShort(now)
		r.audience.Changed()
		return nil
	})
}

// Lock keeps newcomers from taking a seat and from chatting, or lets them again. They may still watch.
func (s *Seat) Lock(locked bool) error {
	return s.doAsHost(func(r *room, _ time.Time) error {
		r.roster.Guard.Locked = locked
		return nil
	})
}

// HandOver makes another person the host.
func (s *Seat) HandOver(to MemberID) error {
	return s.doAsHost(func(r *room, _ time.Time) error { return r.roster.Hosts.HandOver(r.roster.Find(to)) })
}
