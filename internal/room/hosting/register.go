package hosting

import (
	"cmp"
	"slices"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/roster"
)

// Whereabouts says where someone in a Register is.
type Whereabouts uint8

// The whereabouts.
const (
	Seated Whereabouts = iota
	Watching
	Departed
	InSeason // only a kept room's season shows them
	Removed
)

// Registered is someone whom a host can act on. One who is InSeason or Removed has no ID.
type Registered struct {
	roster.Member
	Who   *players.Player // nil for a bot
	Where Whereabouts
	Muted bool
	// FirstLate is set on the first whom a ClearOut of all who came after the event's first round began would remove.
	FirstLate bool
}

// Register lists the others in order of arrival, then the rest of the season, and then those who have been removed.
// The season may be nil.
func (m Moderator) Register(season *report.Season) []Registered {
	all := m.registerEntrants()
	if season != nil {
		for _, row := range season.Standings {
			p := row.Player
			isListed := slices.ContainsFunc(all, func(other Registered) bool { return p.Is(other.Who) })
			if !isListed && !m.chair.isHostsOwn(p) && !m.roster.Guard.Bars(p) {
				all = append(all, Registered{Member: roster.Member{Name: row.Name()}, Who: p, Where: InSeason})
			}
		}
	}
	for _, p := range m.roster.Guard.Removed() {
		all = append(all, Registered{Member: roster.Member{Name: p.Name()}, Who: p, Where: Removed})
	}
	for _, e := range m.roster.RemovedPrograms() {
		program := roster.Member{Name: e.Player().Name(), Role: roster.Program}
		all = append(all, Registered{Member: program, Who: e.Player(), Where: Removed})
	}
	return all
}

func (m Moderator) isListed(e *roster.Entrant) bool {
	switch {
	case e == m.chair.Host(), e.Hidden():
		return false
	case !e.Gone():
		return true
	case e.Role() == roster.Person && m.chair.isHostsOwn(e.Player()): // Removal would only send them out.
		return false
	}
	return e.Role().Connects() && (e.MayReturn() || m.desk.IsMentioned(e))
}

func (m Moderator) registerEntrants() []Registered {
	firstField := m.programme.Sheet().FirstField()
	if m.programme.Sheet().Played() == 0 && m.programme.Running() {
		firstField = lists.Where(m.roster.All(), m.programme.Round().Entries.Has)
	}
	var lastStarter roster.ID
	for _, e := range firstField {
		lastStarter = max(lastStarter, e.ID())
	}

	entrants := lists.Where(m.roster.All(), m.isListed)
	slices.SortFunc(entrants, func(a, b *roster.Entrant) int { return cmp.Compare(a.ID(), b.ID()) })
	isLate := func(e *roster.Entrant) bool { return lastStarter > 0 && m.isClearedFrom(lastStarter+1, e) }
	firstLate := lists.First(entrants, isLate)

	return lists.Map(entrants, func(e *roster.Entrant) Registered {
		one := Registered{Member: e.Member(), Who: e.Player(), FirstLate: e == firstLate}
		if e.Gone() {
			one.Where = Departed
		} else if e.Watching() {
			one.Where = Watching
		}
		one.Muted = e.Role().Connects() && m.roster.Guard.Mutes(one.Who)
		return one
	})
}
