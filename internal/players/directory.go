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
	"errors"
	"fmt"
	"slices"
	"sync"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/store"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

// Why a new player cannot be kept.
var (
	ErrTooManyNames = fmt.Errorf("your key already has %d names, so log in under one of those", limits.PlayersPerKey)
	ErrFull         = errors.New("the leaderboard has no room for new players")
)

// ErrDeleted refuses a change to a player who no longer exists.
var ErrDeleted = errors.New("that player has been deleted")

// Directory keeps each player's account. It is safe for concurrent use.
type Directory struct {
	Codes     *Codes
	Sanctions *Sanctions
	// Changed is called, with no lock held, after a player's name or logins have changed, or they have been
	// merged or deleted. After a merge it is given the one who leads to the other.
	// It may be set before the first visitor comes.
	Changed func(*Player)

	store   *store.Store
	renames *limits.Quota

	// A change to anything that is stored has a store.Tx as well. Nobody waits for the disk under mu.
	mu    sync.Mutex
	index *index
	roll  roll
}

// NewDirectory returns a directory with nobody in it. Its stored players with no results are limited to maxIdle.
func NewDirectory(st *store.Store, maxIdle int) *Directory {
	index := newIndex(0)
	return &Directory{
		Codes:     newCodes(),
		Sanctions: &Sanctions{store: st, table: store.NewTable[string, keptSanction](store.Sanctions)},
		Changed:   func(*Player) {},
		store:     st,
		renames:   limits.NewQuota(limits.Remarks),
		index:     index,
		roll:      roll{index: index, maxIdle: maxIdle},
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
	d.mu.Lock()
	all := d.index.all()
	d.mu.Unlock()
	slices.SortFunc(all, func(a, b *Player) int { return cmp.Compare(a.id, b.id) })
	return all
}

// update is store.Update, for a change to a player who still exists. The change runs under d.mu.
func (d *Directory) update(p *Player, change func(tx *store.Tx, p *Player) error) error {
	return d.store.Update(func(tx *store.Tx) error {
		d.mu.Lock()
		defer d.mu.Unlock()
		p = d.index.relist(p)
		if p.Deleted() {
			return ErrDeleted
		}
		return change(tx, p)
	})
}
