package room

import (
	"errors"
	"fmt"
	"time"

	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/roster"
)

// purpose is why a visitor enters a room.
type purpose uint8

const (
	toRace purpose = iota
	toWatch
	toRaceAsProgram
)

// enter admits the visitor. It takes the mutex itself.
func (r *room) enter(v Visitor, why purpose) (seat *Seat, err error) {
	if r.kind.Shared {
		// A player whose name cannot be kept for them is told so by their first result.
		_ = r.lobby.archive.Players.Introduce(v.Player)
	}
	err = r.do(func(time.Time) (err error) {
		seat, err = r.admit(v, why)
		return err
	})
	if err == nil {
		r.lobby.moveOn(v.Player, r)
	}
	return seat, err
}

func (r *room) admit(v Visitor, why purpose) (*Seat, error) {
	r.followLease()
	if why == toRaceAsProgram {
		return r.admitProgram(v)
	}
	isFirst := r.roster.IsNew()
	if err := r.lobby.places.checkMayEnter(r, v.Player); err != nil {
		if isFirst {
			r.close(errEmpty)
		}
		return nil, err
	}
	if isFirst {
		r.clerk.opener = v.Origin
		r.programme.Secrecy.SetChooser(v.Player)
	}

	var window *roster.Window
	var err error
	if why == toWatch {
		window, err = r.roster.Watch(v)
	} else {
		window, err = r.roster.Seat(v, r.programme.Seats())
	}

	switch {
	case errors.Is(err, roster.ErrHasSeat):
		return nil, &SeatedError{Held: r.heldSeat(r.roster.SeatOf(v.Player))}
	case errors.Is(err, roster.ErrLocked), errors.Is(err, roster.ErrFull):
		return nil, &NoSeatError{Code: r.code, Why: r.explain(err)}
	case err != nil:
		return nil, r.explain(err)
	}
	return r.welcome(window, chat.Arrived), nil
}

// explain puts a roster's refusal into words.
func (r *room) explain(refusal error) error {
	switch {
	case errors.Is(refusal, roster.ErrLocked):
		return fmt.Errorf("the host has locked room %s", r.code)
	case errors.Is(refusal, roster.ErrFull):
		return fmt.Errorf("room %s is full, with %d racers", r.code, r.programme.Seats().Count)
	case errors.Is(refusal, roster.ErrManyWatch):
		return fmt.Errorf("room %s has its %d watchers already: try again later", r.code, roster.MaxWatchers)
	}
	return refusal
}

// welcome follows a terminal's getting a place. The chat has a racer's note if other racers are there to read it.
func (r *room) welcome(window *roster.Window, note chat.Note) *Seat {
	e := window.Entrant()
	r.relist(e)
	if r.kind.Rolls {
		// If the room has filled meanwhile, they sit out a while longer.
		_ = r.roster.SitOut(e, false, r.programme.Seats())
	}

	if !e.Watching() && note != chat.NoNote && len(r.roster.Racers()) > 1 {
		r.chat.Note(e, note)
	}
	if !e.Watching() && !e.SittingOut() && r.programme.Running() {
		r.programme.Round().Arrive(e)
	}
	return &Seat{room: r, window: window, muted: e.Visitor().Muted}
}

// dismiss frees an entrant's place at once, and takes them out of a round that is running.
func (r *room) dismiss(e *roster.Entrant, why error, now time.Time) {
	if e.Gone() {
		return
	}
	r.roster.Leave(e, why)
	r.relist(e)
	if e.Role().Connects() && !e.Watching() {
		r.chat.Note(e, chat.Departed)
	}
	r.programme.Withdraw(e, now)
}

// relist follows a change in whether an entrant is there.
func (r *room) relist(e *roster.Entrant) {
	r.lobby.places.set(r, e)
	r.audience.Changed()
}
