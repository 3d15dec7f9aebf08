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

	"play.example/warren/games"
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

// Why someone cannot have a place, or has lost it. The first two come wrapped in a sentence that names the room.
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

// Seats is how many may race, and who counts towards that.
type Seats struct {
	Count int
	// PeopleOnly is set where bots sit every round out, or give way to people.
	PeopleOnly bool
}

// Code names a room: five characters from the server, or a name from its host.
type Code string

// Folded returns the form in which codes are compared.
func (c Code) Folded() Code { return Code(strings.ToUpper(string(c))) }

func (c Code) errLocked() error { return fmt.Errorf("the host has %w room %s", ErrLocked, c) }

func (c Code) errFull(seats Seats) error {
	return fmt.Errorf("room %s is %w, with %d racers", c, ErrFull, seats.Count)
}

// Roster gives each entrant of one room their place.
type Roster struct {
	Code  Code // empty unless others can enter the room
	Hosts *Hosts
	Guard *Guard

	lastID   ID
	racers   []*Entrant // with a seat, here or away, in order of arrival
	watchers []*Entrant
	gone     []*Entrant
}

// New returns a roster that nobody has entered.
func New(code Code) *Roster {
	r := &Roster{Code: code}
	r.Hosts = &Hosts{racers: r.Racers}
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

// IsFull reports whether another racer could have no seat.
func (r *Roster) IsFull(seats Seats) bool {
	return r.CountRacing(seats) >= seats.Count || r.isFullEvenToSitOut()
}

func (r *Roster) isFullEvenToSitOut() bool { return len(r.racers) >= MaxRacers+maxSittingOut }

// Watch lets a visitor in without a seat.
func (r *Roster) Watch(v Visitor) (*Tether, error) {
	switch {
	case r.Guard.Bars(v.Player):
		return nil, ErrRemoved
	case len(r.watchers) >= MaxWatchers:
		return nil, fmt.Errorf("room %s has its %d watchers already: try again later", r.Code, MaxWatchers)
	}

	e := r.newEntrant(Person, v.Player)
	e.watching = true
	e.isOutsider = r.Guard.locksOut(v.Player) && !r.Knows(v.Player)
	r.watchers = append(r.watchers, e)
	return e.attach(v), nil
}

// Seat gives a visitor a seat. One who has raced here before is the same entrant again.
func (r *Roster) Seat(v Visitor, seats Seats) (*Tether, error) {
	e, err := r.entrantFor(v, seats)
	if err != nil {
		return nil, err
	}
	r.seat(e)
	return e.attach(v), nil
}

// entrantFor returns the entrant that a visitor would be seated as. A lock lets back in those who have raced here.
func (r *Roster) entrantFor(v Visitor, seats Seats) (*Entrant, error) {
	hasSeat := r.SeatOf(v.Player) != nil
	returning := lists.First(r.rivals(), func(e *Entrant) bool { return e.is(v.Player) && e.Gone() })
	sitsOut := returning != nil && returning.sittingOut

	switch {
	case r.Guard.Bars(v.Player):
		return nil, ErrRemoved
	case hasSeat && !v.SecondSeat:
		return nil, ErrHasSeat
	case returning == nil && r.Guard.locksOut(v.Player):
		return nil, r.Code.errLocked()
	case r.isFullEvenToSitOut(), r.IsFull(seats) && !sitsOut:
		return nil, r.Code.errFull(seats)
	case returning != nil:
		return returning, nil
	}

	e := r.newEntrant(Person, v.Player)
	e.isSecond = hasSeat
	return e, nil
}

// TakeSeat gives a watcher the seat that is held for them, or else a new one. Their tether then leads to a racer.
func (r *Roster) TakeSeat(t *Tether, seats Seats) (err error) {
	watcher := t.entrant
	e := r.SeatOf(watcher.player)
	if e == nil || !e.Away() {
		if e, err = r.entrantFor(watcher.visitor, seats); err != nil {
			return err
		}
		r.seat(e)
	}

	e.adopt(t)
	r.Leave(watcher, nil)
	return nil
}

// AddBot seats a bot.
func (r *Roster) AddBot(skill games.Skill, seats Seats) error {
	name, ok := r.unusedBotName()
	if !ok || r.IsFull(seats) {
		return ErrNoSeatForBot
	}

	e := r.newEntrant(Bot, nil)
	e.botName = name
	e.skill = skill
	r.seat(e)
	return nil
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
	r.label(e)
	r.racers = append(r.racers, e)
	r.Hosts.follow(e)
}

// SitOut keeps a racer out of the next rounds, or lets them race again.
func (r *Roster) SitOut(e *Entrant, out bool, seats Seats) error {
	if e.sittingOut && !out && r.CountRacing(seats) >= seats.Count {
		return r.Code.errFull(seats)
	}
	e.sittingOut = out && !e.watching
	return nil
}

// Resume moves a racer's seat to a visitor's terminal. It goes on being reached by the command that first led to it.
func (r *Roster) Resume(e *Entrant, v Visitor) *Tether {
	v.Via = e.visitor.Via
	return e.attach(v)
}

// HandToGuest gives a guest the seat and the score that another guest left behind, and their mute in this room.
func (r *Roster) HandToGuest(e *Entrant, v Visitor, seats Seats) (*Tether, error) {
	switch {
	case r.Guard.Bars(v.Player):
		return nil, ErrRemoved
	case e.Gone() && (r.isFullEvenToSitOut() || r.IsFull(seats) && !e.sittingOut):
		return nil, r.Code.errFull(seats)
	}

	if r.Guard.Mutes(e.player) {
		r.Guard.SetMuted(v.Player, true)
	}
	e.player = v.Player
	if e.Gone() {
		r.seat(e)
	}
	r.label(e)
	return r.Resume(e, v), nil
}

// Leave frees an entrant's place. They are remembered for as long as Review finds a trace of them.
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

// HasRemoved reports whether a person, or else the program that has their login name, could be let back.
func (r *Roster) HasRemoved(p *players.Player) bool {
	isTheirs := func(e *Entrant) bool { return e.player.Is(p) }
	return !p.Deleted() && (r.Guard.Bars(p) || slices.ContainsFunc(r.RemovedPrograms(), isTheirs))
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
			r.label(e)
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
	r.label(stays)
}
