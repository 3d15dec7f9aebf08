package saved

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
)

// Record is a Room that is ready to be stored. It is never changed.
type Record struct {
	key     string
	event   int
	encoded []byte
	players []*players.Player // in the order of Room.people
}

// Encode makes a record of the room, and fills in its IDs.
func (r *Room) Encode() Record {
	record := Record{key: keyOf(r.Code), event: r.Event.Number}
	for _, who := range r.people() {
		record.players = append(record.players, who.Player)
		if who.Player != nil && !who.Player.Deleted() {
			who.ID = who.Player.Now().ID()
		}
	}
	record.encoded = store.JSON(r)
	return record
}

func (r Record) decode() (room Room) {
	_ = json.Unmarshal(r.encoded, &room) // It was encoded here, or has been decoded before.
	for i, who := range room.people() {
		who.Player = r.players[i]
	}
	return room
}

// keyOf is the same for a room's name in any letter case.
func keyOf(code string) string { return strings.ToUpper(code) }

// Rooms has a record of each room that would go on after a restart. It is safe for concurrent use.
type Rooms struct {
	directory *players.Directory

	// A writer has a store.Tx as well as mu, so either one is enough for reading.
	mu    sync.Mutex
	byKey map[string]Record
}

// NewRooms returns a set with no records.
func NewRooms(directory *players.Directory) *Rooms {
	return &Rooms{directory: directory, byKey: map[string]Record{}}
}

// All returns every room, in the order of their codes.
func (rs *Rooms) All() []Room {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	return lists.Map(slices.Sorted(maps.Keys(rs.byKey)), func(key string) Room { return rs.byKey[key].decode() })
}

// Has reports whether a record is stored just as it is.
func (rs *Rooms) Has(record Record) bool {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	return bytes.Equal(rs.byKey[record.key].encoded, record.encoded)
}

// GoesOnWith reports whether an event is the latest of a room that has a record.
func (rs *Rooms) GoesOnWith(code string, event int) bool {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	return rs.byKey[keyOf(code)].event == event
}

// Put stores a record, in place of any under its code.
func (rs *Rooms) Put(tx *store.Tx, record Record) {
	rs.hold(tx, record)
	tx.Put(store.Rooms, record.key, record.encoded)
}

func (rs *Rooms) hold(tx *store.Tx, record Record) {
	rs.directory.Keep(tx, record.players...)
	rs.directory.Release(tx, rs.byKey[record.key].players...)

	rs.mu.Lock()
	defer rs.mu.Unlock()
	rs.byKey[record.key] = record
}

// Delete drops the record of a room that has closed, if it has one.
func (rs *Rooms) Delete(tx *store.Tx, code string) {
	key := keyOf(code)
	if _, isStored := rs.byKey[key]; !isStored {
		return
	}
	rs.directory.Release(tx, rs.byKey[key].players...)
	tx.Delete(store.Rooms, key)

	rs.mu.Lock()
	defer rs.mu.Unlock()
	delete(rs.byKey, key)
}

// Reader loads the store into a set that is not yet in use, once the directory has its players.
func (rs *Rooms) Reader() store.Reader { return store.Reader{Bucket: store.Rooms, Read: rs.read} }

func (rs *Rooms) read(key, value []byte) error {
	var room Room
	if err := json.Unmarshal(value, &room); err != nil {
		return store.Damaged("%w", err)
	}

	record := Record{key: string(key), event: room.Event.Number, encoded: bytes.Clone(value)}
	for _, who := range room.people() {
		record.players = append(record.players, rs.directory.WithID(who.ID))
	}
	rs.hold(nil, record)
	return nil
}

// Snapshot returns what writes the records as they are during a change, at any time after it.
func (rs *Rooms) Snapshot(*store.Tx) (write func(store.Writer)) {
	all := maps.Clone(rs.byKey)
	return func(w store.Writer) {
		for _, key := range slices.Sorted(maps.Keys(all)) {
			w.Put(store.Rooms, key, all[key].encoded)
		}
	}
}
