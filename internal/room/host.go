package room

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room/programme"
	"play.example/warren/internal/room/roster"
)

// Host is how a terminal runs a room's rounds.
type Host struct{ handle }

// doAsHost is do, if the terminal has all a host's powers. It shows what change did.
func (h handle) doAsHost(change func(r *room, now time.Time) error) error {
	return h.do(func(r *room, me *roster.Entrant, now time.Time) error {
		if err := r.chair.CheckIsHost(me); err != nil {
			return err
		}
		r.audience.Changed()

		return change(r, now)
	})
}

// doBetweenRounds is doAsHost, unless a round is under way.
func (h Host) doBetweenRounds(change func(r *room) error) error {
	return h.doAsHost(func(r *room, _ time.Time) error {
		if r.programme.IsMidRound() {
			return programme.ErrMidRound
		}
		return change(r)
	})
}

// Start begins a round. It returns when the board has been dealt.
func (h Host) Start(rematch Rematch) error {
	return h.room.start(occasion{by: h.tether, rematch: rematch})
}

// Configure changes the setup, and brings everyone back to the waiting room, which waits for its host.
// A cup goes on if the rules change. If the plan changes, the score starts again with the next round.
func (h Host) Configure(setup Setup) error {
	return h.doBetweenRounds(func(r *room) error {
		setup.Chooser = h.tether.Entrant().Player()
		if err := r.programme.Configure(setup); err != nil {
			return err
		}
		r.desk.DismissUnwantedPrograms(time.Now())
		return nil
	})
}

// RestartCup abandons a cup that is under way, and brings everyone back to the waiting room.
func (h Host) RestartCup() error {
	return h.doBetweenRounds(func(r *room) error { return r.programme.RestartCup() })
}

// AddBot seats a bot.
func (h Host) AddBot(skill games.Skill) error {
	return h.doBetweenRounds(func(r *room) error { return r.desk.Gate.AddBot(skill) })
}

// EndRound stops the runs that are still going, as if their time had run out.
// If nobody has finished yet, the round is not rated.
func (h Host) EndRound() error {
	return h.do(func(r *room, me *roster.Entrant, now time.Time) error {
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

// HandOver makes another person the host.
func (h Host) HandOver(to MemberID) error {
	return h.doAsHost(func(r *room, _ time.Time) error { return r.roster.Hosts.HandOver(r.roster.Find(to)) })
}
