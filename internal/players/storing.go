package players

import (
	"play.example/warren/internal/lists"
	"play.example/warren/internal/store"
)

// Keep stores players until as many calls to Release have been made. Whatever stores an ID calls it. It passes over
// nil, and writes nothing for a player who is stored already, so tx may be nil while the store is being read.
func (d *Directory) Keep(tx *store.Tx, all ...*Player) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, p := range all {
		if p != nil {
			d.roll.addKeepers(tx, d.index.relist(p), 1)
		}
	}
}

// Release undoes one Keep.
func (d *Directory) Release(tx *store.Tx, all ...*Player) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, p := range all {
		if p != nil {
			d.roll.addKeepers(tx, p.Now(), -1)
		}
	}
}

// Settle takes out of the store those whom nothing needs there, once every record has been read.
func (d *Directory) Settle(tx *store.Tx) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, p := range lists.Where(d.index.all(), (*Player).isNeedless) {
		d.roll.unstore(tx, p)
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
	d.roll.erase(tx, p)
	p.account.Store(deletedAccount)
	tx.Scrub()
	d.announce(tx, p)
}

func (d *Directory) announce(tx *store.Tx, p *Player) {
	tx.Afterwards(func() { d.Changed(p) })
}

// Parts are how the store has the players and the sanctions.
func (d *Directory) Parts() []store.Part {
	expect := func(n int) { *d.index = *newIndex(n) }
	snapshot := func() func(store.Writer) {
		d.mu.Lock() // Visitors come and go without a store.Tx.
		defer d.mu.Unlock()
		return d.roll.snapshot()
	}
	return []store.Part{
		{Bucket: store.Players, Expect: expect, Read: store.ReadJSON(d.roll.read), Snapshot: snapshot},
		d.Sanctions.part(),
	}
}
