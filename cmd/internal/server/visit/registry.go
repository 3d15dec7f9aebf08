package visit

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
)

// Running is a set of things that a shutdown waits for. It is safe for concurrent use, and its zero value is empty.
type Running[T comparable] struct {
	added sync.WaitGroup

	mu     sync.Mutex
	items  map[T]bool
	closed bool
}

// Add lists an item, unless the set is closed. The caller must then call Remove.
func (r *Running[T]) Add(item T) (added bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return false
	}
	if r.items == nil {
		r.items = map[T]bool{}
	}
	r.items[item] = true
	r.added.Add(1)
	return true
}

// Remove is for an item that has ended.
func (r *Running[T]) Remove(item T) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.items, item)
	r.added.Done()
}

// Close lets nothing more be added.
func (r *Running[T]) Close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.closed = true
}

// Wait returns once a closed set is empty.
func (r *Running[T]) Wait() { r.added.Wait() }

// Where returns the items for which something holds, in no order. It must be quick to tell.
func (r *Running[T]) Where(holds func(T) bool) (found []T) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for item := range r.items {
		if holds(item) {
			found = append(found, item)
		}
	}
	return found
}

// Registry has the visits that are running.
type Registry struct {
	Running[*Visit]
	lastNumber atomic.Int64
}

// Add numbers a visit too.
func (r *Registry) Add(v *Visit) (added bool) {
	v.number = int(r.lastNumber.Add(1))
	return r.Running.Add(v)
}

// Remove is for a visit whose command has ended.
func (r *Registry) Remove(v *Visit) {
	r.Running.Remove(v)
	close(v.finished)
}

// Where puts the oldest visit first.
func (r *Registry) Where(holds func(*Visit) bool) []*Visit {
	found := r.Running.Where(holds)
	slices.SortFunc(found, func(a, b *Visit) int { return cmp.Compare(a.number, b.number) })
	return found
}

// All returns every visit, the oldest first.
func (r *Registry) All() []*Visit { return r.Where(func(*Visit) bool { return true }) }

// Of returns a player's visits.
func (r *Registry) Of(p *players.Player) []*Visit {
	return r.Where(func(v *Visit) bool { return v.Player.Is(p) })
}

// Screens returns the screens that are showing.
func (r *Registry) Screens() []Screen { return lists.Delete(lists.Map(r.All(), (*Visit).Screen), nil) }

// Enforce sends away whoever the gate would no longer let in.
func (r *Registry) Enforce(gate *admission.Gate) {
	for _, v := range r.All() {
		if why := gate.RefusalFor(v.Caller()); why != nil {
			v.SendAway(why)
		}
	}
}
