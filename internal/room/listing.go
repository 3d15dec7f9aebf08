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
	changed *wake.Topic

	mu     sync.Mutex
	byCode map[Code]Listing
	sorted []Listing // nil when out of date
}

// update lists a room, or with nil takes it off the list. A room with no code is never listed.
func (d *directory) update(code Code, listing *Listing) {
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

// listing returns nil unless the room is public and its host is connected. A quick match is Company instead.
func (r *room) listing() *Listing {
	host := r.chair.Host()
	setup := r.programme.Setup()
	if !setup.Public || host == nil || !host.Here() {
		return nil
	}
	return &Listing{
		Code:     r.code,
		Host:     host.Name(),
		Category: setup.Rules.Category(),
		Racers:   r.roster.CountRacing(r.programme.Seats()),
		Seats:    r.programme.Seats().Count,
		Running:  r.programme.Running(),
		Together: setup.Together(),
	}
}
