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

// quotaKey names the owner in a rate limit.
func (o owner) quotaKey() quota.Origin {
	return quota.Origin(o.key) + " " + quota.Origin(o.guest)
}

// memberships is the places that each owner has, in all rooms. It is safe for concurrent use.
type memberships struct {
	mu      sync.Mutex
	byOwner map[owner][]*member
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
	return nil
}

func (ms *memberships) remove(m *member) {
	ms.mu.Lock()
	defer ms.mu.Unlock()

	remaining := without(ms.byOwner[m.owner()], m)
	if len(remaining) == 0 {
		delete(ms.byOwner, m.owner())
	} else {
		ms.byOwner[m.owner()] = remaining
	}
}

// of returns a copy of the owner's places, the oldest first.
func (ms *memberships) of(o owner) []*member {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	return slices.Clone(ms.byOwner[o])
}
