package lease

import (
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

// write adds or replaces a lease. Every change counts as a use.
func (b *Book) write(tx *store.Tx, l Lease) {
	l.Used = time.Now().UTC() // That is the wall clock alone, as it will be after a restart.
	b.insert(tx, l)
	tx.Put(store.Leases, report.Key(l.Room), store.JSON(recordOf(l)))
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
func (b *Book) Reader() store.Reader { return store.ReadJSON(store.Leases, b.read) }

func (b *Book) read(key []byte, r record) error {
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
	records := map[string]record{}
	for key, l := range b.byRoom {
		records[key] = recordOf(*l)
	}
	return func(w store.Writer) { store.PutAll(w, store.Leases, records) }
}
