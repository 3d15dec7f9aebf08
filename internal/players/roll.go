package players

import (
	"cmp"
	"slices"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/store"
)

// roll decides which of an index's players are in the store. Its owner guards it.
type roll struct {
	index *index
	// maxIdle limits the stored players whom no result or report needs, unless it is 0.
	maxIdle int
}

// save gives a player a new account, and stores it.
func (r roll) save(tx *store.Tx, p *Player, account *Account) {
	r.index.put(p, account, true)
	tx.Put(store.Players, p.id.StoreKey(), store.JSON(account))
}

// revise is save for a change that is no reason by itself to store a player.
func (r roll) revise(tx *store.Tx, p *Player, account *Account) {
	if p.stored {
		r.save(tx, p, account)
	} else {
		r.index.put(p, account, false)
	}
}

// admit is save for a player with a key, within the bounds. If need be it forgets a spare player.
func (r roll) admit(tx *store.Tx, p *Player, account *Account) error {
	sharingKey := r.index.byKey[account.Logins[0].Key]
	holdsName := func(p *Player) bool { return p.Account().HoldsName }
	spare := firstOf(&r.index.leavers.spare)
	switch {
	case account.HoldsName && !holdsName(p) && lists.Count(sharingKey, holdsName) >= limits.PlayersPerKey:
		return ErrTooManyNames // A report may have stored them already.
	case p.stored:
	case len(sharingKey) >= limits.PlayersPerKey:
		return ErrTooManyNames
	case r.maxIdle == 0 || r.index.leavers.idle < r.maxIdle:
	case spare == nil:
		return ErrFull
	default:
		r.unstore(tx, spare)
		r.index.remove(spare)
	}
	r.save(tx, p, account)
	return nil
}

// unstore takes a player out of the store, and frees their name.
func (r roll) unstore(tx *store.Tx, p *Player) {
	account := p.Account().edited()
	account.HoldsName = false
	r.index.put(p, account, false)
	tx.Delete(store.Players, p.id.StoreKey())
}

// addKeepers stores a player who is needed, and takes one out of the store who is there for no reason.
func (r roll) addKeepers(tx *store.Tx, p *Player, change int) {
	r.index.recount(p, 0, change)
	switch {
	case !p.listed:
	case p.keepers > 0 && !p.stored:
		r.save(tx, p, p.Account())
	case p.isNeedless():
		r.unstore(tx, p)
	}
}

// isNeedless reports whether a player is stored for no reason.
func (p *Player) isNeedless() bool { return p.isIdle() && !p.Account().isWorthStoring() }

// erase leaves no trace of a player's ID in the index or the store.
func (r roll) erase(tx *store.Tx, p *Player) {
	r.index.remove(p)
	tx.Delete(store.Players, p.id.StoreKey())
}

func (r roll) read(key []byte, account Account) error {
	id := IDOfKey(key)
	if id == 0 || r.index.byID[id] != nil || account.Guest != (len(account.Logins) == 0) {
		return store.Damaged("the player %s makes no sense", id)
	}
	r.index.put(newPlayer(id, &account), &account, true)
	return nil
}

func (r roll) snapshot() func(store.Writer) {
	type record struct {
		id      ID
		account *Account
	}
	stored := slices.DeleteFunc(r.index.all(), func(p *Player) bool { return !p.stored })
	records := lists.Map(stored, func(p *Player) record { return record{id: p.id, account: p.Account()} })

	return func(w store.Writer) {
		slices.SortFunc(records, func(a, b record) int { return cmp.Compare(a.id, b.id) })
		for _, r := range records {
			w.Put(store.Players, r.id.StoreKey(), store.JSON(r.account))
		}
	}
}
