package room

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/text"
	"play.example/warren/internal/wake"
)

// Seat is how one terminal acts in a room, as a racer or a watcher.
// Once the place is lost, its methods do nothing, and View says why.
type Seat struct {
	member *member
	box    *wake.Box
	muted  func() bool
	lost   error // why the place was lost, or nil; guarded by the room's mutex
}

// do is the room's do, for a seat that still has its place.
func (s *Seat) do(change func(r *room, now time.Time) error) error {
	r := s.member.room
	return r.do(func(now time.Time) error {
		if s.lost != nil {
			return s.lost
		}
		return change(r, now)
	})
}

// doIfSeated is do for a change that cannot fail.
func (s *Seat) doIfSeated(change func(r *room, now time.Time)) {
	_ = s.do(func(r *room, now time.Time) error {
		change(r, now)
		return nil
	})
}

// doIfRacing runs change if the seat has a run in progress.
func (s *Seat) doIfRacing(change func(r *room, e *entry, clock time.Duration)) {
	s.doIfSeated(func(r *room, now time.Time) {
		if r.phase != Racing {
			return
		}
		if e := r.round.entryOf(s.member); e != nil && e.Outcome == OnCourse {
			change(r, e, r.round.clock(now))
		}
	})
}

// Move makes a move, timed by the room's clock.
func (s *Seat) Move(move games.Move) {
	s.doIfRacing(func(r *room, e *entry, clock time.Duration) {
		r.applyMove(e, games.TimedMove{At: clock, Move: move})
	})
}

// HasMoved reports whether the seat has a run in progress in which its player has made a move.
func (s *Seat) HasMoved() (moved bool) {
	s.doIfRacing(func(_ *room, e *entry, _ time.Duration) { moved = e.moved })
	return moved
}

// GiveUp ends the run and keeps the seat.
func (s *Seat) GiveUp() {
	s.doIfRacing(func(r *room, e *entry, clock time.Duration) {
		r.endRun(e, GaveUp, clock)
	})
}

// Leave frees the seat at once.
func (s *Seat) Leave() {
	s.doIfSeated(func(r *room, now time.Time) {
		r.remove(s.member, errLeft, now)
	})
}

// SetDelay records the network delay to the seat's terminal. Only the waiting room
// lists delays, so at any other time nobody is woken.
func (s *Seat) SetDelay(delay time.Duration) {
	s.doIfSeated(func(r *room, _ time.Time) {
		m := s.member
		isNews := m.Delay != delay && !m.watching
		m.Delay = delay
		if isNews && r.phase == Waiting {
			r.changed()
		}
	})
}

// Say adds a message to the chat. In a round, only a team and those who are not racing may speak.
func (s *Seat) Say(message string) error {
	message = text.Clean(message)
	muted := s.muted() // Code from outside the package is not called under the mutex.

	return s.do(func(r *room, _ time.Time) error {
		switch {
		case message == "":
			return nil
		case muted:
			return errMuted
		case r.isRacing(s.member) && r.round.team == nil:
			return errMidRound
		}

		m := s.member
		line := Line{Member: m.Member, Watching: m.watching, Text: message}
		if err := r.chat.say(m.speaker(), line); err != nil {
			return err
		}
		r.changed()
		return nil
	})
}

// isRacing reports whether a member has a run that is about to start or under way.
func (r *room) isRacing(m *member) bool {
	if !r.running() {
		return false
	}
	e := r.round.entryOf(m)
	return e != nil && e.Outcome == OnCourse
}
