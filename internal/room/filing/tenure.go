package filing

import (
	"slices"

	"play.example/warren/internal/archive"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/roster"
)

// Tenure is what an open room knows of its lease.
type Tenure struct {
	// FirstEvent is the number of the first event since the room opened. If it is kept now, its season starts there.
	FirstEvent int

	archive *archive.Archive
	queue   *Queue
	roster  *roster.Roster
	code    string

	seasonFrom int
	season     *report.Season
}

// NewTenure returns the tenure of a room that nobody is yet known to keep.
func NewTenure(kept *archive.Archive, queue *Queue, entrants *roster.Roster, firstEvent int) *Tenure {
	return &Tenure{FirstEvent: firstEvent, archive: kept, queue: queue, roster: entrants, code: string(entrants.Code)}
}

// Season returns nil unless the room is kept, and until its season has been added up.
func (t *Tenure) Season() *report.Season { return t.season }

// Follow brings the roster up to date with who keeps the room, and reports whether there was a change.
func (t *Tenure) Follow() (hasChanged bool) {
	held, _ := t.archive.Leases.Find(t.code)
	if held.Owner.Now() == t.roster.Hosts.Owner() && held.SeasonFrom == t.seasonFrom {
		return false
	}

	t.seasonFrom = held.SeasonFrom
	t.season = nil
	t.roster.Hosts.SetOwner(held.Owner)

	for _, p := range lists.Map(held.Removed, t.archive.Players.WithID) {
		if !p.Deleted() && !t.roster.Guard.Bars(p) && len(t.roster.OfPerson(p)) == 0 {
			t.roster.Guard.Bar(p)
		}
	}
	if len(t.roster.Guard.Removed()) != len(held.Removed) {
		t.keepRemovals()
	}
	t.AddUpSeason()

	return true
}

// keepRemovals has a kept room remember whom its host has removed, for when it is next opened.
func (t *Tenure) keepRemovals() {
	if owner := t.roster.Hosts.Owner(); owner != nil {
		removed := t.roster.Guard.Removed()
		// If the disk is full, the store logs that and tries again.
		t.queue.Add(func() { _ = t.archive.Leases.SetRemoved(t.code, owner, removed) })
	}
}

// MayShow reports whether a kept room may show a player though they are not in it.
func (t *Tenure) MayShow(p *players.Player) bool {
	isTheirs := func(row report.Row) bool { return row.Player.Is(p) }

	return t.roster.Hosts.Owner().Is(p) || t.season == nil || slices.ContainsFunc(t.season.Standings, isTheirs)
}

// AddUpSeason has a kept room's season shown afresh, once the results that are on their way have been stored.
func (t *Tenure) AddUpSeason() {
	if t.roster.Hosts.Owner() == nil {
		return
	}

	from := t.seasonFrom
	t.queue.Add(func() {
		season := t.archive.Reports.Season(t.code, from)
		t.queue.InRoom(func() {
			if t.seasonFrom == from {
				t.season = new(SeasonWithout(season, t.roster.Guard.Bars))
			}
		})
	})
}

// SeasonWithout drops the rows of those who have been removed, and moves the others up.
// An event that one of them won no longer names them.
func SeasonWithout(season report.Season, isRemoved func(*players.Player) bool) report.Season {
	isGone := func(row report.Row) bool { return row.Player != nil && isRemoved(row.Player) }
	gone := lists.Where(season.Standings, isGone)
	season.Standings = slices.DeleteFunc(season.Standings, isGone)

	for i, row := range season.Standings {
		wasAhead := func(other report.Row) bool { return other.Rank < row.Rank }
		season.Standings[i].Rank -= lists.Count(gone, wasAhead)
	}
	for _, event := range season.Events {
		for i, winner := range event.Winners {
			if isGone(winner) {
				event.Winners[i].Player = players.Nobody
			}
		}
	}

	return season
}
