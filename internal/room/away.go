package room

import (
	"slices"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room/roster"
)

// Hold is how long a player whose connection was lost is led back to where they were.
const Hold = roster.LongHold

// hold is for a connection that was lost. A guest cannot be recognised, so their place is kept only if it
// is a seat with something at stake: one in a shared room, or in a game that is under way.
func (r *room) hold(e *roster.Entrant, now time.Time) {
	hasStake := !e.Watching() && (r.kind.Shared || r.programme.Running())
	switch {
	case e.Player().Guest() && !hasStake:
		r.dismiss(e, errLeft, now)
	case e.Watching():
		r.expect(e, now)
	default:
		r.roster.Hold(e, errLeft)
		r.relist(e)
	}
}

// expect frees the place of someone who did not mean to leave, and goes on leading them back to the room.
func (r *room) expect(e *roster.Entrant, now time.Time) {
	r.dismiss(e, errLeft, now)
	r.roster.Expect(e)
	r.lobby.places.set(r, e)
}

// followAbsences sets when held seats are freed and the room closes, and tells the lobby if it is deserted.
func (r *room) followAbsences(now time.Time) {
	isDone := func(e *roster.Entrant) bool { return e.Connected() && !r.programme.IsRacing(e) }
	anyThere := slices.ContainsFunc(r.roster.Racers(), (*roster.Entrant).Connected)
	anyDone := slices.ContainsFunc(r.roster.Racers(), isDone)
	// A run that has stalled holds nobody up while the others still have runs of their own.
	keepsWaiting := func(e *roster.Entrant) bool { return anyDone || anyThere && !r.programme.IsRacing(e) }
	r.alarm.holdEndsAt = r.roster.Await(keepsWaiting, now)
	r.alarm.closesAt = r.closingTime(now)

	if isDeserted := r.roster.IsDeserted() && !r.roster.IsNew(); isDeserted != r.isDeserted {
		r.isDeserted = isDeserted
		r.tellDeserted()
	}
}

// closingTime returns zero for a room that is in use. One that has no racers waits
// for those who are expected, and for the racers of a cup that is under way.
func (r *room) closingTime(now time.Time) time.Time {
	isWatched := r.keeping.owner != nil && len(r.roster.Watchers()) > 0
	if r.roster.IsNew() || r.hosts.Current() != nil || isWatched {
		return time.Time{}
	}
	if lastLeft, anyExpected := r.roster.LastLeft(); anyExpected || r.programme.IsCupUnderWay() {
		return lastLeft.Add(Hold)
	}
	return now
}

func (r *room) tellDeserted() {
	if !r.isDeserted || isDue(r.alarm.closesAt, time.Now()) {
		r.lobby.deserted.remove(r, r.clerk.opener)
		return
	}
	if evicted := r.lobby.deserted.add(r, r.clerk.opener); evicted != nil {
		go evicted.doIfOpen(evicted.closeIfDeserted) // No room takes another's mutex.
	}
}

// closeIfDeserted ends the room as the end of its holds would.
func (r *room) closeIfDeserted(now time.Time) {
	if !r.isDeserted {
		return
	}
	for _, e := range slices.Clone(r.roster.Racers()) {
		if e.Away() {
			r.dismiss(e, errLeft, now)
		}
	}
	r.settle(now)
	r.close(errEmpty)
}

// moveOn is for a player who has entered a room. They are no longer led back to other
// places where they have nothing to lose: the results of a game alone, or a room that only expects them.
func (l *Lobby) moveOn(p *players.Player, entered *room) {
	for _, at := range l.places.of(p) {
		r := at.room
		e := at.entrant
		if r == entered {
			continue
		}
		r.doIfOpen(func(now time.Time) {
			if e.Away() && !r.kind.Shared && !r.programme.Running() {
				r.dismiss(e, errLeft, now)
			} else if e.Expected() {
				r.roster.Leave(e, errLeft)
				r.audience.Changed()
			}
		})
	}
}
