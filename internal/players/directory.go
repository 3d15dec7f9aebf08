// Package players knows who is who: accounts, names, linked keys, settings and sanctions. It knows
// nothing of runs or leaderboards.
//
// Invariants:
//   - Every read is served from memory and never waits for the disk.
//   - A change is on disk before any reader sees it, unless it returns store.ErrUnsaved.
//     The keeper of results may Install or Remove an account just before it saves, under the same lock.
//   - No two players hold names that would be taken for each other.
//   - An installed Account never changes, so it is shared without a lock.
package players

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"play.example/warren/internal/store"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

// namesPerKey is how many players one key can be.
const namesPerKey = 5

// Why a new player cannot be kept.
var (
	ErrTooManyNames = fmt.Errorf("your key already has %d names, so log in under one of those", namesPerKey)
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
	// Codes has the link codes that are waiting.
	Codes *Codes

	store   *store.Store
	results Results

	// A writer holds the store's lock as well as mu, so either one is enough for reading.
	mu        sync.RWMutex
	byID      map[keys.PlayerID]*Account
	byLink    map[keys.PlayerID]*Account      // by the ID of each of their linked logins
	byKey     map[keys.Fingerprint][]*Account // A slice is replaced, never changed.
	byName    map[string]*Account             // Names are folded.
	sanctions map[Sanction]bool
}

// NewDirectory returns a directory with nobody in it.
func NewDirectory(st *store.Store, results Results) *Directory {
	d := &Directory{Codes: newCodes(), store: st, results: results, sanctions: map[Sanction]bool{}}
	d.Reserve(0)
	return d
}

// Reserve sizes an empty directory for the accounts that are about to be loaded.
func (d *Directory) Reserve(accounts int) {
	d.byID = make(map[keys.PlayerID]*Account, accounts)
	d.byLink = map[keys.PlayerID]*Account{}
	d.byKey = make(map[keys.Fingerprint][]*Account, accounts)
	d.byName = make(map[string]*Account, accounts)
}

// Accounts returns every account, oldest first. The caller must not change them.
func (d *Directory) Accounts() []*Account {
	d.mu.RLock()
	accounts := slices.Collect(maps.Values(d.byID))
	d.mu.RUnlock()

	slices.SortFunc(accounts, func(a, b *Account) int { return cmp.Compare(a.Since, b.Since) })
	return accounts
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
	if account := *d.accountOf(who); d.byID[account.ID] != nil {
		if !account.Guest() && !account.HoldsName {
			account.Name = who.Login // which is what Name shows
		}
		return account, nil
	}

	if len(d.byKey[who.Key]) >= namesPerKey {
		return Account{}, ErrTooManyNames
	}
	since, ok := d.results.Admit(who)
	if !ok {
		return Account{}, ErrFull
	}
	return Account{ID: who.ID, Key: who.Key, Since: since, Name: who.Login}, nil
}

// Install makes an account the one that readers see, and returns it. The caller holds
// the store's lock, and has queued the account.
func (d *Directory) Install(account Account) *Account {
	old := d.byID[account.ID]
	if old != nil && old.equal(&account) {
		return old
	}

	d.mu.Lock()
	defer d.mu.Unlock()
	installed := new(account)
	if old != nil {
		d.unindex(old)
	}
	d.index(installed)
	return installed
}

func (d *Directory) index(account *Account) {
	d.byID[account.ID] = account
	if account.HoldsName {
		d.byName[text.Fold(account.Name)] = account
	}
	for _, login := range account.Linked {
		d.byLink[login.ID] = account
	}
	for _, key := range account.Keys() {
		d.byKey[key] = slices.Concat(d.byKey[key], []*Account{account})
	}
}

func (d *Directory) unindex(account *Account) {
	delete(d.byID, account.ID)
	d.releaseName(account)
	for _, login := range account.Linked {
		delete(d.byLink, login.ID)
	}
	for _, key := range account.Keys() {
		others := slices.DeleteFunc(slices.Clone(d.byKey[key]), func(other *Account) bool { return other == account })
		if len(others) == 0 {
			delete(d.byKey, key)
		} else {
			d.byKey[key] = others
		}
	}
}

// Remove forgets an account, and frees its name. The caller holds the store's lock, and
// has already queued the removal of every record that refers to the account.
func (d *Directory) Remove(id keys.PlayerID) {
	d.store.Delete(store.Players, string(id))

	d.mu.Lock()
	defer d.mu.Unlock()
	d.unindex(d.byID[id])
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
