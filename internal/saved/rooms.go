package saved

import (
	"crypto/sha256"
	"strings"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
)

// Record is a Room that is ready to be stored.
type Record struct {
	Room
	digest [sha256.Size]byte // of its JSON
}

// Encode fills in the room's IDs, and makes a record of it. After that neither may be changed.
func (r *Room) Encode() Record {
	for _, who := range r.people() {
		if who.Player != nil && !who.Player.Deleted() {
			who.ID = who.Player.Now().ID()
		}
	}
	return Record{Room: *r, digest: sha256.Sum256(store.JSON(r))}
}

func (r Record) players() []*players.Player {
	return lists.Map(r.people(), func(who *Who) *players.Player { return who.Player })
}

// keyOf is the same for a room's name in any letter case.
func keyOf(code string) string { return strings.ToUpper(code) }

// Rooms has a record of each room that would go on after a restart. It is safe for concurrent use.
type Rooms struct {
	directory *players.Directory
	records   *store.Table[string, Record]
}

// NewRooms returns a set with no records.
func NewRooms(directory *players.Directory) *Rooms {
	return &Rooms{directory: directory, records: store.NewTable[string, Record](store.Rooms)}
}

// All returns every room, in the order of their codes. The caller must not change their slices.
func (rs *Rooms) All() []Room {
	all := rs.records.Values(func(Record) bool { return true })
	return lists.Map(all, func(record Record) Room { return record.Room })
}

// Has reports whether a record is stored just as it is.
func (rs *Rooms) Has(record Record) bool {
	return rs.records.Get(keyOf(record.Code)).digest == record.digest
}

// GoesOnWith reports whether an event is the latest of a room that has a record.
func (rs *Rooms) GoesOnWith(code string, event int) bool {
	return rs.records.Get(keyOf(code)).Event.Number == event
}

// Put stores a record, in place of any under its code.
func (rs *Rooms) Put(tx *store.Tx, record Record) {
	rs.directory.Keep(tx, record.players()...)
	rs.directory.Release(tx, rs.records.Get(keyOf(record.Code)).players()...)
	rs.records.Put(tx, keyOf(record.Code), record)
}

// Delete drops the record of a room that has closed, if it has one.
func (rs *Rooms) Delete(tx *store.Tx, code string) {
	rs.directory.Release(tx, rs.records.Get(keyOf(code)).players()...)
	rs.records.Delete(tx, keyOf(code))
}

// Part is how the store has the rooms.
func (rs *Rooms) Part() store.Part {
	return rs.records.Part(func(_ string, record *Record) error {
		record.digest = sha256.Sum256(store.JSON(record))
		for _, who := range record.people() {
			who.Player = rs.directory.WithID(who.ID)
		}
		rs.directory.Keep(nil, record.players()...)
		return nil
	})
}
