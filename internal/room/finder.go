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

// membership is an entrant in a room.
type membership struct {
	room    *room
	entrant *roster.Entrant
}

// clues are what a membership is found by. They are copied from the entrant, so as to be read without their room.
type clues struct {
	player   *players.Player
	person   limits.Origin   // empty unless they are connected
	likeness roster.Likeness // zero unless they are a guest, who has a seat or is expected
}

// Finder finds players in the rooms that remember them. It is safe for concurrent use.
type Finder struct {
	index *index

	mu         sync.Mutex
	listed     map[membership]clues
	byPlayer   lists.Index[*players.Player, membership] // the oldest first
	byPerson   lists.Index[limits.Origin, membership]   // which another login name does not change
	byLikeness lists.Index[roster.Likeness, membership]
}

func newFinder(rooms *index) *Finder {
	return &Finder{
		index:      rooms,
		listed:     map[membership]clues{},
		byPlayer:   lists.Index[*players.Player, membership]{},
		byPerson:   lists.Index[limits.Origin, membership]{},
		byLikeness: lists.Index[roster.Likeness, membership]{},
	}
}

// set lists an entrant as they are now. The caller holds their room's mutex.
func (f *Finder) set(r *room, e *roster.Entrant) {
	if e.Player() == nil {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	at := membership{room: r, entrant: e}
	f.unlist(at)

	known := clues{player: e.Player().Now()}
	if e.Connected() {
		known.person = known.player.Quota()
		f.byPerson.Add(known.person, at)
	}
	if e.Role() == Person && known.player.Guest() && (!e.Gone() || e.Expected()) {
		known.likeness = e.Visitor().Likeness
		f.byLikeness.Add(known.likeness, at)
	}
	f.listed[at] = known
	f.byPlayer.Add(known.player, at)
}

func (f *Finder) remove(r *room, e *roster.Entrant) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.unlist(membership{room: r, entrant: e})
}

func (f *Finder) unlist(at membership) {
	if known, ok := f.listed[at]; ok {
		delete(f.listed, at)
		f.byPlayer.Delete(known.player, at)
		f.byPerson.Delete(known.person, at)
		f.byLikeness.Delete(known.likeness, at)
	}
}

// of returns a player's memberships, the oldest first. After a link or a claim it has their heir's too.
func (f *Finder) of(p *players.Player) []membership {
	f.mu.Lock()
	defer f.mu.Unlock()
	if heir := p.Now(); heir != p {
		return slices.Concat(f.byPlayer[heir], f.byPlayer[p])
	}
	return slices.Clone(f.byPlayer[p])
}

// ofGuests returns the memberships that guests of a likeness hold.
func (f *Finder) ofGuests(like roster.Likeness) []membership {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Clone(f.byLikeness[like])
}

// roomsOf returns the room of each membership once.
func roomsOf(all []membership) []*room {
	var rooms []*room
	for _, at := range all {
		if !slices.Contains(rooms, at.room) {
			rooms = append(rooms, at.room)
		}
	}
	return rooms
}

// isInTooMany reports whether a person, under any login name, is connected to too many rooms to enter another.
func (f *Finder) isInTooMany(p *players.Player, entering *room) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	entered := roomsOf(f.byPerson[p.Quota()])
	return len(entered) >= limits.RoomsPerPlayer && !slices.Contains(entered, entering)
}

// Follow shows a player as they are now in every room that has them. It must follow Directory.Changed.
func (f *Finder) Follow(p *players.Player) {
	for _, r := range roomsOf(f.of(p)) {
		r.doIfOpen(func(now time.Time) {
			r.followLinks(now)
			if r.desk.Follow(p, now) {
				r.saver.FollowScore()
			}
			r.audience.Changed()
		})
	}
	for _, r := range f.index.keptRooms() {
		r.doIfOpen(func(time.Time) {
			if r.tenure.MayShow(p) {
				r.followLease()
				r.tenure.AddUpSeason()
			}
		})
	}
}
