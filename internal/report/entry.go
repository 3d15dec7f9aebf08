package report

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
)

// minBytes is the least that an event counts for, so the bound on bytes also bounds their number.
const minBytes = 2 << 10

// Entry is an event, and the facts that decide how long it lasts. It is stored as JSON, under StoreKey.
type Entry struct {
	Report Report        `json:"report"`
	Opener limits.Origin `json:"opener"` // whose share of the shelf it uses
	At     time.Time     `json:"at"`     // when it last changed
	// Began is when it was first stored, unless that is At. The shelf sets it.
	Began time.Time `json:"began,omitzero"`
	// Freed is when its room stopped being kept, if it has. The shelf sets it.
	Freed time.Time `json:"freed,omitzero"`
}

// Key is the same for a room's name in any letter case.
func Key(room string) string { return strings.ToUpper(room) }

// StoreKey is the room's Key, a slash, and the event's number.
func (e Entry) StoreKey() string {
	return Key(e.Report.Room) + "/" + store.NumberKey(uint64(e.Report.Event))
}

// shelved is an Entry in memory. It stays encoded, so its size is known. It is never changed.
type shelved struct {
	encoded []byte
	players []*players.Player // of Report.rows, in their order

	// These are what is needed without decoding it.
	key    string // in the store
	room   string // its Key
	number int
	opener limits.Origin
	began  time.Time
	since  time.Time // when its Life began
	over   bool
	scores []score // of the standings; none if it is no part of a season
}

func shelve(e Entry, encoded []byte) *shelved {
	event := &shelved{
		encoded: encoded,
		players: lists.Map(e.Report.rows(), func(row *Row) *players.Player { return row.Player }),
		key:     e.StoreKey(),
		room:    Key(e.Report.Room),
		number:  e.Report.Event,
		opener:  e.Opener,
		began:   cmp.Or(e.Began, e.At),
		since:   e.At,
		over:    e.Report.Over,
		scores:  e.Report.scores(),
	}
	if e.Freed.After(e.At) {
		event.since = e.Freed
	}
	return event
}

func (s *shelved) size() int { return max(len(s.encoded), minBytes) }

func (s *shelved) entry() (e Entry) {
	_ = json.Unmarshal(s.encoded, &e) // It was encoded here, or has been decoded before.
	for i, row := range e.Report.rows() {
		row.Player = s.players[i]
	}
	return e
}
