package room

import (
	"cmp"
	"slices"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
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
	Member
	Who   *players.Player // nil for a bot
	Where Whereabouts
	Muted bool
	// Late is set if they came after the event's first round began.
	Late bool
}

// Register lists the others in order of arrival, then the rest of the season, and then those who have been removed.
// It is empty for anyone but the host.
func (s *Seat) Register() []Registered {
	r := s.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if s.checkIsHost() != nil || r.hasStandIn() {
		return nil
	}

	all := r.registerEntrants(s.window.Entrant())
	if season := r.keeping.season; season != nil {
		for _, row := range season.Standings {
			p := row.Player
			isListed := slices.ContainsFunc(all, func(other Registered) bool { return p.Is(other.Who) })
			if !isListed && !r.isHostsOwn(p) && !r.roster.Door.Bars(p) {
				all = append(all, Registered{Member: Member{Name: row.Name()}, Who: p, Where: InSeason})
			}
		}
	}
	for _, p := range r.roster.Door.Removed() {
		all = append(all, Registered{Member: Member{Name: p.Name()}, Who: p, Where: Removed})
	}
	for _, e := range r.roster.RemovedPrograms() {
		program := Member{Name: e.Player().Name(), Role: Program}
		all = append(all, Registered{Member: program, Who: e.Player(), Where: Removed})
	}
	return all
}

func (r *room) registerEntrants(host *roster.Entrant) []Registered {
	var lastStarter MemberID
	for _, e := range r.programme.FirstField() {
		lastStarter = max(lastStarter, e.ID())
	}

	entrants := lists.Where(r.roster.All(), func(e *roster.Entrant) bool {
		leftSomething := e.Role().Connects() && (e.MayReturn() || r.chat.Mentions(e))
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
			one.Muted = r.roster.Door.Mutes(one.Who)
			one.Late = lastStarter > 0 && e.ID() > lastStarter && !r.isHostsOwn(one.Who)
		}
		return one
	})
}
