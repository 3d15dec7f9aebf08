package players

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"play.example/warren/keys"
)

// MaxLogins is how many keys one player can have.
const MaxLogins = 10

// Why keys cannot be linked or unlinked.
var (
	ErrGuest         = errors.New("that needs an SSH key, and you came without one: make one with ssh-keygen")
	ErrSamePlayer    = errors.New("that code is your own: enter it on the other device")
	ErrTooManyLogins = fmt.Errorf("a player can have at most %d keys: unlink one first", MaxLogins)
	ErrSanctioned    = errors.New("a player who is banned or muted cannot gain or lose keys")
	ErrLastKey       = errors.New("that is your only key, so it cannot be unlinked")
)

// Login is one way in to an account: a key, with the login name that it was linked under.
type Login struct {
	ID   keys.PlayerID    `json:"id"` // which that key and name have when they are not linked
	Key  keys.Fingerprint `json:"key"`
	Name string           `json:"login"`
	// Sponsor is the key that was proved by whoever made the code for this login.
	Sponsor keys.Fingerprint `json:"sponsor,omitempty"`
}

// Player returns who the login is when it is not linked.
func (l Login) Player() keys.Player { return keys.Player{ID: l.ID, Key: l.Key, Login: l.Name} }

// Logins returns the ways in to the account. The first is the one that it takes its ID and Key from.
func (a *Account) Logins() []Login {
	own := Login{ID: a.ID, Key: a.Key, Name: strings.TrimPrefix(string(a.ID), string(a.Key)+" ")}
	return slices.Concat([]Login{own}, a.Linked)
}

// keys returns each of the account's keys once. A guest has none.
func (a *Account) keys() []keys.Fingerprint {
	if a.Guest() {
		return nil
	}
	all := []keys.Fingerprint{a.Key}
	for _, login := range a.Linked {
		if !slices.Contains(all, login.Key) {
			all = append(all, login.Key)
		}
	}
	return all
}

// Resolve returns the player whom a proven key and login name stand for. That is
// themselves, unless they are linked. Resolving a second time changes nothing.
func (d *Directory) Resolve(proven keys.Player) keys.Player {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if account := d.byLink[proven.ID]; account != nil {
		return keys.Player{ID: account.ID, Key: account.Key, Login: proven.Login}
	}
	return proven
}

// accountOf returns the player's account, or what it would be if they have none. The caller holds a lock.
func (d *Directory) accountOf(who keys.Player) *Account {
	if account := d.byLink[who.ID]; account != nil {
		return account
	}
	if account := d.byID[who.ID]; account != nil {
		return account
	}
	return &Account{ID: who.ID, Key: who.Key, Name: who.Login}
}

// LoginsOf lists the ways in to a player. A guest has none.
func (d *Directory) LoginsOf(who keys.Player) []Login {
	if who.Guest() {
		return nil
	}
	d.mu.RLock()
	defer d.mu.RUnlock()
	return d.accountOf(who).Logins()
}

// KeysOf lists a player's keys. A ban, a mute and a daily attempt cover all of them.
func (d *Directory) KeysOf(who keys.Player) []keys.Fingerprint {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return d.accountOf(who).keys()
}

// KeysNear lists a player's keys, and those of every player who shares one of them under another login name.
func (d *Directory) KeysNear(who keys.Player) []keys.Fingerprint {
	d.mu.RLock()
	defer d.mu.RUnlock()
	own := d.accountOf(who).keys()
	near := slices.Clone(own)
	for _, key := range own {
		for _, account := range d.byKey[key] {
			near = append(near, account.keys()...)
		}
	}
	slices.Sort(near)
	return slices.Compact(near)
}

// isSanctioned reports whether one of an account's keys is banned or muted. The caller holds a lock.
func (d *Directory) isSanctioned(account *Account) bool {
	return slices.ContainsFunc(account.keys(), func(key keys.Fingerprint) bool {
		return d.sanctions[Sanction{Penalty: Ban, Target: string(key)}] ||
			d.sanctions[Sanction{Penalty: Mute, Target: string(key)}]
	})
}

// Joined returns an account with the logins of another player added, and with their
// settings if it has none. The caller holds the store's lock.
func (d *Directory) Joined(account Account, joiner keys.Player, sponsor keys.Fingerprint) (Account, error) {
	other := d.accountOf(joiner)
	needsAName := d.byID[other.ID] == nil && !slices.Contains(account.keys(), other.Key)
	switch {
	case other.ID == account.ID:
		return Account{}, ErrSamePlayer
	case d.isSanctioned(&account) || d.isSanctioned(other):
		return Account{}, ErrSanctioned
	case len(account.Logins())+len(other.Logins()) > MaxLogins:
		return Account{}, ErrTooManyLogins
	case needsAName && len(d.byKey[other.Key]) >= NamesPerKey:
		return Account{}, ErrTooManyNames
	}

	logins := other.Logins()
	for i := range logins {
		logins[i].Sponsor = sponsor
	}
	account.Linked = slices.Concat(account.Linked, logins)
	if account.Settings.IsZero() {
		account.Settings = other.Settings
	}
	return account, nil
}

// Without returns a player's account without a key, and the logins that it loses. If the account
// had its ID from that key, it takes another. The caller holds the store's lock.
func (d *Directory) Without(who keys.Player, key keys.Fingerprint) (rest Account, lost []Login, err error) {
	account := d.accountOf(who)
	var kept []Login
	for _, login := range account.Logins() {
		if login.Key == key {
			lost = append(lost, login)
		} else {
			kept = append(kept, login)
		}
	}

	switch {
	case len(lost) == 0:
		return Account{}, nil, fmt.Errorf("%.60q is not one of your keys: list them with: keys", key)
	case len(kept) == 0:
		return Account{}, nil, ErrLastKey
	case d.isSanctioned(account):
		return Account{}, nil, ErrSanctioned
	}

	rest = *account
	rest.ID = kept[0].ID
	rest.Key = kept[0].Key
	rest.Linked = kept[1:]
	return rest, lost, nil
}
