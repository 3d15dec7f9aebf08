package room

import (
	"slices"
	"sync"
	"time"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/roster"
)

const maxRoomsPerPerson = limits.RoomsPerPlayer

// place is an entrant in a room.
type place struct {
	room    *room
	entrant *roster.Entrant
}

// listedPlace is what a place is found by. It is copied from the entrant, so that it can be read without their room.
type listedPlace struct {
	player   *players.Player
	person   limits.Origin   // empty unless they are connected
	likeness roster.Likeness // zero unless they are a guest, who has a seat or is expected
}

// places finds the entrants that rooms remember. It is safe for concurrent use.
type places struct {
	mu         sync.Mutex
	listed     map[place]listedPlace
	byPlayer   lists.Index[*players.Player, place] // the oldest first
	byPerson   lists.Index[limits.Origin, place]   // which another login name does not change
	byLikeness lists.Index[roster.Likeness, place]
}

func newPlaces() *places {
	return &places{
		listed:     map[place]listedPlace{},
		byPlayer:   lists.Index[*players.Player, place]{},
		byPerson:   lists.Index[limits.Origin, place]{},
		byLikeness: lists.Index[roster.Likeness, place]{},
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

	facts := listedPlace{player: e.Player().Now()}
	if e.Connected() {
		facts.person = facts.player.Quota()
		ps.byPerson.Add(facts.person, at)
	}
	if e.Role() == Person && facts.player.Guest() && (!e.Gone() || e.Expected()) {
		facts.likeness = e.Visitor().Likeness
		ps.byLikeness.Add(facts.likeness, at)
	}
	ps.listed[at] = facts
	ps.byPlayer.Add(facts.player, at)
}

func (ps *places) remove(r *room, e *roster.Entrant) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	ps.unlist(place{room: r, entrant: e})
}

func (ps *places) unlist(at place) {
	if facts, ok := ps.listed[at]; ok {
		delete(ps.listed, at)
		ps.byPlayer.Delete(facts.player, at)
		ps.byPerson.Delete(facts.person, at)
		ps.byLikeness.Delete(facts.likeness, at)
	}
}

// of returns a player's places, the oldest first. After a link or a claim it has those of their heir too.
func (ps *places) of(p *players.Player) []place {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	if heir := p.Now(); heir != p {
		return slices.Concat(ps.byPlayer[heir], ps.byPlayer[p])
	}
	return slices.Clone(ps.byPlayer[p])
}

// ofGuests returns the places that guests of a likeness hold.
func (ps *places) ofGuests(like roster.Likeness) []place {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	return slices.Clone(ps.byLikeness[like])
}

// ofPerson returns the places at which a person is connected, under any login name.
func (ps *places) ofPerson(p *players.Player) []place {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	return slices.Clone(ps.byPerson[p.Quota()])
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

// checkMayEnter returns why a player cannot enter a room, whoever is in it.
func (ps *places) checkMayEnter(r *room, p *players.Player) error {
	entered := roomsOf(ps.ofPerson(p))
	switch {
	case p.Deleted():
		return roster.ErrDeleted
	case len(entered) >= maxRoomsPerPerson && !slices.Contains(entered, r):
		return errManyRooms
	}
	return nil
}

// Follow shows a player as they are now in every room that has them. It must follow Directory.Changed.
func (l *Lobby) Follow(p *players.Player) {
	for _, r := range roomsOf(l.places.of(p)) {
		r.doIfOpen(func(now time.Time) {
			r.expelBarred(now)
			if r.desk.Follow(p, now) {
				r.saver.FollowScore()
			}
			r.audience.Changed()
		})
	}
	for _, r := range l.index.keptRooms() {
		r.doIfOpen(func(time.Time) {
			if r.tenure.MayShow(p) {
				r.followLease()
				r.tenure.AddUpSeason()
			}
		})
	}
}
