package room

import (
	"slices"
	"time"

	"play.example/warren/internal/lease"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/roster"
)

// keeping is what an open room knows of its lease.
type keeping struct {
	// firstEvent is the number of the first event since the room opened. If it is kept now, its season starts there.
	firstEvent int

	owner      *players.Player // nil unless it is kept
	seasonFrom int
	season     *report.Season // nil unless it is kept, and until it has been added up
}

// followLease brings the room up to date with who keeps it.
func (r *room) followLease() {
	if !r.kind.Hosted {
		return
	}
	held, isKept := r.lobby.archive.Leases.Find(string(r.code))
	if held.Owner.Now() == r.keeping.owner && held.SeasonFrom == r.keeping.seasonFrom {
		return
	}

	r.keeping = keeping{firstEvent: r.keeping.firstEvent, owner: held.Owner.Now(), seasonFrom: held.SeasonFrom}
	r.hosts.SetOwner(held.Owner)
	r.lobby.index.setKept(r, isKept)
	for _, p := range lists.Map(held.Removed, r.lobby.archive.Players.WithID) {
		if !p.Deleted() && !r.roster.Door.Bars(p) && len(r.roster.OfPerson(p)) == 0 {
			r.roster.Bar(p)
		}
	}
	if len(r.roster.Door.Removed()) != len(held.Removed) {
		r.keepRemovals()
	}
	r.addUpSeason()
	r.audience.Changed()
}

// keepRemovals has a kept room remember whom its host has removed, for when it is next opened.
func (r *room) keepRemovals() {
	if owner := r.keeping.owner; owner != nil {
		removed := r.roster.Door.Removed()
		// If the disk is full, the store logs that and tries again.
		r.clerk.recorder.enqueue(func() { _ = r.lobby.archive.Leases.SetRemoved(string(r.code), owner, removed) })
	}
}

// followInSeason is for a player who has changed, and whom a kept room may show though they are not in it.
func (r *room) followInSeason(p *players.Player) {
	isTheirs := func(row report.SeasonRow) bool { return row.Player.Is(p) }
	if r.keeping.owner.Is(p) || r.keeping.season == nil || slices.ContainsFunc(r.keeping.season.Standings, isTheirs) {
		r.followLease()
		r.addUpSeason()
	}
}

// addUpSeason has a kept room's season shown afresh, once the results that are on their way have been stored.
func (r *room) addUpSeason() {
	asked := r.keeping
	if asked.owner == nil {
		return
	}
	r.clerk.recorder.enqueue(func() {
		season := r.lobby.archive.Reports.Season(string(r.code), asked.seasonFrom)
		r.answer(func() {
			if r.keeping.seasonFrom != asked.seasonFrom {
				return
			}
			season = seasonWithout(season, r.roster.Door.Bars)
			r.keeping.season = &season
		})
	})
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
		firstEvent := r.keeping.firstEvent
		options := r.programme.Setup().Options()
		take := func(book *lease.Book) error { return book.Take(string(r.code), player, origin, options, firstEvent) }

		isHost := me == r.hosts.Current() && !r.hasStandIn()
		switch {
		case !r.kind.Hosted:
			return nil, errNotHosted
		case r.keeping.owner == nil && !isHost && !player.Guest():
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
		case !r.hosts.IsOwner(owner):
			return nil, lease.ErrNotOwner
		case r.isMidRound():
			return nil, errMidRound
		}

		r.programme.TurnPage()
		r.alarm.cancelStart()
		firstEvent := r.programme.Events.Current()
		return func(book *lease.Book) error { return book.NewSeason(string(r.code), owner, firstEvent) }, nil
	})
}
