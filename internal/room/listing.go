package room

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"play.example/warren/games"
	"play.example/warren/internal/players"
)

// Listing is a public room as the menu shows it.
type Listing struct {
	Code     Code
	Host     players.Name
	Category games.Category
	Racers   int
	Seats    int
	Running  bool
	Together bool
}

// Public lists the public rooms by code. The caller must not change the list.
func (l *Lobby) Public() []Listing {
	return l.public.list()
}

// directory is the listings of the public rooms. It is safe for concurrent use.
type directory struct {
	mu     sync.Mutex
	byCode map[Code]Listing
	sorted []Listing // nil when out of date
}

func (d *directory) put(listing Listing) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.byCode[listing.Code] = listing
	d.sorted = nil
}

func (d *directory) remove(code Code) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.byCode, code)
	d.sorted = nil
}

func (d *directory) has(code Code) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	_, ok := d.byCode[code]
	return ok
}

func (d *directory) list() []Listing {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.sorted == nil {
		byCode := func(a, b Listing) int { return cmp.Compare(a.Code, b.Code) }
		d.sorted = slices.SortedFunc(maps.Values(d.byCode), byCode)
	}
	return d.sorted
}

// updateListing makes the directory agree with the room.
func (r *room) updateListing() {
	host := r.host()
	if !r.setup.Public || host == nil {
		r.unlist()
		return
	}

	listing := Listing{
		Code:     r.code,
		Host:     host.Name,
		Category: r.setup.Rules.Category(),
		Racers:   r.countRacers(),
		Seats:    r.seats(),
		Running:  r.running(),
		Together: r.setup.Together,
	}
	if r.listing != nil && *r.listing == listing {
		return
	}
	r.listing = new(listing)
	r.lobby.public.put(listing)
	r.lobby.Changed.Publish()
}

func (r *room) unlist() {
	if r.listing == nil {
		return
	}
	r.listing = nil
	r.lobby.public.remove(r.code)
	r.lobby.Changed.Publish()
}
