package room

import (
	"time"

	"play.example/warren/internal/lease"
	"play.example/warren/internal/room/programme"
	"play.example/warren/internal/room/roster"
)

// followLease brings the room up to date with who keeps it.
func (r *room) followLease() {
	if r.kind.Hosted && r.tenure.Follow() {
		r.lobby.index.setKept(r, r.roster.Hosts.Owner() != nil)
		r.audience.Changed()
	}
}

// changeLease has plan say, under the mutex, what to ask of the leases. It asks that without the
// mutex, since it waits for the disk, and then shows the outcome.
func (s *Seat) changeLease(plan func(r *room, me *roster.Entrant) (change func(*lease.Book) error, err error)) error {
	var change func(*lease.Book) error
	err := s.do(func(r *room, me *roster.Entrant, _ time.Time) (err error) {
		change, err = plan(r, me)
		return err
	})
	if err != nil {
		return err
	}

	err = change(s.room.lobby.archive.Leases)
	s.room.doIfOpen(func(time.Time) { s.room.followLease() })
	return err
}

// Keep makes the room its host's, between events and across restarts.
func (s *Seat) Keep() error {
	return s.changeLease(func(r *room, me *roster.Entrant) (func(*lease.Book) error, error) {
		player := me.Player()
		origin := me.Visitor().Origin
		firstEvent := r.tenure.FirstEvent
		options := r.programme.Setup().Options()
		take := func(book *lease.Book) error { return book.Take(string(r.code), player, origin, options, firstEvent) }

		isHost := r.chair.CheckIsHost(me) == nil
		switch {
		case !r.kind.Hosted:
			return nil, errNotHosted
		case r.roster.Hosts.Owner() == nil && !isHost && !player.Guest():
			return nil, errKeptByHost
		}
		return take, nil
	})
}

// StopKeeping frees a room that the seat's player keeps. It stays open until everyone has left.
func (s *Seat) StopKeeping() error {
	return s.changeLease(func(r *room, me *roster.Entrant) (func(*lease.Book) error, error) {
		owner := me.Player()
		return func(book *lease.Book) error { return book.GiveUp(string(r.code), owner) }, nil
	})
}

// GiveRoom makes another person the owner of a room that the seat's player keeps.
func (s *Seat) GiveRoom(to MemberID) error {
	return s.changeLease(func(r *room, me *roster.Entrant) (func(*lease.Book) error, error) {
		heir := r.roster.Find(to)
		if heir == nil || heir.Role() != Person {
			return nil, errNoHeir
		}
		owner := me.Player()
		next := heir.Player()
		return func(book *lease.Book) error { return book.HandOn(string(r.code), owner, next) }, nil
	})
}

// NewSeason starts a season with the event that is still being played for, or else with the next round.
// It is for the owner, and brings everyone back to the waiting room.
func (s *Seat) NewSeason() error {
	return s.changeLease(func(r *room, me *roster.Entrant) (func(*lease.Book) error, error) {
		owner := me.Player()
		switch {
		case !r.roster.Hosts.IsOwner(owner):
			return nil, lease.ErrNotOwner
		case r.programme.IsMidRound():
			return nil, programme.ErrMidRound
		}

		r.programme.TurnPage()
		firstEvent := r.programme.Events.Current()
		return func(book *lease.Book) error { return book.NewSeason(string(r.code), owner, firstEvent) }, nil
	})
}
