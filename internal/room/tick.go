package room

import "time"

// SmallRoom is the most racers who all see each other's every move. In a larger round the
// standings are built once a tick, and a screen shows only the leader and the viewer's neighbours.
const SmallRoom = 16

// showAtNextTick puts off showing a move in a large round. All the moves of one tick are
// shown together, so that each costs no more than a move in a small round.
func (r *room) showAtNextTick() {
	if r.tickAt.IsZero() {
		r.tickAt = time.Now().Add(r.lobby.Gap())
	}
}

// tick shows everyone the moves that have been made since the last.
func (r *room) tick(now time.Time) {
	if r.tickAt.IsZero() || now.Before(r.tickAt) {
		return
	}
	r.tickAt = time.Time{}
	r.views.dropStandings()
	r.wakeAllBut(nil)
}
