package players

import (
	"sort"

	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

// Name returns the name under which the player is shown.
func (d *Directory) Name(who keys.Player) Name {
	if who.Guest() {
		return Name{Text: who.Login, Guest: true}
	}

	d.mu.RLock()
	defer d.mu.RUnlock()
	if account := d.byID[who.ID]; account != nil && account.HoldsName {
		return account.ShownName()
	}
	return Name{Text: d.freeName(who.Login, who.ID)}
}

// HoldsName reports whether a player has a name that nobody else can take. A linked player always has.
func (d *Directory) HoldsName(who keys.Player) bool {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return d.accountOf(who).HoldsName
}

// Rename gives a cleaned name to a player with a key. It is numbered if another holds it.
func (d *Directory) Rename(who keys.Player, name string) error {
	return d.change(who, func(account *Account) { d.giveName(account, name) })
}

// ClaimName reserves the name of an account with a key, adding a number if another holds
// it. The caller holds the store's lock until it has installed the account.
func (d *Directory) ClaimName(account *Account) {
	if !account.Guest() && !account.HoldsName {
		d.giveName(account, account.Name)
	}
}

// AccountNamed returns the account that holds a name, or nil.
func (d *Directory) AccountNamed(name string) *Account {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return d.byName[text.Fold(name)]
}

func (d *Directory) giveName(account *Account, wanted string) {
	account.Name = d.freeName(wanted, account.ID)
	account.HoldsName = true
}

func (d *Directory) releaseName(account *Account) {
	if account.HoldsName {
		delete(d.byName, text.Fold(account.Name))
	}
}

// freeName returns wanted, with a number after it if another player holds it.
func (d *Directory) freeName(wanted string, id keys.PlayerID) string {
	isFree := func(name string) bool {
		holder := d.byName[text.Fold(name)]
		return holder == nil || holder.ID == id
	}
	if isFree(wanted) {
		return wanted
	}

	// Thousands log in as "root", so the number is found by bisection.
	const lowest = 2
	highest := lowest
	for !isFree(text.Numbered(wanted, highest)) {
		highest *= 2
	}
	taken := sort.Search(highest-lowest, func(i int) bool { return isFree(text.Numbered(wanted, lowest+i)) })
	return text.Numbered(wanted, lowest+taken)
}
