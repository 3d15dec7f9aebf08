// Package players knows who is who: accounts, names, settings and sanctions. It knows
// nothing of runs or leaderboards.
//
// Invariants:
//   - Every read is served from memory and never waits for the disk.
//   - A change is on disk before any reader sees it, unless it returns store.ErrUnsaved.
//   - No two players hold names that would be taken for each other.
//   - An installed Account never changes, so it is shared without a lock.
package players

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"play.example/warren/internal/store"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

// NamesPerKey is how many players one key can be.
const NamesPerKey = 5

// Why a new player cannot be kept.
var (
	ErrTooManyNames = fmt.Errorf("your key already has %d names, so log in under one of those", NamesPerKey)
	ErrFull         = errors.New("the leaderboard has no room for new players")
)

// Results is what a Directory needs from the keeper of its players' results. Its methods
// are called under the store's lock, and may call the Directory's methods that need it held.
type Results interface {
	// Admit reports whether there is room for a new player, and may remove another to
	// make some. It also returns the new account's Since.
	Admit(who keys.Player) (since uint64, ok bool)
	// QueueAccount puts an account in the store. The Directory cannot do that itself,
	// because an account shares its record with the player's results.
	QueueAccount(Account)
	// AccountChanged is told of an account that the Directory has changed or made by itself.
	AccountChanged(*Account)
}

// Directory has the accounts and the sanctions. It is safe for concurrent use.
type Directory struct {
	store   *store.Store
	results Results

	// A writer holds the store's lock as well as mu, so either one is enough for reading.
	mu        sync.RWMutex
	byID      map[keys.PlayerID]*Account
	byKey     map[keys.Fingerprint][]*Account // A slice is replaced, never changed.
	byName    map[string]*Account             // Names are folded.
	sanctions map[Sanction]bool
}

// NewDirectory returns a directory with nobody in it.
func NewDirectory(st *store.Store, results Results) *Directory {
	d := &Directory{store: st, results: results, sanctions: map[Sanction]bool{}}
	d.Reserve(0)
	return d
}

// Reserve sizes an empty directory for the accounts that are about to be loaded.
func (d *Directory) Reserve(accounts int) {
	d.byID = make(map[keys.PlayerID]*Account, accounts)
	d.byKey = make(map[keys.Fingerprint][]*Account, accounts)
	d.byName = make(map[string]*Account, accounts)
}

// AccountsOf returns the accounts that a key can log in to. The caller must not change them.
func (d *Directory) AccountsOf(key keys.Fingerprint) []*Account {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return d.byKey[key]
}

// AccountFor returns a copy of the player's account, or a new one, to change and then
// Install. The caller holds the store's lock.
func (d *Directory) AccountFor(who keys.Player) (Account, error) {
	if account := d.byID[who.ID]; account != nil {
		return *account, nil
	}

	if len(d.byKey[who.Key]) >= NamesPerKey {
		return Account{}, ErrTooManyNames
	}
	since, ok := d.results.Admit(who)
	if !ok {
		return Account{}, ErrFull
	}
	return Account{ID: who.ID, Key: who.Key, Since: since, Name: who.Login}, nil
}

// Install makes an account the one that readers see, and returns it. The caller holds
// the store's lock, and has saved the account.
func (d *Directory) Install(account Account) *Account {
	old := d.byID[account.ID]
	if old != nil && old.equal(&account) {
		return old
	}

	d.mu.Lock()
	defer d.mu.Unlock()
	installed := new(account)
	d.byID[account.ID] = installed

	if old != nil {
		d.releaseName(old)
	}
	if account.HoldsName {
		d.byName[text.Fold(account.Name)] = installed
	}

	if !account.Guest() {
		ofKey := slices.Clone(d.byKey[account.Key])
		if i := slices.Index(ofKey, old); i >= 0 {
			ofKey[i] = installed
		} else {
			ofKey = append(ofKey, installed)
		}
		d.byKey[account.Key] = ofKey
	}
	return installed
}

// Remove forgets an account, and frees its name. The caller holds the store's lock, and
// has already queued the removal of every record that refers to the account.
func (d *Directory) Remove(id keys.PlayerID) {
	d.store.Delete(store.Players, string(id))

	d.mu.Lock()
	defer d.mu.Unlock()
	account := d.byID[id]
	delete(d.byID, id)
	d.releaseName(account)

	others := slices.Clone(d.byKey[account.Key])
	others = slices.DeleteFunc(others, func(other *Account) bool { return other == account })
	if len(others) == 0 {
		delete(d.byKey, account.Key)
	} else {
		d.byKey[account.Key] = others
	}
}

// change edits a player's account, saves it and installs it.
func (d *Directory) change(who keys.Player, edit func(*Account)) error {
	d.store.Lock()
	defer d.store.Unlock()
	account, err := d.AccountFor(who)
	if err != nil {
		return err
	}

	edit(&account)
	d.results.QueueAccount(account)
	err = d.store.Save()
	d.results.AccountChanged(d.Install(account))
	return err
}
