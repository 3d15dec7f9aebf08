package room

import (
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room/roster"
)

// expel is dismiss for someone who has been removed or deleted. Their chat goes too, and they win nothing.
func (r *room) expel(e *roster.Entrant, why error, now time.Time) {
	r.dismiss(e, why, now)
	r.chat.Drop(e)
	r.programme.Disqualify(e)
}

// follow brings the room up to date with a player who has been renamed, linked, claimed or deleted.
func (r *room) follow(p *players.Player, now time.Time) {
	r.audience.Changed()
	for _, e := range r.roster.All() {
		if !e.Player().Is(p) {
			continue
		}
		r.lobby.places.set(r, e)
		if p.Deleted() && e.Role().Connects() {
			r.expel(e, errDeleted, now)
		}
	}

	merged := r.mergeTwins()
	numbered := r.roster.Relabel(p)
	if merged || numbered || p.Deleted() {
		r.followScore()
	}
}

// mergeTwins makes one racer of any two whom a link or a claim has made one player, and reports whether there
// were any. Two who are both in the round that is running stay apart until it ends.
func (r *room) mergeTwins() (merged bool) {
	isInRound := func(e *roster.Entrant) bool { return r.programme.TraceOf(e) == roster.Run }
	for {
		stays, goes := r.roster.Twins(func(a, b *roster.Entrant) bool { return !isInRound(a) || !isInRound(b) })
		if stays == nil {
			return merged
		}
		// The earlier stays, unless only the later has a run or a seat.
		if isInRound(goes) || !isInRound(stays) && stays.Gone() && !goes.Gone() {
			stays, goes = goes, stays
		}

		r.roster.Merge(stays, goes)
		r.programme.Sheet().Merge(stays, goes)
		r.lobby.places.set(r, goes)
		r.relist(stays)
		merged = true
	}
}
