package room

import (
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room/roster"
)

// Hold is how long a player whose connection was lost is led back to where they were.
const Hold = roster.LongHold

// followDesertion tells the lobby when a room comes to be only held, and when it is in use again.
func (r *room) followDesertion(now time.Time) {
	isDeserted := r.roster.IsDeserted() && !r.roster.IsNew()
	if isDeserted == r.isDeserted {
		return
	}

	r.isDeserted = isDeserted
	if !isDeserted || r.vigil.IsOver(now) {
		r.lobby.deserted.remove(r, r.saver.Opener)
	} else if evicted := r.lobby.deserted.add(r, r.saver.Opener); evicted != nil {
		go evicted.doIfOpen(evicted.closeIfDeserted) // No room takes another's mutex.
	}
}

// closeIfDeserted ends the room as the end of its holds would.
func (r *room) closeIfDeserted(now time.Time) {
	if !r.isDeserted {
		return
	}
	r.desk.DismissAll((*roster.Entrant).Away, roster.ErrLeft, now)
	r.settle(now)
	r.close(errEmpty)
}

// moveOn is for a player who has entered a room. They are no longer led back to other
// rooms where they have nothing to lose: the results of a game alone, or a room that only expects them.
func (f *Finder) moveOn(p *players.Player, entered *room) {
	for _, at := range f.of(p) {
		r := at.room
		e := at.entrant
		if r == entered {
			continue
		}
		r.doIfOpen(func(now time.Time) {
			if e.Away() && !r.kind.Shared && !r.programme.Running() {
				r.desk.Dismiss(e, roster.ErrLeft, now)
			} else if e.Expected() {
				r.roster.Leave(e, roster.ErrLeft)
				r.audience.Changed()
			}
		})
	}
}
