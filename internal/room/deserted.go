package room

import (
	"slices"
	"sync"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/lists"
)

// desertedRooms bounds the rooms that are only being held. It is safe for concurrent use.
type desertedRooms struct {
	mu       sync.Mutex
	byOpener lists.Index[limits.Origin, *room] // the longest deserted first
	count    int
}

// add returns the room that must close to make way, or nil. That is the oldest
// of the address that has most, so an address that deserts room after room loses only its own.
func (d *desertedRooms) add(r *room, opener limits.Origin) (evicted *room) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.byOpener.Add(opener, r)
	d.count++
	if len(d.byOpener[opener]) <= limits.DesertedPerAddress && d.count <= limits.Deserted {
		return nil
	}

	most := opener
	for other, rooms := range d.byOpener {
		if len(rooms) > len(d.byOpener[most]) {
			most = other
		}
	}
	evicted = d.byOpener[most][0]
	d.unlist(evicted, most)
	return evicted
}

// remove does nothing for a room that is not listed.
func (d *desertedRooms) remove(r *room, opener limits.Origin) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.unlist(r, opener)
}

func (d *desertedRooms) unlist(r *room, opener limits.Origin) {
	if slices.Contains(d.byOpener[opener], r) {
		d.byOpener.Delete(opener, r)
		d.count--
	}
}
