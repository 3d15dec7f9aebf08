package room

import (
	"time"

	"play.example/warren/internal/players"
)

// doBetweenRounds runs change unless a round is under way.
func (s *Seat) doBetweenRounds(change func(r *room) error) error {
	return s.do(func(r *room, _ time.Time) error {
		if r.running() || r.dealing {
			return errMidRound
		}
		return change(r)
	})
}

// SitOut keeps a racer out of the next rounds, or lets them race again. They keep their points.
func (s *Seat) SitOut(out bool) error {
	return s.doBetweenRounds(func(r *room) error {
		m := s.member
		if m.watching || m.SittingOut == out {
			return nil
		}
		if !out && r.countRacers() >= r.seats() {
			return errFull(r.code, r.seats())
		}
		m.SittingOut = out
		r.sheet.shown = nil
		r.changed()
		return nil
	})
}

// TakeSeat makes a watcher a racer. During a round, the seat is for the next one.
func (s *Seat) TakeSeat() error {
	return s.do(func(r *room, _ time.Time) error {
		m := s.member
		if !m.watching {
			return nil
		}
		if err := r.checkSeatFor(m.visitor); err != nil {
			return err
		}
		r.watchers = without(r.watchers, m)
		m.watching = false
		r.addRacer(m)
		return nil
	})
}

// Rename changes how a member is shown, between rounds. A racer gets a number if another has that name.
func (s *Seat) Rename(name players.Name) error {
	return s.doBetweenRounds(func(r *room) error {
		m := s.member
		if !r.chat.pace.Take(m.speaker().quotaKey()) {
			return errRenameRate
		}

		r.rename(m, name)
		r.changed()
		return nil
	})
}
