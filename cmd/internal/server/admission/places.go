package admission

import (
	"maps"
	"net/netip"
	"slices"
	"sync"
	"time"

	"play.example/warren/internal/lists"
)

const (
	maxWaiting = 1024 // newcomers that wait for a place at once
	// A roll call begins this long after it is asked for, so that newcomers share it.
	rollCallDelay = 100 * time.Millisecond
	// Each occupant adds this much to the time between roll calls, so that newcomers cannot make them costly.
	rollCallGapPerOccupant = time.Millisecond
	// A newcomer does not wait for a roll call that is further off than this.
	maxRollCallDelay = 3 * time.Second
)

// Occupant is a connection that has, or wants, a place.
type Occupant interface {
	// DropIfDead asks the client for an answer, and closes the connection if none
	// comes within a few seconds. It reports whether the connection is closed.
	DropIfDead() (dropped bool)
}

// placeLimits are how many connections there may be; 0 for any number.
type placeLimits struct{ overall, perAddress int }

// places holds connections to their limits. A connection that has died silently
// must not keep its owner out, so a newcomer who finds no place waits for a roll
// call, in which every occupant is asked to answer and the dead are dropped. The
// newcomer is refused only if that frees no place. It needs only its limits.
type places struct {
	limits placeLimits

	mu        sync.Mutex
	all       group
	addresses map[netip.Prefix]*group
	queue     []*newcomer // in order of arrival
}

// group is the occupants of one address, or of the whole server.
type group struct {
	occupants map[Occupant]*newcomer
	nextCall  chan struct{} // closed when the next roll call ends; nil unless one is waiting to begin
	callAfter time.Time     // when the next roll call may begin
}

// newcomer is a connection that has asked for a place.
type newcomer struct {
	occupant Occupant
	address  netip.Prefix
	placed   chan struct{}
}

// take gives o a place, or returns why there is none. The caller must later free the place with leave.
func (p *places) take(o Occupant, address netip.Prefix) *Refusal {
	n := &newcomer{occupant: o, address: address, placed: make(chan struct{})}
	rollCalls := p.arrive(n)
	for _, over := range rollCalls {
		select {
		case <-over:
		case <-n.placed:
		}
	}
	return p.endWait(n)
}

// arrive places n or queues it, and returns the roll calls that may free a place for it.
func (p *places) arrive(n *newcomer) []<-chan struct{} {
	p.mu.Lock()
	defer p.mu.Unlock()

	why := p.obstacle(n)
	if why == nil {
		p.place(n)
		return nil
	}
	if len(p.queue) >= maxWaiting {
		return nil
	}
	sameAddress := p.addresses[n.address]
	waiting := lists.Count(p.queue, func(other *newcomer) bool { return other.address == n.address })
	if sameAddress != nil && p.limits.perAddress > 0 && waiting >= p.limits.perAddress {
		return nil // even a roll call that nobody answers would not make room
	}

	p.queue = append(p.queue, n)
	var calls []<-chan struct{}
	if sameAddress != nil {
		calls = append(calls, p.requestRollCall(sameAddress))
	}
	if why == ErrFull {
		calls = append(calls, p.requestRollCall(&p.all))
	}
	return lists.Delete(calls, nil)
}

// endWait ends n's wait, and returns why it has no place, or nil if it has one.
func (p *places) endWait(n *newcomer) *Refusal {
	p.mu.Lock()
	defer p.mu.Unlock()

	if p.all.occupants[n.occupant] != nil {
		return nil
	}

	p.queue = lists.Delete(p.queue, n)
	why := p.obstacle(n)
	if why == nil {
		p.place(n)
	}
	return why
}

// leave frees o's place, if it has one, for whoever has waited longest.
func (p *places) leave(o Occupant) {
	p.mu.Lock()
	defer p.mu.Unlock()

	claim := p.all.occupants[o]
	if claim == nil {
		return
	}

	delete(p.all.occupants, o)
	sameAddress := p.addresses[claim.address]
	delete(sameAddress.occupants, o)
	if len(sameAddress.occupants) == 0 {
		delete(p.addresses, claim.address)
	}

	next := slices.IndexFunc(p.queue, func(n *newcomer) bool { return p.obstacle(n) == nil })
	if next >= 0 {
		p.place(p.queue[next])
		p.queue = slices.Delete(p.queue, next, next+1)
	}
}

// obstacle returns the limit that keeps n out, or nil. The caller holds p.mu.
func (p *places) obstacle(n *newcomer) *Refusal {
	sameAddress := p.addresses[n.address]
	switch {
	case p.limits.perAddress > 0 && sameAddress != nil && len(sameAddress.occupants) >= p.limits.perAddress:
		return ErrAddressFull
	case p.limits.overall > 0 && len(p.all.occupants) >= p.limits.overall:
		return ErrFull
	}
	return nil
}

// place gives n a place. The caller holds p.mu.
func (p *places) place(n *newcomer) {
	if p.addresses == nil {
		p.addresses = map[netip.Prefix]*group{}
		p.all.occupants = map[Occupant]*newcomer{}
	}
	if p.addresses[n.address] == nil {
		p.addresses[n.address] = &group{occupants: map[Occupant]*newcomer{}}
	}

	p.addresses[n.address].occupants[n.occupant] = n
	p.all.occupants[n.occupant] = n
	close(n.placed)
}

// requestRollCall returns a channel that is closed after g's next roll call, or
// nil if that is too far off. One that has begun will not do: the newcomer's old
// connection may have answered it, and died since. The caller holds p.mu.
func (p *places) requestRollCall(g *group) <-chan struct{} {
	delay := max(time.Until(g.callAfter), rollCallDelay)
	if delay > maxRollCallDelay {
		return nil
	}
	if g.nextCall == nil {
		g.nextCall = make(chan struct{})
		time.AfterFunc(delay, func() { p.callRoll(g) })
	}
	return g.nextCall
}

// callRoll frees the places of g's dead connections.
func (p *places) callRoll(g *group) {
	p.mu.Lock()
	over := g.nextCall
	occupants := slices.Collect(maps.Keys(g.occupants))
	g.nextCall = nil
	g.callAfter = time.Now().Add(time.Duration(len(occupants)) * rollCallGapPerOccupant)
	p.mu.Unlock()

	var asked sync.WaitGroup
	for _, o := range occupants {
		asked.Go(func() {
			dropped := o.DropIfDead()
			if dropped {
				p.leave(o)
			}
		})
	}
	asked.Wait()
	close(over)
}
