package room

import (
	"slices"
	"sync"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room/roster"
)

const maxRoomsPerPlayer = 8

// place is an entrant in a room.
type place struct {
	room    *room
	entrant *roster.Entrant
}

// listedPlace is what the lobby knows of a place without its room's mutex.
type listedPlace struct {
	player   *players.Player
	likeness roster.Likeness // zero unless they are a guest
	isHeld   bool            // they have a seat, or watch
}

// places finds the entrants that rooms remember, by their player or a guest's likeness. It is safe for concurrent use.
type places struct {
	mu         sync.Mutex
	listed     map[place]listedPlace
	byPlayer   map[*players.Player][]place // the oldest first
	byLikeness map[roster.Likeness][]place
}

func newPlaces() *places {
	return &places{
		listed:     map[place]listedPlace{},
		byPlayer:   map[*players.Player][]place{},
		byLikeness: map[roster.Likeness][]place{},
	}
}

// set lists an entrant as they are now. The caller holds their room's mutex.
func (ps *places) set(r *room, e *roster.Entrant) {
	if e.Player() == nil {
		return
	}
	ps.mu.Lock()
	defer ps.mu.Unlock()
	at := place{room: r, entrant: e}
	ps.unlist(at)

	facts := listedPlace{player: e.Player().Now(), isHeld: e.Role() == Person && !e.Gone()}
	if facts.isHeld && facts.player.Guest() {
		facts.likeness = e.Visitor().Likeness
		ps.byLikeness[facts.likeness] = append(ps.byLikeness[facts.likeness], at)
	}
	ps.listed[at] = facts
	ps.byPlayer[facts.player] = append(ps.byPlayer[facts.player], at)
}

func (ps *places) remove(r *room, e *roster.Entrant) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	ps.unlist(place{room: r, entrant: e})
}

func (ps *places) unlist(at place) {
	if facts, ok := ps.listed[at]; ok {
		delete(ps.listed, at)
		removeFrom(ps.byPlayer, facts.player, at)
		removeFrom(ps.byLikeness, facts.likeness, at)
	}
}

func removeFrom[K comparable](index map[K][]place, key K, at place) {
	index[key] = slices.DeleteFunc(index[key], func(other place) bool { return other == at })
	if len(index[key]) == 0 {
		delete(index, key)
	}
}

// of returns a player's places, the oldest first. Those of an ID that now leads to another become that player's.
func (ps *places) of(p *players.Player) []place {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	if heir := p.Now(); heir != p {
		for _, at := range ps.byPlayer[p] {
			facts := ps.listed[at]
			facts.player = heir
			ps.listed[at] = facts
			ps.byPlayer[heir] = append(ps.byPlayer[heir], at)
		}
		delete(ps.byPlayer, p)
	}
	return slices.Clone(ps.byPlayer[p.Now()])
}

// ofGuests returns the places that guests of a likeness hold.
func (ps *places) ofGuests(like roster.Likeness) []place {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	return slices.Clone(ps.byLikeness[like])
}

// countRoomsBesides returns in how many other rooms a player has a seat, or watches.
func (ps *places) countRoomsBesides(r *room, p *players.Player) int {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	others := map[*room]bool{}
	for _, at := range ps.byPlayer[p.Now()] {
		if at.room != r && ps.listed[at].isHeld {
			others[at.room] = true
		}
	}
	return len(others)
}

// roomsOf returns the room of each place once.
func roomsOf(all []place) []*room {
	var rooms []*room
	for _, at := range all {
		if !slices.Contains(rooms, at.room) {
			rooms = append(rooms, at.room)
		}
	}
	return rooms
}

// Follow shows a player as they are now in every room that has them. It is for Directory.Changed.
func (l *Lobby) Follow(p *players.Player) {
	for _, r := range roomsOf(l.places.of(p)) {
		r.doIfOpen(func(now time.Time) { r.follow(p, now) })
	}
}
