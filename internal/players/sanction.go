package players

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

// Penalty is what a Sanction does.
type Penalty string

// The penalties.
const (
	Ban  Penalty = "ban"
	Mute Penalty = "mute"
)

// Sanction is a penalty on a key or on addresses. This package only keeps it, and
// the server enforces it.
type Sanction struct {
	Penalty Penalty `json:"penalty"`
	Target  string  `json:"target"` // a fingerprint, or addresses in CIDR form
}

func (s Sanction) storeKey() string { return string(s.Penalty) + " " + s.Target }

// PutIn writes the sanction's record to a store or a backup.
func (s Sanction) PutIn(w store.Writer) {
	value, _ := json.Marshal(s) // Two strings always marshal.
	w.Put(store.Sanctions, s.storeKey(), value)
}

// SetSanction imposes or lifts a sanction.
func (d *Directory) SetSanction(sanction Sanction, on bool) error {
	d.store.Lock()
	defer d.store.Unlock()
	if on {
		sanction.PutIn(d.store)
	} else {
		d.store.Delete(store.Sanctions, sanction.storeKey())
	}
	err := d.store.Save()

	d.mu.Lock()
	defer d.mu.Unlock()
	if on {
		d.sanctions[sanction] = true
	} else {
		delete(d.sanctions, sanction)
	}
	return err
}

// isUnder reports whether one of an account's keys has a penalty. The caller holds a lock.
func (d *Directory) isUnder(penalty Penalty, account *Account) bool {
	return slices.ContainsFunc(account.Keys(), func(key keys.Fingerprint) bool {
		return d.sanctions[Sanction{Penalty: penalty, Target: string(key)}]
	})
}

func (d *Directory) isSanctioned(account *Account) bool {
	return d.isUnder(Ban, account) || d.isUnder(Mute, account)
}

// SpreadSanctions puts a ban or mute that is on one of an account's keys on all of them, so that it
// still covers them once the account is gone. The caller holds the store's lock, and then saves.
func (d *Directory) SpreadSanctions(account *Account) {
	d.mu.Lock()
	defer d.mu.Unlock()

	for _, penalty := range []Penalty{Ban, Mute} {
		if !d.isUnder(penalty, account) {
			continue
		}
		for _, key := range account.Keys() {
			sanction := Sanction{Penalty: penalty, Target: string(key)}
			sanction.PutIn(d.store)
			d.sanctions[sanction] = true
		}
	}
}

// Sanctions lists the sanctions in force, by penalty and then by target.
func (d *Directory) Sanctions() []Sanction {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return slices.SortedFunc(maps.Keys(d.sanctions), func(a, b Sanction) int {
		return cmp.Or(cmp.Compare(a.Penalty, b.Penalty), cmp.Compare(a.Target, b.Target))
	})
}

// SanctionReader loads the stored sanctions into a directory that is not yet in use.
func (d *Directory) SanctionReader() store.Reader {
	return store.Reader{Bucket: store.Sanctions, Read: d.readSanction}
}

func (d *Directory) readSanction(_, value []byte) error {
	var sanction Sanction
	if err := json.Unmarshal(value, &sanction); err != nil {
		return store.Damaged("%w", err)
	}
	d.sanctions[sanction] = true
	return nil
}
