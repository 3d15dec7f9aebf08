package roster

import (
	"fmt"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
)

// Seats is how many may race, and who counts towards that.
type Seats struct {
	Count int
	// PeopleOnly is set where bots sit every round out, or give way to people.
	PeopleOnly bool
}

// Gate decides who gets onto a roster.
type Gate struct {
	roster *Roster
	seats  func() Seats
}

// NewGate returns a gate that asks how many seats there are each time, since a host can change that.
func NewGate(r *Roster, seats func() Seats) Gate { return Gate{roster: r, seats: seats} }

// check returns why a visitor cannot be seated as an entrant, or with nil as a newcomer.
// A lock lets back in those who have raced here.
func (g Gate) check(v Visitor, as *Entrant) error {
	switch {
	case g.roster.Guard.Bars(v.Player):
		return ErrRemoved
	case as == nil && g.roster.Guard.locksOut(v.Player):
		return fmt.Errorf("the host has %w room %s", ErrLocked, g.roster.Code)
	case as == nil || as.Gone():
		return g.checkHasSeatFor(as != nil && as.sittingOut)
	}
	return nil
}

func (g Gate) checkHasSeatFor(sitsOut bool) error {
	if len(g.roster.racers) >= MaxRacers+maxSittingOut || !sitsOut && g.isFull() {
		return g.errFull()
	}
	return nil
}

func (g Gate) isFull() bool { return g.roster.CountRacing(g.seats()) >= g.seats().Count }

func (g Gate) errFull() error {
	return fmt.Errorf("room %s is %w, with %d racers", g.roster.Code, ErrFull, g.seats().Count)
}

// Watch lets a visitor in without a seat.
func (g Gate) Watch(v Visitor) (*Tether, error) {
	r := g.roster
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
func (g Gate) Seat(v Visitor) (*Tether, error) {
	e, err := g.seatPerson(v)
	if err != nil {
		return nil, err
	}
	return e.attach(v), nil
}

// seatPerson is Seat, but for the terminal.
func (g Gate) seatPerson(v Visitor) (*Entrant, error) {
	r := g.roster
	hasSeat := r.SeatOf(v.Player) != nil
	if hasSeat && !v.SecondSeat && !r.Guard.Bars(v.Player) {
		return nil, ErrHasSeat
	}
	e := lists.First(r.rivals(), func(e *Entrant) bool { return e.is(v.Player) && e.Gone() })
	if err := g.check(v, e); err != nil {
		return nil, err
	}

	if e == nil {
		e = r.newEntrant(Person, v.Player)
		e.isSecond = hasSeat
	}
	r.seat(e)
	return e, nil
}

// TakeSeat gives a watcher the seat that is held for them, or else a new one. Their tether then leads to a racer.
func (g Gate) TakeSeat(t *Tether) (err error) {
	watcher := t.entrant
	e := g.roster.SeatOf(watcher.player)
	if e == nil || !e.Away() {
		if e, err = g.seatPerson(watcher.visitor); err != nil {
			return err
		}
	}

	e.adopt(t)
	g.roster.Leave(watcher, nil)
	return nil
}

// AddBot seats a bot.
func (g Gate) AddBot(skill games.Skill) error {
	name, ok := g.roster.Labels.unusedBotName(g.roster.racers)
	if !ok || g.checkHasSeatFor(false) != nil {
		return ErrNoSeatForBot
	}

	e := g.roster.newEntrant(Bot, nil)
	e.botName = name
	e.skill = skill
	g.roster.seat(e)
	return nil
}

// SitOut keeps a racer out of the next rounds, or lets them race again.
func (g Gate) SitOut(e *Entrant, out bool) error {
	if e.sittingOut && !out && g.isFull() {
		return g.errFull()
	}
	e.sittingOut = out && !e.watching
	return nil
}

// Resume moves a racer's seat to a visitor's terminal. It goes on being reached by the command that first led to it.
func (Gate) Resume(e *Entrant, v Visitor) *Tether {
	v.Via = e.visitor.Via
	return e.attach(v)
}

// HandToGuest gives a guest the seat and the score that another guest left behind, and their mute in this room.
func (g Gate) HandToGuest(e *Entrant, v Visitor) (*Tether, error) {
	if err := g.check(v, e); err != nil {
		return nil, err
	}

	r := g.roster
	if r.Guard.Mutes(e.player) {
		r.Guard.SetMuted(v.Player, true)
	}
	e.player = v.Player
	if e.Gone() {
		r.seat(e)
	}
	r.Labels.give(e)
	return g.Resume(e, v), nil
}
