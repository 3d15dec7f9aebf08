package room

import (
	"slices"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room/roster"
)

// remove is the host's. A person loses all their seats here and cannot come back, and their name and messages
// are no longer shown. Nobody can be removed while they race, since that could decide the race. A teammate can be.
// It returns the outcome of storing the change, which is nil if nobody was barred.
func (r *room) remove(target *roster.Entrant, now time.Time) (stored <-chan error, err error) {
	player := target.Player()
	isHostsOwn := player.SamePerson(r.hosts.Current().Player()) || r.hosts.IsOwner(player)
	if chosen := r.hosts.Chosen(); chosen != nil {
		isHostsOwn = isHostsOwn || player.SamePerson(chosen.Player())
	}
	bars := target.Role() == Person && !isHostsOwn // Barring a host's second seat would lock the host out too.
	leaving := []*roster.Entrant{target}
	if bars {
		leaving = r.roster.OfPerson(player)
	}

	switch {
	case slices.ContainsFunc(leaving, r.programme.IsCompeting):
		return nil, errStillRacing
	case r.dealing:
		return nil, errMidRound // This could end a knockout, whose result the new round would then replace.
	case target.Role() == Program: // Its player may be racing too, and is not kept out for it.
		r.expel(target, roster.ErrRemoved, now)
		r.roster.Hide(target)
		return r.followScore(), nil
	case !bars:
		r.dismiss(target, roster.ErrRemoved, now)
		return nil, nil
	}

	for _, e := range leaving {
		r.expel(e, roster.ErrRemoved, now)
	}
	r.roster.Bar(player)
	if r.programme.Sheet().IsBlank() && r.clerk.reported != nil {
		return r.save(r.clerk.reported.Without(player)), nil // Those of the last event still stand.
	}
	if r.programme.Sheet().IsBlank() {
		r.addUpSeason()
		return r.save(), nil
	}
	return r.followScore(), nil
}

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
