package lease

import (
	"encoding/json"
	"slices"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/store"
)

// record is a Lease as it is stored, under the report.Key of its room.
type record struct {
	Lease
	OwnerID players.ID `json:"owner"`
}

func recordOf(l Lease) record { return record{Lease: l, OwnerID: l.Owner.Now().ID()} }

func (r record) putIn(w store.Writer) {
	encoded, _ := json.Marshal(r) // It has nothing that JSON cannot hold.
	w.Put(store.Leases, report.Key(r.Room), encoded)
}

// write adds or replaces a lease. Every change counts as a use.
func (b *Book) write(tx *store.Tx, l Lease) {
	l.Used = time.Now().UTC() // That is the wall clock alone, as it will be after a restart.
	b.insert(tx, l)
	recordOf(l).putIn(tx)
}

// insert puts a lease in memory, and has its owner and its events kept.
func (b *Book) insert(tx *store.Tx, l Lease) {
	key := report.Key(l.Room)
	b.directory.Keep(tx, l.Owner)
	if old := b.byRoom[key]; old != nil {
		b.directory.Release(tx, old.Owner)
	}
	b.shelf.Hold(tx, l.Room, report.Hold{Until: l.Lapses(), SeasonFrom: l.SeasonFrom})

	b.mu.Lock()
	defer b.mu.Unlock()
	b.byRoom[key] = &l
}

func (b *Book) end(tx *store.Tx, l Lease) {
	key := report.Key(l.Room)
	b.directory.Release(tx, l.Owner)
	b.shelf.Free(tx, l.Room)
	tx.Delete(store.Leases, key)

	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.byRoom, key)
}

// Reader loads the store into a book that is not yet in use. It comes after the players, and before the events.
func (b *Book) Reader() store.Reader { return store.Reader{Bucket: store.Leases, Read: b.read} }

func (b *Book) read(key, value []byte) error {
	var r record
	if err := json.Unmarshal(value, &r); err != nil {
		return store.Damaged("%w", err)
	}
	if report.Key(r.Room) != string(key) {
		return store.Damaged("the kept room %.40q makes no sense", key)
	}
	r.Owner = b.directory.WithID(r.OwnerID)
	b.insert(nil, r.Lease)
	return nil
}

// Snapshot returns what writes the leases as they are during a change, at any time after it.
// It has those that have lapsed too, since they say how long their events last.
func (b *Book) Snapshot(*store.Tx) (write func(store.Writer)) {
	var records []record
	for _, l := range b.byRoom {
		records = append(records, recordOf(*l))
	}
	return func(w store.Writer) {
		slices.SortFunc(records, func(a, b record) int { return byName(a.Lease, b.Lease) })
		for _, r := range records {
			r.putIn(w)
		}
	}
}
