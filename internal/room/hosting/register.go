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
	// Late is set if they came after the event's first round began, and so may be raiding.
	// The host's own seats never are, and nor is an onlooker, which only shows a stage.
	Late bool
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

func (m Moderator) registerEntrants() []Registered {
	host := m.chair.Host()
	var lastStarter roster.ID
	for _, e := range m.programme.FirstField() {
		lastStarter = max(lastStarter, e.ID())
	}

	entrants := lists.Where(m.roster.All(), func(e *roster.Entrant) bool {
		leftSomething := e.Role().Connects() && (e.MayReturn() || m.desk.IsMentioned(e))
		return e != host && !e.Hidden() && (!e.Gone() || leftSomething)
	})
	slices.SortFunc(entrants, func(a, b *roster.Entrant) int { return cmp.Compare(a.ID(), b.ID()) })

	return lists.Map(entrants, func(e *roster.Entrant) Registered {
		one := Registered{Member: e.Member(), Who: e.Player()}
		if e.Gone() {
			one.Where = Departed
		} else if e.Watching() {
			one.Where = Watching
		}
		if e.Role().Connects() {
			one.Muted = m.roster.Guard.Mutes(one.Who)
			isStranger := !m.chair.isHostsOwn(one.Who) && !one.Who.IsOnlooker()
			one.Late = isStranger && lastStarter > 0 && e.ID() > lastStarter
		}
		return one
	})
}
