package room

import (
	"slices"
	"time"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/roster"
)

// moderate is doAsHost for a change that returns once it is stored. The change gives nil if it stores nothing.
func (s *Seat) moderate(change func(r *room, now time.Time) (stored <-chan error, err error)) error {
	var stored <-chan error
	err := s.doAsHost(func(r *room, now time.Time) (err error) {
		stored, err = change(r, now)
		return err
	})
	if stored == nil {
		return err
	}
	return <-stored
}

// Remove sends a bot, a program or a person away, or takes one who has left out of the standings.
func (s *Seat) Remove(id MemberID) error {
	return s.moderate(func(r *room, now time.Time) (<-chan error, error) {
		target := lists.First(r.roster.All(), func(e *roster.Entrant) bool { return e.ID() == id })
		switch {
		case target == nil || target.Hidden() || target == s.window.Entrant():
			return nil, nil
		case target.Role() == Person && !r.isHostsOwn(target.Player()): // A host's second seat must not bar the host.
			return r.removePerson(target.Player(), now)
		}

		if err := r.checkMayRemove(target); err != nil {
			return nil, err
		}
		if target.Role() != Program {
			r.dismiss(target, roster.ErrRemoved, now)
			return nil, nil
		}
		r.expel(target, roster.ErrRemoved, now) // Its player may be racing too, and is not kept out for it.
		r.roster.Hide(target)
		return r.followScore(), nil
	})
}

// RemoveFromSeason is Remove for someone whom only a kept room's season shows.
func (s *Seat) RemoveFromSeason(p *players.Player) error {
	return s.moderate(func(r *room, now time.Time) (<-chan error, error) {
		if r.isHostsOwn(p) || r.roster.Door.Bars(p) {
			return nil, nil
		}
		return r.removePerson(p, now)
	})
}

// isHostsOwn reports whether a player is the host or the owner, under any login name.
func (r *room) isHostsOwn(p *players.Player) bool {
	isTheirs := func(host *roster.Entrant) bool { return host != nil && p.SamePerson(host.Player()) }
	return r.hosts.IsOwner(p) || isTheirs(r.hosts.Current()) || isTheirs(r.hosts.Chosen())
}

// checkMayRemove refuses while one of them races, since that could decide the race. A teammate can be removed.
func (r *room) checkMayRemove(leaving ...*roster.Entrant) error {
	switch {
	case slices.ContainsFunc(leaving, r.programme.IsCompeting):
		return errStillRacing
	case r.dealing:
		return errMidRound // This could end a knockout, whose result the new round would then replace.
	}
	return nil
}

func (r *room) removePerson(p *players.Player, now time.Time) (stored <-chan error, err error) {
	if err := r.checkMayRemove(r.roster.OfPerson(p)...); err != nil {
		return nil, err
	}
	r.bar(p, now)
	return r.saveRemovals(p), nil
}

// bar takes all of a person's seats and keeps them out. Their name and messages are no longer shown.
func (r *room) bar(p *players.Player, now time.Time) {
	for _, e := range r.roster.OfPerson(p) {
		r.expel(e, roster.ErrRemoved, now)
	}
	r.roster.Bar(p)
}

// saveRemovals stores the room and its latest results, after people have been removed or let back.
func (r *room) saveRemovals(removed ...*players.Player) <-chan error {
	r.keepRemovals()
	switch {
	case !r.programme.Sheet().IsBlank():
		return r.followScore()
	case r.clerk.reported == nil:
		r.addUpSeason()
		return r.save()
	}

	lastEvent := *r.clerk.reported // Its results still stand.
	for _, p := range removed {
		lastEvent = lastEvent.Without(p)
	}
	return r.save(lastEvent)
}

// ClearOut locks the room, and removes a member and all who came after them, even in the middle of a round.
// They leave no rows, and nobody keeps a point for having beaten them.
func (s *Seat) ClearOut(from MemberID) error {
	return s.moderate(func(r *room, now time.Time) (<-chan error, error) {
		r.roster.Door.Locked = true
		if err := r.checkMayRemove(); err != nil {
			return nil, err
		}

		var removed []*players.Player
		for _, e := range r.arrivalsFrom(from) {
			if p := e.Player(); !r.roster.Door.Bars(p) {
				r.bar(p, now)
				removed = append(removed, p)
			}
			r.programme.Strike(e, s.window.Entrant())
		}
		return r.saveRemovals(removed...), nil
	})
}

// arrivalsFrom lists the entrants from one on, but for the host's and those of anyone who had come before.
func (r *room) arrivalsFrom(first MemberID) []*roster.Entrant {
	cameBefore := func(e *roster.Entrant) bool { return e.ID() < first }
	return lists.Where(r.roster.All(), func(e *roster.Entrant) bool {
		if cameBefore(e) || !e.Role().Connects() || r.isHostsOwn(e.Player()) {
			return false
		}
		return !slices.ContainsFunc(r.roster.OfPerson(e.Player()), cameBefore)
	})
}

// LetBack undoes the removal of a person or a program.
// They have their name and points again, and may enter even a locked room.
func (s *Seat) LetBack(p *players.Player) error {
	return s.moderate(func(r *room, _ time.Time) (<-chan error, error) {
		switch {
		case !r.roster.HasRemoved(p):
			return nil, errNotRemoved
		case r.dealing, r.programme.Running() && r.programme.Sheet().Plan().Knockout:
			return nil, errMidRound // They would be put out for missing a round that they could not start.
		}
		for _, e := range r.roster.LetBack(p) {
			r.programme.Reinstate(e)
			r.relist(e)
		}
		r.mergeTwins()
		return r.saveRemovals(), nil
	})
}

// Mute keeps a person from chatting in this room, or lets them again.
func (s *Seat) Mute(p *players.Player, muted bool) error {
	return s.moderate(func(r *room, _ time.Time) (<-chan error, error) {
		r.roster.Door.SetMuted(p, muted)
		return r.save(), nil
	})
}

// MuteChat keeps all but the host from chatting, or lets them again.
func (s *Seat) MuteChat(muted bool) error {
	return s.moderate(func(r *room, _ time.Time) (<-chan error, error) {
		r.roster.Door.ChatMuted = muted
		return r.save(), nil
	})
}

// checkMayChat returns why the host does not let an entrant chat, or nil.
func (r *room) checkMayChat(e *roster.Entrant) error {
	refusal := r.roster.Door.CheckMayChat(e)
	if refusal != nil && e == r.host() && !r.hasStandIn() {
		return nil
	}
	return refusal
}
