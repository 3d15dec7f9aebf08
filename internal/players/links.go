package players

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

// maxFormer bounds an account, however many tickets its player claims. The oldest IDs go first.
const maxFormer = 1000

// Why keys cannot be linked or unlinked, or a ticket claimed.
var (
	ErrGuest      = errors.New("that needs an SSH key, and you came without one: make one with ssh-keygen")
	ErrSamePlayer = errors.New("that code is your own: enter it on the other device")
	ErrLastKey    = errors.New("that is your only key, so it cannot be unlinked")

	errTooManyLogins = fmt.Errorf("a player can have at most %d keys: unlink one first", limits.KeysPerPlayer)
	errSanctioned    = errors.New("a player who is banned or muted cannot gain or lose keys")
	errWrongTicket   = errors.New("that ticket is wrong or has been claimed, or its results are no longer kept")
)

// Link makes the player who entered a code, with all their logins, part of the player who made it. The
// credential that entered it gets the code's sponsor. A browser may enter its own player's code for that alone.
func (d *Directory) Link(tx *store.Tx, joiner *Player, entered keys.Credential, by Issuer) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	owner := d.index.relist(by.Player)
	joiner = d.index.relist(joiner)
	if err := d.checkLink(owner, joiner, entered); err != nil {
		return err
	}
	if err := d.holdName(tx, owner); err != nil {
		return err
	}

	account := owner.Account().edited()
	var gone *Player
	if joiner != owner {
		gone = joiner
		account.addLoginsOf(joiner.Account())
	}
	account.noteUseBy(by.Credential)
	account.noteUseBy(entered)
	account.Logins[account.indexOf(entered)].Sponsor = by.Sponsor

	d.Codes.Cancel(owner)
	d.Codes.Cancel(joiner)
	d.absorb(tx, owner, account, gone)
	return nil
}

// checkLink returns why a link cannot be made, or nil.
func (d *Directory) checkLink(owner, joiner *Player, entered keys.Credential) error {
	_, isJoiners := joiner.Account().LoginOf(entered)
	keyGainsAPlayer := !joiner.stored && !owner.HasKey(entered.Key)
	switch {
	case joiner.Guest():
		return ErrGuest
	case owner.Deleted() || !isJoiners:
		return ErrWrongCode
	case owner == joiner && entered.Key.IsBrowser():
		return nil
	case owner == joiner:
		return ErrSamePlayer
	case d.Sanctions.coverAny(owner.Keys()) || d.Sanctions.coverAny(joiner.Keys()):
		return errSanctioned
	case len(owner.Account().Logins)+len(joiner.Account().Logins) > limits.KeysPerPlayer:
		return errTooManyLogins
	case keyGainsAPlayer && len(d.index.byKey[entered.Key]) >= limits.PlayersPerKey:
		return ErrTooManyNames
	}
	return nil
}

// addLoginsOf also takes the other account's settings, if this one has none.
func (a *Account) addLoginsOf(other *Account) {
	for _, login := range other.Logins {
		login.Linked = time.Now().UTC().Truncate(time.Second)
		a.Logins = append(a.Logins, login)
	}
	if a.Settings.IsZero() {
		a.Settings = other.Settings
	}
}

func (a *Account) noteUseBy(c keys.Credential) {
	if i := a.indexOf(c); i >= 0 {
		a.Logins[i].noteUse(c)
	}
}

// absorb saves a player's account, and makes the ID of another, who may be nil, lead to them.
func (d *Directory) absorb(tx *store.Tx, heir *Player, account *Account, gone *Player) {
	if gone != nil {
		account.Former = slices.Concat(account.Former, gone.Account().Former, []ID{gone.id})
		account.Former = lists.Last(account.Former, maxFormer)

		d.roll.erase(tx, gone)
		d.index.recount(heir, gone.visits, gone.keepers)
		gone.heir.Store(heir)
	}
	d.roll.save(tx, heir, account)
	d.announce(tx, cmp.Or(gone, heir))
}

// Unlink takes a key from a player, who keeps their name and results.
func (d *Directory) Unlink(tx *store.Tx, p *Player, key keys.Fingerprint) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	p = p.Now()
	account := p.Account().edited()
	account.Logins = slices.DeleteFunc(account.Logins, func(login Login) bool { return login.Key == key })

	switch {
	case p.Guest():
		return ErrGuest
	case !p.HasKey(key):
		return fmt.Errorf("%.60q is not one of your keys: list them with: keys", key)
	case len(account.Logins) == 0:
		return ErrLastKey
	case d.Sanctions.coverAny(p.Keys()):
		return errSanctioned
	}

	d.Codes.Cancel(p) // The key that is going may have made it.
	d.roll.save(tx, p, account)
	d.announce(tx, p)
	return nil
}

// GuestWith returns the stored guest whose ticket it is.
func (d *Directory) GuestWith(ticket Secret, from limits.Origin) (guest *Player, err error) {
	err = d.Codes.guess(from, errWrongTicket, func() bool {
		d.mu.Lock()
		defer d.mu.Unlock()
		guest = d.index.byTicket[ticket.Hash()]
		return guest != nil && guest.stored
	})
	return guest, err
}

// Claim makes a guest part of a player with a key.
func (d *Directory) Claim(tx *store.Tx, p, guest *Player) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	p = d.index.relist(p)
	if err := d.holdName(tx, p); err != nil {
		return err
	}
	d.absorb(tx, p, p.Account().edited(), guest)
	return nil
}

// StandsToLose reports whether entering a code would take results, other keys or a name from a player.
func (p *Player) StandsToLose(by Issuer) bool {
	return p.Account().HoldsName && !p.Is(by.Player) // A result or a link gives a player their name.
}
