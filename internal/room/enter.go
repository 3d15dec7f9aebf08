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
		if r.roster.IsNew() {
			r.close(errEmpty) // It was opened for someone who cannot come in.
		}

		return err
	})
	if err == nil {
		r.lobby.Finder.moveOn(v.Player, r)
	}

	return seat, err
}

func (r *room) admit(v Visitor, why purpose) (*Seat, error) {
	r.followLease()
	if r.roster.IsNew() {
		r.saver.Opener = v.Origin
	}

	tether, err := r.letIn(v, why)
	hasNoSeat := errors.Is(err, roster.ErrLocked) || errors.Is(err, roster.ErrFull)

	switch {
	case errors.Is(err, roster.ErrHasSeat):
		return nil, &SeatedError{Held: membership{r, r.roster.SeatOf(v.Player)}.held()}
	case hasNoSeat && why == toRace:
		return nil, &NoSeatError{Code: r.code, Why: err}
	case err != nil:
		return nil, err
	}

	return r.seatAt(tether, chat.Arrived), nil
}

func (r *room) letIn(v Visitor, why purpose) (*roster.Tether, error) {
	switch {
	case v.Player.Deleted():
		return nil, roster.ErrDeleted
	case why == toRaceAsProgram && r.roster.IsNew(): // It is a kept room, which only a person can open.
		return nil, fmt.Errorf("nobody is in room %s: a person must open it before programs can take seats", r.code)
	case why == toRaceAsProgram:
		return r.desk.SeatProgram(v)
	case r.lobby.Finder.isInTooMany(v.Player, r):
		return nil, errManyRooms
	case why == toWatch:
		return r.desk.Gate.Watch(v)
	}

	return r.desk.Gate.Seat(v)
}

// seatAt welcomes a terminal that has been let in.
func (r *room) seatAt(tether *roster.Tether, note chat.Note) *Seat {
	e := tether.Entrant()
	r.desk.Welcome(e, note)

	h := handle{room: r, tether: tether}
	return &Seat{handle: h, Host: Host{h}, Moderation: Moderation{h}, Keeper: Keeper{h}, muted: e.Visitor().Muted}
}
