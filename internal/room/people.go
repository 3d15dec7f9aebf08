package room

import (
	"errors"
	"slices"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/roster"
)

// seatHold is how long a seat is kept for a player whose connection was lost.
const seatHold = 60 * time.Second

// purpose is why a visitor enters a room.
type purpose uint8

const (
	toRace purpose = iota
	toWatch
)

// enter admits the visitor. It takes the mutex itself.
func (r *room) enter(v Visitor, why purpose) (seat *Seat, err error) {
	if r.kind.Shared {
		// A player whose name cannot be kept for them is told so by their first result.
		_ = r.lobby.players.Introduce(v.Player)
	}
	err = r.do(func(time.Time) (err error) {
		seat, err = r.admit(v, why)
		return err
	})
	return seat, err
}

func (r *room) admit(v Visitor, why purpose) (*Seat, error) {
	if r.lobby.places.countRoomsBesides(r, v.Player) >= maxRoomsPerPlayer {
		if r.roster.IsNew() {
			r.close(errEmpty)
		}
		return nil, errManyRooms
	}

	var window *roster.Window
	var err error
	if why == toWatch {
		window, err = r.roster.Watch(v)
	} else {
		window, err = r.roster.Seat(v, r.seats())
	}

	switch {
	case errors.Is(err, roster.ErrHasSeat):
		return nil, &SeatedError{Held: r.heldSeat(r.roster.SeatOf(v.Player))}
	case errors.Is(err, roster.ErrLocked), errors.Is(err, roster.ErrFull):
		return nil, suggestWatching(r.explain(err), r.code)
	case err != nil:
		return nil, r.explain(err)
	}
	return r.welcome(window, chat.Arrived), nil
}

// explain puts a roster's refusal into words.
func (r *room) explain(refusal error) error {
	switch {
	case errors.Is(refusal, roster.ErrLocked):
		return errLocked(r.code)
	case errors.Is(refusal, roster.ErrFull):
		return errFull(r.code, r.seats().Count)
	case errors.Is(refusal, roster.ErrManyWatch):
		return errTooManyWatchers(r.code)
	}
	return refusal
}

// welcome follows a terminal's getting a place. The chat has the note if others are there to read it.
func (r *room) welcome(window *roster.Window, note chat.Note) *Seat {
	e := window.Entrant()
	r.lobby.places.set(r, e)
	r.audience.Changed()
	if e.Watching() {
		return &Seat{room: r, window: window, muted: e.Visitor().Muted}
	}

	if note != chat.NoNote && len(r.roster.Racers()) > 1 {
		r.chat.Note(e, note)
	}
	if r.announcedHost == nil && r.secrecy.chooser == nil {
		r.clerk.opener = e.Visitor().Origin
		r.secrecy.chooser = e.Player()
	}
	if r.running() && !e.SittingOut() {
		r.round.Arrive(e)
	}
	return &Seat{room: r, window: window, muted: e.Visitor().Muted}
}

// hold is for a connection that was lost. It keeps the seat for a while, if the
// player has something to come back to. A guest's is held only in a shared room.
func (r *room) hold(e *roster.Entrant, now time.Time) {
	isLoneGuest := e.Player().Guest() && !r.kind.Shared
	if e.Watching() || isLoneGuest || !r.isWorthResuming() {
		r.dismiss(e, errLeft, now)
		return
	}

	r.roster.Hold(e, errLeft, now.Add(seatHold))
	r.alarm.holdEndsAt = r.roster.NextExpiry()
	r.audience.Changed()
}

// isWorthResuming reports whether a seat here is worth holding. In a room of one, it is only during a round.
func (r *room) isWorthResuming() bool { return r.kind.Shared || r.running() }

// dismiss frees an entrant's place at once, and takes them out of a round that is running.
func (r *room) dismiss(e *roster.Entrant, why error, now time.Time) {
	if e.Gone() {
		return
	}
	r.roster.Leave(e, why)
	r.lobby.places.set(r, e)
	r.audience.Changed()
	if e.Role() == Person && !e.Watching() {
		r.chat.Note(e, chat.Departed)
	}

	if r.phase == Counting {
		r.round.Scratch(e)
	}
	if r.phase == Racing {
		if runner, isRunning := r.round.Runner(e); isRunning {
			runner.Stop(Left, now)
		}
	}
}

// remove is the host's. A person loses all their seats here and cannot come back, and their name and messages
// are no longer shown. Nobody can be removed while they race, since that could decide the race. A teammate can be.
// It returns the outcome of storing the changed results, which is nil if there were none.
func (r *room) remove(target *roster.Entrant, now time.Time) (kept <-chan error, err error) {
	chosenHost := r.roster.ChosenHost()
	isHostsOwn := target.Player().SamePerson(r.roster.Host().Player()) || target.Player().SamePerson(chosenHost.Player())
	bars := target.Role() == Person && !isHostsOwn // Barring a host's second seat would lock the host out too.
	leaving := []*roster.Entrant{target}
	if bars {
		leaving = r.roster.OfPerson(target.Player())
	}

	switch {
	case target == chosenHost:
		return nil, errAwayHost
	case !r.isTeamPlaying() && slices.ContainsFunc(leaving, r.isRacing):
		return nil, errStillRacing
	case r.dealing:
		return nil, errMidRound // This could end a knockout, whose result the new round would then replace.
	}

	for _, e := range leaving {
		r.dismiss(e, roster.ErrRemoved, now)
	}
	if !bars {
		return nil, nil
	}

	r.roster.Bar(target.Player())
	for _, e := range leaving {
		r.chat.Drop(e)
		r.sheet.Disqualify(e)
		if r.round != nil {
			r.round.Disqualify(e)
		}
	}
	if r.sheet.IsFinal() {
		r.alarm.cancelStart() // A knockout that has lost a finalist has no next round.
	}
	return r.reportRemoval(target.Player()), nil
}

// follow brings the room up to date with a player who has been renamed, linked, claimed or deleted.
func (r *room) follow(p *players.Player, now time.Time) {
	r.audience.Changed()
	for _, e := range r.roster.All() {
		if e.Player().Is(p) && e.Role() == Person && p.Deleted() {
			r.dismiss(e, errDeleted, now)
			r.chat.Drop(e)
		}
	}

	merged := r.mergeTwins()
	numbered := r.roster.Relabel(p)
	if (merged || numbered) && r.sheet.Played() > 0 && r.kind.Shared {
		r.reportRound()
	}
}

// mergeTwins makes one racer of any two whom a link or a claim has made one player, and reports whether there
// were any. Two who are both in the round that is running stay apart until it ends.
func (r *room) mergeTwins() (merged bool) {
	isInRound := func(e *roster.Entrant) bool { return r.running() && r.round.Has(e) }
	for {
		stays, goes := r.roster.Twins(func(a, b *roster.Entrant) bool { return !isInRound(a) || !isInRound(b) })
		if stays == nil {
			return merged
		}
		if isInRound(goes) || !isInRound(stays) && stays.Gone() && !goes.Gone() {
			stays, goes = goes, stays
		}

		r.roster.Merge(stays, goes)
		r.sheet.Merge(stays, goes)
		r.lobby.places.remove(r, goes)
		r.lobby.places.set(r, stays)
		r.audience.Changed()
		merged = true
	}
}
