package room

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/wake"
)

// Listing is a room as a list shows it.
type Listing struct {
	Code     Code         // empty unless the room's Kind is Shared
	Host     players.Name // zero if it has none
	Category games.Category
	Racers   int // bots included
	Seats    int
	Running  bool
	Together bool
}

// Directory is the listings of the public rooms. It is safe for concurrent use.
type Directory struct {
	changed *wake.Topic

	mu     sync.Mutex
	byCode map[Code]Listing
	sorted []Listing // nil when out of date
}

// update lists a room, or with nil takes it off the list. A room with no code is never listed.
func (d *Directory) update(code Code, listing *Listing) {
	if code == "" {
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	old, isListed := d.byCode[code]
	switch {
	case listing == nil && !isListed, listing != nil && *listing == old:
		return
	case listing == nil:
		delete(d.byCode, code)
	default:
		d.byCode[code] = *listing
	}
	d.sorted = nil
	d.changed.Publish()
}

func (d *Directory) has(code Code) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	_, ok := d.byCode[code]
	return ok
}

// List is in order of code. The caller must not change it.
func (d *Directory) List() []Listing {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.sorted == nil {
		byCode := func(a, b Listing) int { return cmp.Compare(a.Code, b.Code) }
		d.sorted = slices.SortedFunc(maps.Values(d.byCode), byCode)
	}
	return d.sorted
}

// publicListing returns nil unless the room is public and its host is connected. A quick match is Company instead.
func (r *room) publicListing() *Listing {
	if host := r.chair.Host(); !r.planner.Setup().Public || host == nil || !host.Here() {
		return nil
	}
	return new(r.listing())
}

func (r *room) listing() Listing {
	setup := r.planner.Setup()
	listing := Listing{
		Code:     r.code,
		Category: setup.Rules.Category(),
		Racers:   r.roster.CountRacing(r.planner.Seats()),
		Seats:    r.planner.Seats().Count,
		Running:  r.programme.Running(),
		Together: setup.Together(),
	}
	if host := r.chair.Host(); host != nil {
		listing.Host = host.Name()
	}
	return listing
}
