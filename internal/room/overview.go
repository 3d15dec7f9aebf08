package room

import (
	"cmp"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
)

// Overview is a room as an admin sees it.
type Overview struct {
	Code     Code // empty unless the Kind is Shared
	Kind     *Kind
	Phase    Phase
	Public   bool
	Category games.Category
	Host     players.Name // zero if it has none
	Racers   int          // bots included
	Watchers int
	People   []*players.Player // who have a seat, or watch
}

// Rooms describes every room, private and solo ones too, by kind and then by code.
func (l *Lobby) Rooms() []Overview {
	var all []Overview
	for _, r := range l.index.all() {
		r.doIfOpen(func(time.Time) { all = append(all, r.overview()) })
	}
	slices.SortFunc(all, func(a, b Overview) int {
		return cmp.Or(slices.Index(kinds, a.Kind)-slices.Index(kinds, b.Kind), cmp.Compare(a.Code, b.Code))
	})
	return all
}

func (r *room) overview() Overview {
	o := Overview{
		Code:     r.code,
		Kind:     r.kind,
		Phase:    r.programme.Phase(),
		Public:   r.programme.Setup().Public,
		Category: r.programme.Setup().Rules.Category(),
		Racers:   r.roster.CountRacing(r.programme.Seats()),
		Watchers: len(r.roster.Watchers()),
	}
	if host := r.host(); host != nil {
		o.Host = host.Name()
	}
	for _, e := range r.roster.All() {
		if e.Role().Connects() && !e.Gone() {
			o.People = append(o.People, e.Player().Now())
		}
	}
	return o
}
