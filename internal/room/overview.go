package room

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// Overview is a room as an admin sees it.
type Overview struct {
	Code     Code // empty unless the Kind is Shared
	Kind     Kind
	Phase    Phase
	Public   bool
	Category games.Category
	Host     players.Name // zero if it has none
	Racers   int          // bots included
	Watchers int
	People   []keys.PlayerID // who have a seat, or watch
}

// Rooms describes every room, private and solo ones too, by kind and then by code.
func (l *Lobby) Rooms() []Overview {
	var all []Overview
	for _, r := range l.listRooms() {
		r.doIfOpen(func(time.Time) { all = append(all, r.overview()) })
	}
	slices.SortFunc(all, func(a, b Overview) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Code, b.Code))
	})
	return all
}

func (l *Lobby) listRooms() []*room {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Collect(maps.Keys(l.rooms))
}

func (r *room) overview() Overview {
	o := Overview{
		Code:     r.code,
		Kind:     r.kind,
		Phase:    r.phase,
		Public:   r.setup.Public,
		Category: r.setup.Rules.Category(),
		Racers:   r.countRacers(),
		Watchers: len(r.watchers),
	}
	if host := r.host(); host != nil {
		o.Host = host.Name
	}
	for _, m := range r.everyone() {
		if m.Role == Person {
			o.People = append(o.People, m.player)
		}
	}
	return o
}
