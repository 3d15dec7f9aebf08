// Package roster knows who is in one room: who races, watches, is away, hosts or is barred.
// It knows nothing of rounds or scores. A Roster is not safe for concurrent use.
//
// Invariants:
//   - A player has one seat, unless they have asked for a second. Their program has one of its own.
//   - No two racers of one role are shown under the same name.
//   - An entrant has at most one Tether, and a Tether that loses its entrant is told why.
package roster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
)

const (
	// MaxRacers is how many racers a room seats, bots included.
	MaxRacers = limits.Racers
	// maxSittingOut is how many more seats a room has, for those who sit out.
	maxSittingOut = 8
	// MaxWatchers is how many may watch a room.
	MaxWatchers = limits.Watchers
	// MaxBots is how many bots may race in a room.
	MaxBots = 15
)

// Why someone cannot come in, or has been put out. The first two come wrapped in a sentence that names the room.
var (
	ErrLocked       = errors.New("locked")
	ErrFull         = errors.New("full")
	ErrHasSeat      = errors.New("you have a seat here already, in another window")
	ErrLeft         = errors.New("you left the room")
	ErrDeleted      = errors.New("your player has been deleted")
	ErrRemoved      = errors.New("the host removed you from that room")
	ErrTakenOver    = errors.New("your seat has moved to another window or device of yours")
	ErrNoSeatForBot = fmt.Errorf("the room is full, or has its %d bots", MaxBots)
)

// Code names a room: five characters from the server, or a name from its host.
type Code string

// Folded returns the form in which codes are compared.
func (c Code) Folded() Code { return Code(strings.ToUpper(string(c))) }

// Roster remembers who has entered one room.
type Roster struct {
	Code   Code // empty unless others can enter the room
	Hosts  *Hosts
	Guard  *Guard
	Labels Labels

	lastID   ID
	racers   []*Entrant // with a seat, here or away, in order of arrival
	watchers []*Entrant
	gone     []*Entrant
}

// New returns a roster that nobody has entered.
func New(code Code) *Roster {
	r := &Roster{Code: code}
	r.Hosts = &Hosts{racers: r.Racers}
	r.Labels = Labels{rivals: r.rivals}
	r.Guard = &Guard{isOwner: r.Hosts.IsOwner}
	return r
}

// IsNew reports whether nobody has entered yet.
func (r *Roster) IsNew() bool { return r.lastID == 0 }

// Racers returns those with a seat, in order of arrival. The list is valid until the next change.
func (r *Roster) Racers() []*Entrant { return r.racers }

// Watchers is Racers for those who watch.
func (r *Roster) Watchers() []*Entrant { return r.watchers }

// All returns a new list of every entrant, even those who have gone.
func (r *Roster) All() []*Entrant { return slices.Concat(r.racers, r.watchers, r.gone) }

// Field returns a new list of the racers who do not sit out.
func (r *Roster) Field() []*Entrant {
	return slices.DeleteFunc(slices.Clone(r.racers), (*Entrant).SittingOut)
}

// rivals returns a new list of the racers, and of those who may return. The first to have entered is first.
func (r *Roster) rivals() []*Entrant {
	rivals := slices.DeleteFunc(slices.Concat(r.racers, r.gone), func(e *Entrant) bool { return e.trace < Score })
	slices.SortFunc(rivals, func(a, b *Entrant) int { return cmp.Compare(a.id, b.id) })
	return rivals
}

// Find returns the racer or watcher with an ID, or nil if they have gone.
func (r *Roster) Find(id ID) *Entrant {
	return lists.First(r.All(), func(e *Entrant) bool { return e.id == id && !e.Gone() })
}

// Knows reports whether a player has a seat, or something to come back to.
func (r *Roster) Knows(p *players.Player) bool {
	return lists.First(r.rivals(), func(e *Entrant) bool { return e.is(p) }) != nil
}

// SeatOf returns the seat that a player has, or nil. One that is held for them comes before one in use.
func (r *Roster) SeatOf(p *players.Player) *Entrant {
	held := lists.First(r.racers, func(e *Entrant) bool { return e.is(p) && e.Away() })
	return cmp.Or(held, lists.First(r.racers, func(e *Entrant) bool { return e.is(p) }))
}

// CountRacing returns how many would take up seats in a round.
func (r *Roster) CountRacing(seats Seats) int {
	return lists.Count(r.racers, func(e *Entrant) bool {
		return !e.sittingOut && (e.role == Person || !seats.PeopleOnly)
	})
}

