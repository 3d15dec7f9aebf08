package players

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"play.example/warren/keys"
)

// maxLogins is how many keys one player can have.
const maxLogins = 10

// Why keys cannot be linked or unlinked.
var (
	ErrGuest      = errors.New("that needs an SSH key, and you came without one: make one with ssh-keygen")
	ErrSamePlayer = errors.New("that code is your own: enter it on the other device")
	ErrLastKey    = errors.New("that is your only key, so it cannot be unlinked")

	errTooManyLogins = fmt.Errorf("a player can have at most %d keys: unlink one first", maxLogins)
	errSanctioned    = errors.New("a player who is banned or muted cannot gain or lose keys")
)

// Login is a key with a login name. An account has one, and gains more by linking.
type Login struct {
	ID   keys.PlayerID    `json:"id"` // which that key and name have when they are not linked
	Key  keys.Fingerprint `json:"key"`
	Name string           `json:"login"`
	// Sponsor is the key that made the link code which this login last entered. On a
	// friends-only server, a browser gets in for as long as its sponsor may.
	Sponsor keys.Fingerprint `json:"sponsor,omitempty"`
}

// Player returns who the login is when it is not linked.
func (l Login) Player() keys.Player { return keys.Player{ID: l.ID, Key: l.Key, Login: l.Name} }

// Logins returns the account's logins. The first is the one that it takes its ID and Key from.
func (a *Account) Logins() []Login {
	name := strings.TrimPrefix(string(a.ID), string(a.Key)+" ")
	first := Login{ID: a.ID, Key: a.Key, Name: name, Sponsor: a.Sponsor}
	return slices.Concat([]Login{first}, a.Linked)
}

// setLogins is the reverse of Logins.
func (a *Account) setLogins(logins []Login) {
	a.ID = logins[0].ID
	a.Key = logins[0].Key
	a.Sponsor = logins[0].Sponsor
	a.Linked = logins[1:]
}

// Keys returns each of the account's keys once. A guest has none.
func (a *Account) Keys() []keys.Fingerprint {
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

// LoginsOf lists a player's logins. A guest has none.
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
	return d.accountOf(who).Keys()
}

// KeysNear lists a player's keys, and those of every player who shares one of them under another login name.
func (d *Directory) KeysNear(who keys.Player) []keys.Fingerprint {
	d.mu.RLock()
	defer d.mu.RUnlock()
	own := d.accountOf(who).Keys()
	near := slices.Clone(own)
	for _, key := range own {
		for _, account := range d.byKey[key] {
			near = append(near, account.Keys()...)
		}
	}
	slices.Sort(near)
	return slices.Compact(near)
}

// Joined returns an account with the logins of another player added, and with their settings if it has
// none. The joiner is the login that entered the code, and it alone gets the code's sponsor. A browser
// of the account itself may enter a code too, to get a new sponsor. The caller holds the store's lock.
func (d *Directory) Joined(account Account, joiner keys.Player, sponsor keys.Fingerprint) (Account, error) {
	logins := account.Logins()
	other := d.accountOf(joiner)
	if other.ID != account.ID {
		if err := d.checkJoin(&account, other); err != nil {
			return Account{}, err
		}
		logins = append(logins, other.Logins()...)
	} else if !joiner.Key.IsBrowser() || sponsor.IsBrowser() {
		return Account{}, ErrSamePlayer
	}

	entering := slices.IndexFunc(logins, func(login Login) bool { return login.ID == joiner.ID })
	logins[entering].Sponsor = sponsor
	account.setLogins(logins)
	if account.Settings.IsZero() {
		account.Settings = other.Settings
	}
	return account, nil
}

// checkJoin returns why another account cannot become part of this one, or nil.
func (d *Directory) checkJoin(account, other *Account) error {
	keyGainsAnAccount := d.byID[other.ID] == nil && !slices.Contains(account.Keys(), other.Key)
	switch {
	case d.isSanctioned(account) || d.isSanctioned(other):
		return errSanctioned
	case len(account.Logins())+len(other.Logins()) > maxLogins:
		return errTooManyLogins
	case keyGainsAnAccount && len(d.byKey[other.Key]) >= namesPerKey:
		return ErrTooManyNames
	}
	return nil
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
		return Account{}, nil, errSanctioned
	}

	rest = *account
	rest.setLogins(kept)
	return rest, lost, nil
}
