package room

import (
	"cmp"
	"maps"
	"slices"
	"sync"
)

// index finds a lobby's rooms. A room's mutex is taken before its own.
type index struct {
	mu     sync.Mutex
	rooms  map[*room]bool
	byCode map[Code]*room // the shared rooms, by folded code
	kept   map[*room]bool
	// closing has, by folded code, the rooms that have closed and whose last results are not yet stored.
	closing map[Code]*room
}

func newIndex() *index {
	return &index{
		rooms:   map[*room]bool{},
		byCode:  map[Code]*room{},
		kept:    map[*room]bool{},
		closing: map[Code]*room{},
	}
}

// add lists a room that has no code.
func (x *index) add(r *room) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.rooms[r] = true
}

// findOrAdd returns the open room with a code. If there is none, it lists the one that open
// makes, once the last room with that code has stored its results. No room's mutex may be held.
func (x *index) findOrAdd(code Code, open func() *room) *room {
	for {
		r, closing := x.tryFindOrAdd(code.Folded(), open)
		if closing == nil {
			return r
		}
		closing.queue.Flush()
	}
}

func (x *index) tryFindOrAdd(folded Code, open func() *room) (r, closing *room) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.byCode[folded] == nil && x.closing[folded] == nil {
		r := open()
		x.rooms[r] = true
		x.byCode[folded] = r
	}
	return x.byCode[folded], x.closing[folded]
}

// find returns the open room with a code, or nil.
func (x *index) find(code Code) *room {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.byCode[code.Folded()]
}

// awaitResults returns once all that has ended in rooms with a code is stored. No room's mutex may be held.
func (x *index) awaitResults(code Code) {
	x.mu.Lock()
	r := cmp.Or(x.byCode[code.Folded()], x.closing[code.Folded()])
	x.mu.Unlock()
	if r != nil {
		r.queue.Flush()
	}
}

// remove is for a room that has closed. Its code is free once its queue has done what it has now.
func (x *index) remove(r *room) {
	x.mu.Lock()
	defer x.mu.Unlock()
	delete(x.rooms, r)
	delete(x.kept, r)
	if !r.kind.Shared {
		return
	}

	folded := r.code.Folded()
	delete(x.byCode, folded)
	x.closing[folded] = r
	r.queue.Add(func() {
		x.mu.Lock()
		defer x.mu.Unlock()
		delete(x.closing, folded)
	})
}

func (x *index) setKept(r *room, isKept bool) {
	x.mu.Lock()
	defer x.mu.Unlock()
	delete(x.kept, r)
	if isKept {
		x.kept[r] = true
	}
}

func (x *index) all() []*room       { return x.list(x.rooms) }
func (x *index) keptRooms() []*room { return x.list(x.kept) }

func (x *index) list(set map[*room]bool) []*room {
	x.mu.Lock()
	defer x.mu.Unlock()
	return slices.Collect(maps.Keys(set))
}
