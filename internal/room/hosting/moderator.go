package hosting

import (
	"errors"
	"slices"
	"time"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/programme"
	"play.example/warren/internal/room/reception"
	"play.example/warren/internal/room/roster"
)

// Why a host cannot remove someone, or let them back.
var (
	ErrStillRacing = errors.New("they are still racing: end the round first, or wait for it to end")
	ErrNotRemoved  = errors.New("they have not been removed, or their player has been deleted")
)

// Moderator carries out a host's decisions about who may stay. The caller checks that they are the host's.
type Moderator struct {
	roster    *roster.Roster
	programme *programme.Programme
	chair     *Chair
	desk      *reception.Desk
}

// NewModerator returns a moderator that sends people away by a desk.
func NewModerator(chair *Chair, desk *reception.Desk) Moderator {
	return Moderator{roster: chair.programme.Roster, programme: chair.programme, chair: chair, desk: desk}
}

// Remove sends a bot, a program or a person away, or takes one who has left out of the standings.
// It reports whether a name has been hidden, which changes the results. A bot or a host's second seat only leaves.
func (m Moderator) Remove(id roster.ID, now time.Time) (hasHidden bool, err error) {
	target := lists.First(m.roster.All(), func(e *roster.Entrant) bool { return e.ID() == id })

	switch {
	case target == nil || target.Hidden() || target == m.chair.Host():
		return false, nil
	case target.Role() == roster.Person && !m.chair.isHostsOwn(target.Player()): // A second seat must not bar the host.
		err := m.RemovePerson(target.Player(), now)

		return target.Hidden(), err
	}

	if err := m.checkMayRemove(target); err != nil {
		return false, err
	}
	if target.Role() == roster.Program { // Its player may be racing too, and is not kept out for it.
		m.expel(target, now)
	} else {
		m.desk.Dismiss(target, roster.ErrRemoved, now)
	}

	return target.Hidden(), nil
}

// RemovePerson is Remove for someone who need not have entered, such as one whom only a kept room's season shows.
func (m Moderator) RemovePerson(p *players.Player, now time.Time) error {
	if err := m.checkMayRemove(m.roster.OfPerson(p)...); err != nil {
		return err
	}

	m.bar(p, now)

	return nil
}

// checkMayRemove refuses while one of them races, since that could decide the race. A teammate can be removed.
func (m Moderator) checkMayRemove(leaving ...*roster.Entrant) error {
	switch {
	case slices.ContainsFunc(leaving, m.programme.IsCompeting):
		return ErrStillRacing
	case m.programme.Dealing:
		return programme.ErrMidRound // This could end a knockout, whose result the new round would then replace.
	}

	return nil
}

// bar takes all of a person's seats and keeps them out, unless they are the host.
func (m Moderator) bar(p *players.Player, now time.Time) {
	if m.chair.isHostsOwn(p) {
		return
	}

	if !m.roster.Guard.Bars(p) {
		m.roster.Guard.Bar(p)
	}
	for _, e := range m.roster.OfPerson(p) {
		m.expel(e, now)
	}
}

// expel sends an entrant away. Their name and messages are no longer shown.
func (m Moderator) expel(e *roster.Entrant, now time.Time) {
	m.desk.Expel(e, roster.ErrRemoved, now)
	m.roster.Hide(e)
}

// FollowLinks removes anyone whom a link or a claim has made one person with someone who was removed.
// If that is the host, and no mere stand-in, the removed one is let back instead. It reports whether it did either.
func (m Moderator) FollowLinks(now time.Time) (changed bool) {
	isBarred := func(e *roster.Entrant) bool {
		return e.Role().Connects() && !e.Hidden() && m.roster.Guard.Bars(e.Player())
	}
	linked := lists.Where(m.roster.All(), isBarred)
	for _, e := range linked {
		if e == m.roster.Hosts.Chosen() || m.chair.CheckIsHost(e) == nil {
			m.desk.LetBack(e.Player())
		}
	}
	for _, e := range lists.Where(m.roster.All(), isBarred) {
		m.expel(e, now)
	}

	return len(linked) > 0
}

// ClearOut locks the room, and removes a member and all who came after them, even in the middle of a round.
// They leave no rows, and nobody keeps a point for having beaten them.
func (m Moderator) ClearOut(from roster.ID, now time.Time) error {
	m.roster.Guard.Locked = true
	if err := m.checkMayRemove(); err != nil {
		return err
	}

	for _, e := range m.arrivalsFrom(from) {
		m.bar(e.Player(), now)
		m.programme.Sheet().Amend().Strike(e)
		if m.programme.Running() {
			m.programme.Round().Strike(e, m.chair.Host().Player())
		}
	}

	return nil
}

// CountFrom returns how many of those in the Register a ClearOut would remove.
func (m Moderator) CountFrom(first roster.ID) int {
	return lists.Count(m.arrivalsFrom(first), m.isListed)
}

func (m Moderator) arrivalsFrom(first roster.ID) []*roster.Entrant {
	return lists.Where(m.roster.All(), func(e *roster.Entrant) bool { return m.isClearedFrom(first, e) })
}

// isClearedFrom spares the host's entrants, those of anyone who had come before, and stages, which can do no harm.
func (m Moderator) isClearedFrom(first roster.ID, e *roster.Entrant) bool {
	cameBefore := func(e *roster.Entrant) bool { return e.ID() < first }
	if cameBefore(e) || !e.Role().Connects() || e.Visitor().IsStage || m.chair.isHostsOwn(e.Player()) {
		return false
	}

	return !slices.ContainsFunc(m.roster.OfPerson(e.Player()), cameBefore)
}

// LetBack undoes the removal of a person or a program. They may then enter even a locked room.
func (m Moderator) LetBack(p *players.Player) error {
	isTheirs := func(e *roster.Entrant) bool { return e.Player().Is(p) }
	isRemoved := m.roster.Guard.Bars(p) || slices.ContainsFunc(m.roster.RemovedPrograms(), isTheirs)

	switch {
	case !isRemoved || p.Deleted():
		return ErrNotRemoved
	case m.programme.Dealing, m.programme.Running() && m.programme.Sheet().Plan().Knockout:
		return programme.ErrMidRound // They would be put out for missing a round that they could not start.
	}

	m.desk.LetBack(p)

	return nil
}