// AddGhost seats the ghost of a player's run.
func (r *Roster) AddGhost(of *players.Player) *Entrant {
	e := r.newEntrant(Ghost, of)
	r.seat(e)
	return e
}

func (r *Roster) newEntrant(role Role, p *players.Player) *Entrant {
	r.lastID++
	return &Entrant{id: r.lastID, role: role, player: p}
}

func (r *Roster) seat(e *Entrant) {
	r.gone = lists.Delete(r.gone, e)
	e.presence = here
	e.trace = Run
	r.Labels.give(e)
	r.racers = append(r.racers, e)
	r.Hosts.follow(e)
}

// Leave takes an entrant out of the room. They are remembered for as long as Review finds a trace of them.
func (r *Roster) Leave(e *Entrant, why error) {
	e.absence.isExpected = false
	if e.Gone() {
		return
	}
	if e.Here() {
		e.absence.since = time.Now()
	}
	e.detach(why)
	e.presence = gone
	r.racers = lists.Delete(r.racers, e)
	r.watchers = lists.Delete(r.watchers, e)
	r.gone = append(r.gone, e)
}

// OfPerson lists the entrants, present or not, who may be one person with a player, and their programs.
func (r *Roster) OfPerson(p *players.Player) []*Entrant {
	return lists.Where(r.All(), func(e *Entrant) bool { return e.role.Connects() && e.player.SamePerson(p) })
}

// LetBack undoes the removal of a person, or else of one program, and returns the entrants.
// They are expected, so even a lock lets them in.
func (r *Roster) LetBack(p *players.Player) []*Entrant {
	wasBarred := r.Guard.Bars(p)
	r.Guard.barred = r.Guard.barred.without(p)
	back := lists.Where(r.OfPerson(p), func(e *Entrant) bool { return e.removed && (wasBarred || e.player.Is(p)) })
	for _, e := range back {
		e.removed = false
		if !e.watching {
			e.absence.since = time.Now()
			r.Expect(e)
			r.Labels.give(e)
		}
	}
	return back
}

// Hide takes the name and the way back from an entrant who has left.
func (r *Roster) Hide(e *Entrant) { e.removed = true }

// Review notes what each of those who have gone has left behind, and returns those whom it forgets.
// The chosen host can always come back, and so can anyone who is expected, or whom the host may let back.
func (r *Roster) Review(traceOf func(*Entrant) Trace) (forgotten []*Entrant) {
	for _, e := range r.gone {
		e.trace = traceOf(e)
		switch {
		case e.watching && e.Expected():
			e.trace = Mention
		case e.Expected(), e == r.Hosts.chosen, e.removed && !e.watching && !e.player.Deleted():
			e.trace = max(e.trace, Score)
		}
		if e.trace == NoTrace {
			forgotten = append(forgotten, e)
		}
	}
	r.gone = slices.DeleteFunc(r.gone, func(e *Entrant) bool { return e.trace == NoTrace })
	return forgotten
}

// Twins returns two racers who have turned out to be one player, the earlier first, or else nils.
// It passes over pairs for which mayMerge is false, and seats that were asked for as second ones.
func (r *Roster) Twins(mayMerge func(a, b *Entrant) bool) (a, b *Entrant) {
	earlier := map[*players.Player][]*Entrant{}
	for _, b := range r.rivals() {
		if !b.role.Connects() || b.isSecond || b.Hidden() {
			continue
		}
		player := b.player.Now()
		isTwin := func(a *Entrant) bool { return a.role == b.role && mayMerge(a, b) }
		if a := lists.First(earlier[player], isTwin); a != nil {
			return a, b
		}
		earlier[player] = append(earlier[player], b)
	}
	return nil, nil
}

// Merge makes two racers one. If only the one that goes is connected, the other gets its terminal.
// What the one that goes has said is still theirs, so they are remembered as a Mention.
func (r *Roster) Merge(stays, goes *Entrant) {
	if t := goes.tether; t != nil && !stays.Here() {
		if stays.Gone() {
			r.seat(stays)
		}
		stays.sittingOut = goes.sittingOut
		stays.adopt(t)
	}
	r.Leave(goes, ErrTakenOver)
	goes.trace = Mention
	r.Hosts.replace(goes, stays)

	stays.number = players.Number{}
	r.Labels.give(stays)
}
