package room

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/programme"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/text"
)

// Seat is how one terminal takes part in a room. Elsewhere, to "have a seat" is to be a racer, which a watcher is not.
// Once the terminal is out of the room, its methods do nothing, and View says why.
type Seat struct {
	handle

	// These refuse a member who does not have their powers.
	Host       Host
	Moderation Moderation
	Keeper     Keeper

	muted   func() error
	glanced round.Copies
}

// handle is a terminal's way to its room.
type handle struct {
	room   *room
	tether *roster.Tether // guarded by the room's mutex
}

// do is the room's do, if the terminal is still in the room.
func (h handle) do(change func(r *room, me *roster.Entrant, now time.Time) error) error {
	return h.room.do(func(now time.Time) error {
		if err := h.tether.Lost(); err != nil {
			return err
		}
		return change(h.room, h.tether.Entrant(), now)
	})
}

// View returns the room as it is now, or why the seat is no longer in it.
func (s *Seat) View() (View, error) { return s.view(nil) }

// Glance is View for the screen that draws every move. During a race it makes no garbage, because
// the view's Racers are good only until the next Glance.
func (s *Seat) Glance() (View, error) { return s.view(&s.glanced) }

func (s *Seat) view(copies *round.Copies) (View, error) {
	s.room.mu.Lock()
	defer s.room.mu.Unlock()
	if err := s.tether.Lost(); err != nil {
		return View{}, err
	}
	return s.room.viewFor(s.tether.Entrant(), copies), nil
}

// Standings returns the results as of the room's latest round that has ended, if it is a
// shared room and has had one. It works even when the seat is lost.
func (s *Seat) Standings() (report.Report, bool) {
	s.room.mu.Lock()
	defer s.room.mu.Unlock()

	return s.room.saver.Latest()
}

// UsesSeed reports whether the room is set up with a seed that the caller knows already.
func (s *Seat) UsesSeed(seed games.Seed) bool {
	s.room.mu.Lock()
	defer s.room.mu.Unlock()
	return s.room.planner.Setup().Seed == seed
}

// doIfSeated is do for a change that cannot fail.
func (s *Seat) doIfSeated(change func(r *room, me *roster.Entrant, now time.Time)) {
	_ = s.do(func(r *room, me *roster.Entrant, now time.Time) error {
		change(r, me, now)
		return nil
	})
}

// doIfRacing runs change if the seat has a run in progress.
func (s *Seat) doIfRacing(change func(me round.Runner, now time.Time)) {
	s.doIfSeated(func(r *room, me *roster.Entrant, now time.Time) {
		if r.programme.Phase() != Racing {
			return
		}
		if runner, isRunning := r.programme.Round().Runner(me); isRunning {
			change(runner, now)
		}
	})
}

// Move makes a move, timed by the room's clock.
func (s *Seat) Move(move games.Move) {
	s.doIfRacing(func(me round.Runner, now time.Time) { me.Move(move, now) })
}

// HasMoved reports whether the seat has a run in progress in which its player has made a move.
func (s *Seat) HasMoved() (moved bool) {
	s.doIfRacing(func(me round.Runner, _ time.Time) { moved = me.HasMoved() })
	return moved
}

// Aim moves the seat's cursor on a shared board, for the others to see.
func (s *Seat) Aim(spot games.Spot) {
	s.doIfRacing(func(me round.Runner, _ time.Time) { me.Aim(spot) })
}

// Point asks the others on a shared board to look at a spot.
func (s *Seat) Point(spot games.Spot) {
	s.doIfRacing(func(me round.Runner, now time.Time) { me.Point(spot, now) })
}

// GiveUp ends the run and keeps the seat.
func (s *Seat) GiveUp() {
	s.doIfRacing(func(me round.Runner, now time.Time) { me.Stop(GaveUp, now) })
}

// Restart replaces a game with the one that the room's kind has Again. A run in progress is given
// up, but only once the new board has been dealt, so a refusal loses nothing.
// A daily is given up first, and starts again as practice.
func (s *Seat) Restart() error {
	r := s.room
	if r.kind.Daily {
		s.GiveUp()
		r.queue.Flush() // The dailies allow no practice until they know that the try is over.
	}
	return r.start(occasion{by: s.tether, rematch: NewSeed, replaces: r.kind.Again != Nothing})
}

// Leave frees the seat at once.
func (s *Seat) Leave() {
	s.doIfSeated(func(r *room, me *roster.Entrant, now time.Time) { r.desk.Dismiss(me, roster.ErrLeft, now) })
}

// Drop is for a connection that was lost. It holds the seat for a while, if the player has something to come back to.
func (s *Seat) Drop() {
	s.doIfSeated(func(r *room, me *roster.Entrant, now time.Time) { r.desk.Hold(me, now) })
}

// SetDelay records the network delay to the seat's terminal. Only the waiting room
// lists delays, so at any other time nobody is woken.
func (s *Seat) SetDelay(delay time.Duration) {
	s.doIfSeated(func(r *room, _ *roster.Entrant, _ time.Time) {
		isNews := s.tether.SetDelay(delay)
		if isNews && r.programme.Phase() == Waiting {
			r.audience.Changed()
		}
	})
}

// Say adds a message to the chat. In a round, only a team and those who are not racing may speak.
func (s *Seat) Say(message string) error {
	message = text.Clean(message)
	muted := s.muted() // Code from outside the package is not called under the mutex.

	return s.do(func(r *room, me *roster.Entrant, _ time.Time) error {
		switch {
		case message == "":
			return nil
		case muted != nil:
			return muted
		case r.programme.IsCompeting(me):
			return programme.ErrMidRound
		}
		if err := r.chair.CheckMayChat(me); err != nil {
			return err
		}

		// All of one person's terminals share a pace, even under other login names of their linked keys.
		person := r.roster.OfPerson(me.Player())[0].Player()
		if err := r.chat.Say(me, person.Quota(), message); err != nil {
			return err
		}
		r.audience.Changed()
		return nil
	})
}

// SitOut keeps a racer out of the next rounds, or lets them race again. They keep their points.
func (s *Seat) SitOut(out bool) error {
	return s.do(func(r *room, me *roster.Entrant, _ time.Time) error {
		if r.programme.IsMidRound() {
			return programme.ErrMidRound
		}
		r.audience.Changed()
		return r.desk.Gate.SitOut(me, out)
	})
}

// Rejoin is for someone in a quick match who wants to race.
func (s *Seat) Rejoin() error {
	return s.do(func(r *room, me *roster.Entrant, _ time.Time) error { return r.starter.Rejoin(me) })
}

// TakeSeat makes a watcher a racer. During a race, the seat is for the next one.
func (s *Seat) TakeSeat() error {
	return s.do(func(r *room, me *roster.Entrant, _ time.Time) error {
		if !me.Watching() {
			return nil
		}
		if err := r.desk.Gate.TakeSeat(s.tether); err != nil {
			return err
		}
		r.lobby.Finder.set(r, me)
		r.desk.Welcome(s.tether.Entrant(), chat.Arrived)
		return nil
	})
}

// OweReply notes that the next finish in a game for one is a challenge to a rival, or with nil that it is not.
// The room holds this so that it outlasts a dropped connection.
func (s *Seat) OweReply(to *players.Player) {
	s.doIfSeated(func(r *room, _ *roster.Entrant, _ time.Time) {
		r.replyTo = to
		r.audience.Changed()
	})
}
