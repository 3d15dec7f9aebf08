package players

import (
	"cmp"
	"slices"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/store"
)

// save gives a player a new account, and stores it. The caller holds d.mu.
func (d *Directory) save(tx *store.Tx, p *Player, account *Account) {
	d.index.put(p, account, true)
	tx.Put(store.Players, p.id.StoreKey(), store.JSON(account))
}

// revise is save for a change that is no reason by itself to store a player.
func (d *Directory) revise(tx *store.Tx, p *Player, account *Account) {
	if p.stored {
		d.save(tx, p, account)
	} else {
		d.index.put(p, account, false)
	}
}

// unstore takes a player out of the store, and frees their name. The caller holds d.mu.
func (d *Directory) unstore(tx *store.Tx, p *Player) {
	account := p.Account().edited()
	account.HoldsName = false
	d.index.put(p, account, false)
	tx.Delete(store.Players, p.id.StoreKey())
}

// makeRoomFor returns why a player with a key cannot be stored. If need be it forgets a spare one.
func (d *Directory) makeRoomFor(tx *store.Tx, p *Player) error {
	forgotten := firstOf(&d.index.leavers.spare)
	switch {
	case p.stored:
		return nil
	case len(d.index.byKey[p.Account().Logins[0].Key]) >= namesPerKey:
		return ErrTooManyNames
	case d.maxIdle == 0 || d.index.leavers.idle < d.maxIdle:
		return nil
	case forgotten == nil:
		return ErrFull
	}

	d.unstore(tx, forgotten)
	d.index.remove(forgotten)
	return nil
}

// Keep stores players until as many calls to Release have been made. Whatever stores an ID calls it. It passes over
// nil, and writes nothing for a player who is stored already, so tx may be nil while the store is being read.
func (d *Directory) Keep(tx *store.Tx, all ...*Player) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, p := range all {
		if p == nil {
			continue
		}
		p = d.index.relist(p)
		if !p.stored && !p.Deleted() {
			d.save(tx, p, p.Account())
		}
		d.index.recount(p, 0, 1)
	}
}

// Release undoes one Keep.
func (d *Directory) Release(tx *store.Tx, all ...*Player) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, p := range all {
		if p == nil {
			continue
		}
		p = p.Now()
		d.index.recount(p, 0, -1)
		if p.listed && p.isNeedless() {
			d.unstore(tx, p)
		}
	}
}

// isNeedless reports whether a player is stored for no reason.
func (p *Player) isNeedless() bool { return p.isIdle() && !p.Account().isWorthStoring() }

// Delete forgets a player for good, and frees their name. Whatever still holds them shows Removed.
// Their bans and mutes stay, on each of their keys.
func (d *Directory) Delete(tx *store.Tx, p *Player) {
	p = p.Now()
	d.Codes.Cancel(p)
	d.Sanctions.spread(tx, p.Keys())

	d.mu.Lock()
	defer d.mu.Unlock()
	d.index.remove(p)
	p.account.Store(deletedAccount)
	tx.Delete(store.Players, p.id.StoreKey())
	tx.Scrub()
	d.announce(tx, p)
}

func (d *Directory) announce(tx *store.Tx, p *Player) {
	tx.Afterwards(func() { d.Changed(p) })
}

// Parts are how the store has the players and the sanctions.
func (d *Directory) Parts() []store.Part {
	expect := func(n int) { d.index = newIndex(n) }
	return []store.Part{
		{Bucket: store.Players, Expect: expect, Read: store.ReadJSON(d.readPlayer), Snapshot: d.snapshot},
		d.Sanctions.part(),
	}
}

func (d *Directory) readPlayer(key []byte, account Account) error {
	id := IDOfKey(key)
	if id == 0 || d.index.byID[id] != nil || account.Guest != (len(account.Logins) == 0) {
		return store.Damaged("the player %s makes no sense", id)
	}

	p := newPlayer(id, &account)
	d.index.put(p, &account, true)
	return nil
}

// Settle takes out of the store those whom nothing needs there, once every record has been read.
func (d *Directory) Settle(tx *store.Tx) {
	needless := d.list((*Player).isNeedless)
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, p := range needless {
		d.unstore(tx, p)
	}
}

func (d *Directory) snapshot() func(store.Writer) {
	type record struct {
		id      ID
		account *Account
	}
	stored := d.list(func(p *Player) bool { return p.stored })
	records := lists.Map(stored, func(p *Player) record { return record{id: p.id, account: p.Account()} })

	return func(w store.Writer) {
		slices.SortFunc(records, func(a, b record) int { return cmp.Compare(a.id, b.id) })
		for _, r := range records {
			w.Put(store.Players, r.id.StoreKey(), store.JSON(r.account))
		}
	}
}
