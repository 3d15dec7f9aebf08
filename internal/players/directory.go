// Package players knows who is who: IDs, credentials, names, settings and sanctions. It knows
// nothing of runs, rooms or leaderboards.
//
// Invariants:
//   - Every credential leads to at most one player, and a player's ID never changes.
//   - No other package keeps a player's name. They hold a *Player, whose methods take no lock.
//   - No two players hold names that would be taken for each other.
//   - A player is stored while a result or a report needs them, or they have chosen something.
//     Other players are only in memory.
package players

import (
	"cmp"
	"container/list"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/store"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

const (
	// namesPerKey is how many players one key can be.
	namesPerKey = limits.PlayersPerKey
	// maxPassersBy is how many players who have left and are not stored can still be named by an admin.
	maxPassersBy = 20_000
)

// Why a new player cannot be kept.
var (
	ErrTooManyNames = fmt.Errorf("your key already has %d names, so log in under one of those", namesPerKey)
	ErrFull         = errors.New("the leaderboard has no room for new players")
)

// ErrDeleted refuses a change to a player who no longer exists.
var ErrDeleted = errors.New("that player has been deleted")

// Directory has the players. It is safe for concurrent use.
type Directory struct {
	Codes     *Codes
	Sanctions *Sanctions
	// Changed is called, with no lock held, after a player's name or logins have changed, or they have been
	// merged or deleted. After a merge it is given the one who leads to the other.
	// It may be set before the first visitor comes.
	Changed func(*Player)

	store   *store.Store
	renames *limits.Quota
	// maxIdle limits the stored players whom no result or report needs, unless it is 0.
	maxIdle int

	// A change to anything that is stored has a store.Tx as well. Nobody waits for the disk under mu.
	mu    sync.Mutex
	index index
	idle  int
	// These two have those who may be forgotten, with whoever left longest ago first.
	spare     list.List // of the idle who are away, and have one login
	passersBy list.List // of those who are away, and not stored
}

// NewDirectory returns a directory with nobody in it. Its stored players with no results are limited to maxIdle.
func NewDirectory(st *store.Store, maxIdle int) *Directory {
	return &Directory{
		Codes:     newCodes(),
		Sanctions: &Sanctions{store: st, inForce: map[Sanction]netip.Prefix{}},
		Changed:   func(*Player) {},
		store:     st,
		renames:   limits.NewQuota(limits.Remarks),
		maxIdle:   maxIdle,
		index:     newIndex(0),
	}
}

// Find returns the player whom a credential stands for, or nil if it is new. A guest's always is.
func (d *Directory) Find(c keys.Credential) *Player {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.index.find(c)
}

// WithID returns the player whom an ID leads to, or Nobody.
func (d *Directory) WithID(id ID) *Player {
	d.mu.Lock()
	defer d.mu.Unlock()
	return cmp.Or(d.index.byID[id], Nobody)
}

// Named returns the player who holds a name, or nil.
func (d *Directory) Named(name string) *Player {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.index.byName[text.Fold(name)]
}

// WithKey returns the stored players that a key can log in as.
func (d *Directory) WithKey(key keys.Fingerprint) []*Player {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.index.byKey[key])
}

// All returns every player who is stored, online or has lately been, in the order of their IDs.
func (d *Directory) All() []*Player {
	all := d.list(func(*Player) bool { return true })
	slices.SortFunc(all, func(a, b *Player) int { return cmp.Compare(a.id, b.id) })
	return all
}

func (d *Directory) list(isWanted func(*Player) bool) []*Player {
	d.mu.Lock()
	defer d.mu.Unlock()
	found := make([]*Player, 0, len(d.index.byID))
	for id, p := range d.index.byID {
		if id == p.id && isWanted(p) {
			found = append(found, p)
		}
	}
	return found
}

// update is store.Update, for a change to a player who still exists. The change runs under d.mu.
func (d *Directory) update(p *Player, change func(tx *store.Tx, p *Player) error) error {
	return d.store.Update(func(tx *store.Tx) error {
		d.mu.Lock()
		defer d.mu.Unlock()
		p = d.relist(p)
		if p.Deleted() {
			return ErrDeleted
		}
		return change(tx, p)
	})
}

// alter is the one way in which a player changes. It keeps the index and the lists true of them.
// The caller holds d.mu.
func (d *Directory) alter(p *Player, change func()) {
	d.unlist(p)
	change()
	d.index.add(p)
	d.enqueue(p)
}

func (d *Directory) unlist(p *Player) {
	d.dequeue(p)
	d.index.remove(p)
}

// enqueue counts a listed player if they are idle, and lines them up if they may be forgotten.
func (d *Directory) enqueue(p *Player) {
	if p.isIdle() {
		d.idle++
	}
	switch {
	case p.visits > 0:
	case !p.stored:
		p.waiting = d.passersBy.PushBack(p)
	case p.isIdle() && len(p.Account().Logins) == 1:
		p.waiting = d.spare.PushBack(p)
	}

	if d.passersBy.Len() > maxPassersBy {
		d.unlist(d.passersBy.Front().Value.(*Player))
	}
}

// dequeue undoes enqueue.
func (d *Directory) dequeue(p *Player) {
	if p.listed && p.isIdle() {
		d.idle--
	}
	if p.waiting != nil {
		d.spare.Remove(p.waiting) // It is in only one of the two, and the other ignores it.
		d.passersBy.Remove(p.waiting)
		p.waiting = nil
	}
}

func (p *Player) isIdle() bool { return p.stored && p.keepers == 0 }

// recount is alter for a change to a listed player's counts alone, which the index does not go by.
func (d *Directory) recount(p *Player, change func()) {
	if !p.listed {
		return
	}
	d.dequeue(p)
	change()
	d.enqueue(p)
}

// relist returns who a player is now, and lists one again whom a room has held on to since they were forgotten.
// If their credential has become another player meanwhile, they lead to that one. The caller holds d.mu.
func (d *Directory) relist(p *Player) *Player {
	p = p.Now()
	if p.listed || p.Deleted() {
		return p
	}

	for _, login := range p.Account().Logins {
		if successor := d.index.find(keys.Credential{Key: login.Key, Login: login.Name}); successor != nil {
			p.heir.Store(successor)
			return successor
		}
	}
	d.alter(p, func() {})
	return p
}
