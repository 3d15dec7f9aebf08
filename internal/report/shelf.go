package report

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/quota"
	"play.example/warren/internal/store"
)

const (
	// life is how long a room's results are kept after it has closed.
	life = 24 * time.Hour
	// DefaultBytes is how much the results of all rooms may take.
	DefaultBytes = 32 << 20
	// minBytes is the least that a report counts for, so the bound on bytes also bounds rooms.
	minBytes = 8 << 10
)

// Entry is a room's results, and the facts that decide how long they are kept. It is stored as JSON, under Key.
type Entry struct {
	Report Report       `json:"report"`
	Opener quota.Origin `json:"opener"` // whose share of the shelf it uses
	At     time.Time    `json:"at"`     // when the round ended, or the room closed
	Closed bool         `json:"closed"`
}

// Key is the same for a room's name in any letter case.
func Key(room string) string { return strings.ToUpper(room) }

// Encode returns the entry as it is stored.
func (e Entry) Encode() []byte {
	encoded, _ := json.Marshal(e) // It has nothing that JSON cannot hold.
	return encoded
}

// shelved is an Entry in memory. It stays encoded, so its size is known. It is never changed.
type shelved struct {
	encoded []byte
	players []*players.Player // of the rows, in their order
	opener  quota.Origin
	at      time.Time
	closed  bool
}

func (s *shelved) expired() bool { return s.closed && time.Since(s.at) > life }
func (s *shelved) size() int     { return max(len(s.encoded), minBytes) }

// Shelf keeps the latest results under each name of a room. It is safe for concurrent use.
type Shelf struct {
	store     *store.Store
	directory *players.Directory
	maxBytes  int

	// A writer has a store.Tx as well as mu, so either one is enough for reading.
	mu     sync.Mutex
	byRoom map[string]*shelved // by Key
}

// NewShelf returns an empty shelf. Beyond maxBytes, the address that holds the most gives up its oldest.
func NewShelf(st *store.Store, directory *players.Directory, maxBytes int) *Shelf {
	return &Shelf{store: st, directory: directory, maxBytes: maxBytes, byRoom: map[string]*shelved{}}
}

// Keep replaces the results under a room's name, unless those are newer. It may wait for the disk.
func (s *Shelf) Keep(e Entry) error {
	return s.store.Update(func(tx *store.Tx) error {
		if earlier := s.byRoom[Key(e.Report.Room)]; earlier == nil || !earlier.at.After(e.At) {
			s.put(tx, e)
			s.evict(tx)
		}
		return nil
	})
}

func (s *Shelf) put(tx *store.Tx, e Entry) {
	e.Report.Standings = slices.Clone(e.Report.Standings)
	kept := s.hold(tx, e)
	for i := range e.Report.Standings {
		row := &e.Report.Standings[i]
		row.ID = 0 // A row that came from Find has the ID of whoever was there, and they may have been removed since.
		if row.Player != nil && !row.Player.Deleted() {
			row.ID = row.Player.Now().ID()
		}
	}
	kept.encoded = e.Encode()

	key := Key(e.Report.Room)
	s.replace(tx, key, kept)
	tx.Put(store.Reports, key, kept.encoded)
}

// hold has the directory keep an entry's players. What it returns is not yet encoded.
func (s *Shelf) hold(tx *store.Tx, e Entry) *shelved {
	kept := &shelved{opener: e.Opener, at: e.At, closed: e.Closed}
	for _, row := range e.Report.Standings {
		kept.players = append(kept.players, row.Player)
		if row.Player != nil {
			s.directory.Keep(tx, row.Player)
		}
	}
	return kept
}

// replace lets go of what was under a key. With nil it leaves nothing there.
func (s *Shelf) replace(tx *store.Tx, key string, kept *shelved) {
	if old := s.byRoom[key]; old != nil {
		for _, p := range old.players {
			if p != nil {
				s.directory.Release(tx, p)
			}
		}
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	s.byRoom[key] = kept
	if kept == nil {
		delete(s.byRoom, key)
		tx.Delete(store.Reports, key)
	}
}

// Find returns the results under a room's name, in any letter case.
func (s *Shelf) Find(room string) (Report, bool) {
	s.mu.Lock()
	kept := s.byRoom[Key(room)]
	s.mu.Unlock()
	if kept == nil || kept.expired() {
		return Report{}, false
	}
	found := kept.entry().Report
	found.numberNamesakes()
	return found, true
}

// numberNamesakes tells apart rows that have come to have one name since their room closed.
func (r Report) numberNamesakes() {
	taken := map[players.Name]bool{}
	for i := range r.Standings {
		row := &r.Standings[i]
		if row.Player == nil || row.Player.Deleted() {
			continue
		}
		for n := 2; taken[row.Name().Folded()]; n++ {
			row.Number = row.Player.Number(n)
		}
		taken[row.Name().Folded()] = true
	}
}

func (s *shelved) entry() (e Entry) {
	_ = json.Unmarshal(s.encoded, &e) // It was encoded here, or has been decoded before.
	for i, p := range s.players {
		e.Report.Standings[i].Player = p
	}
	return e
}

// evict drops the reports that have expired, and brings the rest within their bound.
func (s *Shelf) evict(tx *store.Tx) {
	size := 0
	for key, kept := range s.byRoom {
		if kept.expired() {
			s.replace(tx, key, nil)
		} else {
			size += kept.size()
		}
	}

	for size > s.maxBytes {
		key := s.firstToGo()
		size -= s.byRoom[key].size()
		s.replace(tx, key, nil)
	}
}

// firstToGo returns the oldest report of the address that holds the most, so that
// an address which opens room after room pushes out its own.
func (s *Shelf) firstToGo() (key string) {
	held := map[quota.Origin]int{}
	most := 0
	for _, kept := range s.byRoom {
		held[kept.opener] += kept.size()
		most = max(most, held[kept.opener])
	}

	var oldest *shelved
	for candidate, kept := range s.byRoom {
		if held[kept.opener] == most && (oldest == nil || kept.at.Before(oldest.at)) {
			key = candidate
			oldest = kept
		}
	}
	return key
}

// Reader loads the store onto a shelf that is not yet in use, once the directory has its players.
func (s *Shelf) Reader() store.Reader { return store.Reader{Bucket: store.Reports, Read: s.read} }

func (s *Shelf) read(key, value []byte) error {
	var e Entry
	if err := json.Unmarshal(value, &e); err != nil {
		return store.Damaged("%w", err)
	}
	for i := range e.Report.Standings {
		if row := &e.Report.Standings[i]; row.Bot == "" {
			row.Player = s.directory.WithID(row.ID)
		}
	}

	kept := s.hold(nil, e)
	kept.encoded = bytes.Clone(value)
	s.byRoom[string(key)] = kept
	return nil
}

// Settle closes the rooms that were open when the server stopped. Their day begins now.
func (s *Shelf) Settle(tx *store.Tx) {
	for _, kept := range s.byRoom {
		if !kept.closed {
			e := kept.entry()
			e.Report.Over = true
			e.Closed = true
			e.At = time.Now()
			s.put(tx, e)
		}
	}
	s.evict(tx)
}

// Snapshot returns what writes the reports as they are during a change, at any time after it.
func (s *Shelf) Snapshot(*store.Tx) (write func(store.Writer)) {
	all := maps.Clone(s.byRoom)
	return func(w store.Writer) {
		for _, key := range slices.Sorted(maps.Keys(all)) {
			if !all[key].expired() {
				w.Put(store.Reports, key, all[key].encoded)
			}
		}
	}
}
