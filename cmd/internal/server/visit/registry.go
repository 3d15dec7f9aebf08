package visit

import (
	"cmp"
	"slices"
	"sync"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
)

// Registry has the visits that are running. It is safe for concurrent use, and its zero value is empty.
type Registry struct {
	running sync.WaitGroup

	mu         sync.Mutex
	visits     map[*Visit]bool
	lastNumber int
	closed     bool
}

// Add numbers and lists a visit, unless the registry is closed. The caller must then call Remove.
func (r *Registry) Add(v *Visit) (added bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return false
	}
	if r.visits == nil {
		r.visits = map[*Visit]bool{}
	}

	r.lastNumber++
	v.number = r.lastNumber
	r.visits[v] = true
	r.running.Add(1)
	return true
}

// Remove is for a visit whose command has ended.
func (r *Registry) Remove(v *Visit) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.visits, v)
	close(v.finished)
	r.running.Done()
}

// Close lets no more visits begin.
func (r *Registry) Close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.closed = true
}

// Wait returns once a closed registry is empty.
func (r *Registry) Wait() { r.running.Wait() }

// Len returns how many visits are running.
func (r *Registry) Len() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.visits)
}

// Where returns the visits for which something holds, the oldest first. It must be quick to tell.
func (r *Registry) Where(holds func(*Visit) bool) []*Visit {
	r.mu.Lock()
	defer r.mu.Unlock()
	var found []*Visit
	for v := range r.visits {
		if holds(v) {
			found = append(found, v)
		}
	}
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
