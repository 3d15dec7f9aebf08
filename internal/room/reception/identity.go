package reception

import (
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room/roster"
)

// Follow brings the room up to date with a player who has been renamed, linked, claimed or deleted.
// It reports whether that changes whom the rows of the score sheet stand for.
func (d *Desk) Follow(p *players.Player, now time.Time) (rowsChanged bool) {
	for _, e := range d.roster.All() {
		if e.Player().Is(p) {
			d.followEntrant(e, now)
		}
	}

	merged := d.MergeTwins()
	numbered := d.roster.Labels.Relabel(p)

	return merged || numbered || p.Deleted()
}

// FollowAll is Follow for a room that has been restored, since anyone may have changed just before the stop.
func (d *Desk) FollowAll(now time.Time) (rowsChanged bool) {
	for _, e := range d.roster.All() {
		d.followEntrant(e, now)
	}

	return d.MergeTwins()
}

func (d *Desk) followEntrant(e *roster.Entrant, now time.Time) {
	d.relist(e)
	if e.Role().Connects() && e.Player().Deleted() {
		d.Expel(e, roster.ErrDeleted, now)
	}
}

// MergeTwins makes one racer of any two whom a link or a claim has made one player, and reports whether there
// were any. Two who are both in the round that is running stay apart until it ends.
func (d *Desk) MergeTwins() (merged bool) {
	isInRound := func(e *roster.Entrant) bool { return d.programme.TraceOf(e) == roster.Run }
	for {
		stays, goes := d.roster.Twins(func(a, b *roster.Entrant) bool { return !isInRound(a) || !isInRound(b) })
		if stays == nil {
			return merged
		}

		// The earlier stays, unless only the later has a run or a seat.
		if isInRound(goes) || !isInRound(stays) && stays.Gone() && !goes.Gone() {
			stays, goes = goes, stays
		}
		d.roster.Merge(stays, goes)
		d.programme.Sheet().Amend().Merge(stays, goes)
		d.relist(goes)
		d.relist(stays)
		merged = true
	}
}
