package players

import (
	"cmp"
	"errors"

	"play.example/warren/internal/store"
)

var (
	errRenameRate = errors.New("slow down: one new name a second")
	errNameHeld   = errors.New("another player holds that name: choose a different one, or rename them first")
)

// ChooseName gives a player the cleaned name that they ask for. It is numbered if another holds it.
func (d *Directory) ChooseName(p *Player, name string) error {
	if !d.renames.Take(p.Quota()) {
		return errRenameRate
	}
	return d.update(p, func(tx *store.Tx, p *Player) error { return d.rename(tx, p, name) })
}

// ImposeName is ChooseName for an admin, who gets exactly that name or an error.
func (d *Directory) ImposeName(p *Player, name string) error {
	return d.update(p, func(tx *store.Tx, p *Player) error {
		if !p.Guest() && d.index.freeName(name, p) != name {
			return errNameHeld
		}
		return d.rename(tx, p, name)
	})
}

func (d *Directory) rename(tx *store.Tx, p *Player, name string) error {
	if p.Guest() {
		d.roll.revise(tx, p, p.Account().named(name))
		d.announce(tx, p)
		return nil
	}

	account := d.index.withFreeName(p, name)
	account.Wanted = ""
	return d.giveName(tx, p, account)
}

// Introduce is HoldName as a change of its own, for a player whom others are about to see.
func (d *Directory) Introduce(p *Player) error {
	if p.Guest() || p.Account().HoldsName {
		return nil
	}
	return d.update(p, d.holdName)
}

// HoldName reserves the name of a player with a key. It gets a number if another has taken it since they came.
func (d *Directory) HoldName(tx *store.Tx, p *Player) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.holdName(tx, d.index.relist(p))
}

func (d *Directory) holdName(tx *store.Tx, p *Player) error {
	was := p.Account()
	switch {
	case p.Deleted():
		return ErrDeleted
	case was.Guest || was.HoldsName:
		return nil
	}
	return d.giveName(tx, p, d.index.withFreeName(p, was.wantedName()))
}

// giveName has a player with a key hold the free name in their new account.
func (d *Directory) giveName(tx *store.Tx, p *Player, account *Account) error {
	was := p.Name()
	account.HoldsName = true
	err := d.roll.admit(tx, p, account)
	if p.Name() != was {
		d.announce(tx, p)
	}
	return err
}

func (a *Account) named(name string) *Account {
	named := a.edited()
	if name != a.Name {
		named.Name = name
		named.Renames++
	}
	return named
}

func (a *Account) wantedName() string { return cmp.Or(a.Wanted, a.Name) }
