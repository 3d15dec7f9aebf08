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

// Keeper is how a terminal changes a room's lease.
type Keeper struct{ handle }

// leaseChange is what to ask of the leases.
type leaseChange func(*lease.Book) error

// changeLease has plan say, under the mutex, what to ask of the leases. It asks that without the
// mutex, since it waits for the disk, and then shows the outcome.
func (k Keeper) changeLease(plan func(r *room, me *roster.Entrant) (leaseChange, error)) error {
	var change leaseChange
	err := k.do(func(r *room, me *roster.Entrant, _ time.Time) (err error) {
		change, err = plan(r, me)
		return err
	})
	if err != nil {
		return err
	}

	err = change(k.room.lobby.archive.Leases)
	k.room.doIfOpen(func(time.Time) { k.room.followLease() })
	return err
}

// Keep makes the room its host's, between events and across restarts.
func (k Keeper) Keep() error {
	return k.changeLease(func(r *room, me *roster.Entrant) (leaseChange, error) {
		player := me.Player()
		origin := me.Visitor().Origin
		firstEvent := r.tenure.FirstEvent
		options := r.planner.Setup().Options()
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

// StopKeeping frees a room that the terminal's player keeps. It stays open until everyone has left.
func (k Keeper) StopKeeping() error {
	return k.changeLease(func(r *room, me *roster.Entrant) (leaseChange, error) {
		owner := me.Player()
		return func(book *lease.Book) error { return book.GiveUp(string(r.code), owner) }, nil
	})
}

// GiveRoom makes another person the owner of a room that the terminal's player keeps.
func (k Keeper) GiveRoom(to MemberID) error {
	return k.changeLease(func(r *room, me *roster.Entrant) (leaseChange, error) {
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
func (k Keeper) NewSeason() error {
	return k.changeLease(func(r *room, me *roster.Entrant) (leaseChange, error) {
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
