package players

import (
	"cmp"
	"encoding/json"
	"slices"

	"play.example/warren/internal/store"
)

// save gives a player a new account, and stores it. The caller holds d.mu.
func (d *Directory) save(tx *store.Tx, p *Player, account *Account) {
	d.alter(p, func() {
		p.account.Store(account)
		p.stored = true
	})
	tx.Put(store.Players, p.id.StoreKey(), account.Encode())
}

// revise is save for a change that is no reason by itself to store a player.
func (d *Directory) revise(tx *store.Tx, p *Player, account *Account) {
	if p.stored {
		d.save(tx, p, account)
	} else {
		d.alter(p, func() { p.account.Store(account) })
	}
}

// unstore takes a player out of the store, and frees their name. The caller holds d.mu.
func (d *Directory) unstore(tx *store.Tx, p *Player) {
	account := p.Account().edited()
	account.HoldsName = false
	d.alter(p, func() {
		p.account.Store(account)
		p.stored = false
	})
	tx.Delete(store.Players, p.id.StoreKey())
}

// makeRoomFor returns why a player with a key cannot be stored. If need be it forgets a spare one.
func (d *Directory) makeRoomFor(tx *store.Tx, p *Player) error {
	switch {
	case p.stored:
		return nil
	case len(d.index.byKey[p.Account().Logins[0].Key]) >= namesPerKey:
		return ErrTooManyNames
	case d.maxIdle == 0 || d.idle < d.maxIdle:
		return nil
	case d.spare.Len() == 0:
		return ErrFull
	}

	forgotten := d.spare.Front().Value.(*Player)
	d.unstore(tx, forgotten)
	d.unlist(forgotten)
	return nil
}

// Keep stores a player until as many calls to Release have been made. Whatever stores an ID calls it.
// It writes nothing for a player who is stored already, so tx may be nil while the store is being read.
func (d *Directory) Keep(tx *store.Tx, p *Player) {
	d.mu.Lock()
	defer d.mu.Unlock()
	p = d.relist(p)
	if !p.stored && !p.Deleted() {
		d.save(tx, p, p.Account())
	}
	d.recount(p, func() { p.keepers++ })
}

// Release undoes one Keep.
func (d *Directory) Release(tx *store.Tx, p *Player) {
	d.mu.Lock()
	defer d.mu.Unlock()
	p = p.Now()
	d.recount(p, func() { p.keepers-- })
	if p.listed && p.isIdle() && !p.Account().isWorthStoring() {
		d.unstore(tx, p)
	}
}

// Delete forgets a player for good, and frees their name. Whatever still holds them shows Removed.
// Their bans and mutes stay, on each of their keys.
func (d *Directory) Delete(tx *store.Tx, p *Player) {
	p = p.Now()
	d.Codes.Cancel(p)
	d.Sanctions.spread(tx, p.Keys())

	d.mu.Lock()
	defer d.mu.Unlock()
	d.unlist(p)
	p.account.Store(deletedAccount)
	tx.Delete(store.Players, p.id.StoreKey())
	tx.Scrub()
	d.announce(tx, p)
}

func (d *Directory) announce(tx *store.Tx, p *Player) {
	tx.Afterwards(func() { d.Changed(p) })
}

// Readers load the store into a directory that is not yet in use.
func (d *Directory) Readers() []store.Reader {
	return []store.Reader{
		{Bucket: store.Players, Expect: func(n int) { d.index = newIndex(n) }, Read: d.readPlayer},
		{Bucket: store.Sanctions, Read: d.Sanctions.read},
	}
}

func (d *Directory) readPlayer(key, value []byte) error {
	account := new(Account)
	if err := json.Unmarshal(value, account); err != nil {
		return store.Damaged("%w", err)
	}
	id := IDOfKey(key)
	if id == 0 || d.index.byID[id] != nil || account.Guest != (len(account.Logins) == 0) {
		return store.Damaged("the player %s makes no sense", id)
	}

	p := newPlayer(id, account)
	d.alter(p, func() { p.stored = true })
	return nil
}

// Settle takes out of the store those whom nothing needs there, once every record has been read.
func (d *Directory) Settle(tx *store.Tx) {
	needless := d.list(func(p *Player) bool { return p.isIdle() && !p.Account().isWorthStoring() })
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, p := range needless {
		d.unstore(tx, p)
	}
}

// Snapshot returns what writes the players and sanctions as they are during a change, at any time after it.
func (d *Directory) Snapshot(*store.Tx) (write func(store.Writer)) {
	type record struct {
		id      ID
		account *Account
	}
	stored := d.list(func(p *Player) bool { return p.stored })
	records := make([]record, len(stored))
	for i, p := range stored {
		records[i] = record{id: p.id, account: p.Account()}
	}
	sanctions := d.Sanctions.List()

	return func(w store.Writer) {
		slices.SortFunc(records, func(a, b record) int { return cmp.Compare(a.id, b.id) })
		for _, r := range records {
			w.Put(store.Players, r.id.StoreKey(), r.account.Encode())
		}
		for _, sanction := range sanctions {
			sanction.putIn(w)
		}
	}
}
