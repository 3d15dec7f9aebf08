package room

import (
	"slices"
	"sync"

	"play.example/warren/internal/quota"
	"play.example/warren/keys"
)

const maxRoomsPerOwner = 8

// owner is the person behind a player: a key under any login name, or one
// connection of a guest. The limit on rooms, removal from a room and the chat's
// rate limit apply to an owner. It is never an address or a name, since a whole
// classroom may share those.
type owner struct {
	key   keys.Fingerprint
	guest keys.PlayerID
}

func ownerOf(player keys.Player) owner {
	if player.Guest() {
		return owner{guest: player.ID}
	}
	return owner{key: player.Key}
}

// ownersNear returns the owners that may be the same person as a player, because their keys are linked.
// They are sorted, so the first stands for them all.
func (l *Lobby) ownersNear(player keys.Player) []owner {
	if player.Guest() {
		return []owner{ownerOf(player)}
	}

	var owners []owner
	for _, key := range l.scores.KeysNear(player) {
		owners = append(owners, owner{key: key})
	}
	return owners
}

// speaker returns whose rate limit the member's messages and new names count against.
func (m *member) speaker() owner {
	return m.room.lobby.ownersNear(m.visitor.Player)[0]
}

// quotaKey names the owner in a rate limit.
func (o owner) quotaKey() quota.Origin {
	return quota.Origin(o.key) + " " + quota.Origin(o.guest)
}

// memberships is the places that each owner has, in all rooms. It is safe for concurrent use.
type memberships struct {
	mu      sync.Mutex
	byOwner map[owner][]*member
	guests  map[likeness][]*member
}

// add notes a new member, unless that would put their owner in too many rooms.
func (ms *memberships) add(m *member) error {
	ms.mu.Lock()
	defer ms.mu.Unlock()

	rooms := map[*room]bool{m.room: true}
	for _, other := range ms.byOwner[m.owner()] {
		rooms[other.room] = true
	}
	if len(rooms) > maxRoomsPerOwner {
		return errManyRooms
	}

	ms.byOwner[m.owner()] = append(ms.byOwner[m.owner()], m)
	if m.visitor.Player.Guest() {
		like := likenessOf(m.visitor)
		ms.guests[like] = append(ms.guests[like], m)
	}
	return nil
}

func (ms *memberships) remove(m *member) {
	ms.mu.Lock()
	defer ms.mu.Unlock()

	removeFrom(ms.byOwner, m.owner(), m)
	removeFrom(ms.guests, likenessOf(m.visitor), m)
}

func removeFrom[K comparable](index map[K][]*member, key K, m *member) {
	index[key] = without(index[key], m)
	if len(index[key]) == 0 {
		delete(index, key)
	}
}

// sharedRoomsOf returns the shared rooms in which guests of that likeness have a place.
func (ms *memberships) sharedRoomsOf(like likeness) []*room {
	ms.mu.Lock()
	defer ms.mu.Unlock()

	var rooms []*room
	for _, m := range ms.guests[like] {
		if m.room.kind.Shared() && !slices.Contains(rooms, m.room) {
			rooms = append(rooms, m.room)
		}
	}
	return rooms
}

// of returns a copy of the owner's places, the oldest first.
func (ms *memberships) of(o owner) []*member {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	return slices.Clone(ms.byOwner[o])
}
