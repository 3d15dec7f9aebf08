package report

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"sync"
	"time"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
)

// Shelf has the events of every room. It is safe for concurrent use, and a reader never waits for the disk.
type Shelf struct {
	directory *players.Directory
	maxBytes  int

	// Only a holder of a store.Tx uses these.
	bytes   int
	trimmed time.Time

	// A writer has a store.Tx as well as mu, so either one is enough for reading.
	mu    sync.Mutex
	rooms map[string]history // by Key
}

// history is what the shelf has of one room. Its slice is replaced and never changed, so a copy needs no lock.
type history struct {
	events    []*shelved // by number, with those that have expired and are not yet dropped
	retention Retention
}

// Retention is what a kept room asks of the shelf.
type Retention struct {
	// Until is when the room will stop being kept. The Life of its events begins no earlier.
	Until time.Time
	// SeasonFrom is its season's first event. No lower number is used again, even if events have been pushed out.
	SeasonFrom int
}

func (h history) hasExpired(event *shelved) bool {
	return time.Since(event.since) > Life && time.Since(h.retention.Until) > Life
}

func (h history) live() []*shelved { return slices.DeleteFunc(slices.Clone(h.events), h.hasExpired) }

func (h history) latest() int {
	latest := max(h.retention.SeasonFrom-1, 0)
	for _, event := range slices.Backward(h.events) {
		if !h.hasExpired(event) {
			return max(latest, event.number)
		}
	}
	return latest
}

// search returns where an event is, or would go.
func search(events []*shelved, number int) (at int, found bool) {
	return slices.BinarySearchFunc(events, number, func(e *shelved, n int) int { return cmp.Compare(e.number, n) })
}

// NewShelf returns an empty shelf, whose events may take maxBytes.
func NewShelf(directory *players.Directory, maxBytes int) *Shelf {
	return &Shelf{directory: directory, maxBytes: maxBytes, rooms: map[string]history{}}
}

func (s *Shelf) history(room string) history {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.rooms[Key(room)]
}

func (s *Shelf) setHistory(room string, h history) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rooms[Key(room)] = h
	if len(h.events) == 0 && h.retention.Until.IsZero() {
		delete(s.rooms, Key(room))
	}
}

// Find returns an event of the room with a name, in any letter case. Event 0 is the latest.
func (s *Shelf) Find(room string, event int) (Report, bool) {
	h := s.history(room)
	events := h.live()
	at, ok := search(events, event)
	if event == 0 {
		at = len(events) - 1
		ok = at >= 0
	}
	if !ok {
		return Report{}, false
	}

	found := events[at].entry().Report
	found.Events = h.latest()
	for _, rows := range found.groups() {
		numberNamesakes(rows)
	}
	return found, true
}

// Latest returns the number of a room's latest event, or 0 if it has none.
func (s *Shelf) Latest(room string) int { return s.history(room).latest() }

// Numbers returns the events of a room that can be found, in order.
func (s *Shelf) Numbers(room string) []int {
	return lists.Map(s.history(room).live(), func(event *shelved) int { return event.number })
}

// Put adds an event, or updates the one with its room and number. A report with no number is no event, and is left out.
func (s *Shelf) Put(tx *store.Tx, e Entry) {
	if e.Report.Event < 1 {
		return
	}
	events := s.history(e.Report.Room).live()
	if at, found := search(events, e.Report.Event); found && !events[at].began.Equal(e.At) {
		e.Began = events[at].began
	}
	s.write(tx, e)
	s.trimRoom(tx, e.Report.Room)
	if s.bytes > s.maxBytes || time.Since(s.trimmed) > trimEvery {
		s.trim(tx)
	}
}

func (s *Shelf) write(tx *store.Tx, e Entry) {
	e.Report = e.Report.withOwnRows()
	for _, row := range e.Report.rows() {
		row.ID = 0 // A row that came from Find has the ID of whoever was there, and they may have been removed since.
		if row.hasPlayer() {
			s.directory.Keep(tx, row.Player) // This comes first, since it may lead them to another ID.
			row.ID = row.Player.Now().ID()
		}
	}

	event := shelve(e, store.JSON(e))
	s.insert(tx, event)
	tx.Put(store.Reports, event.key, event.encoded)
}

// insert puts an event in memory, in place of any with its number. The directory must be keeping its players.
func (s *Shelf) insert(tx *store.Tx, event *shelved) {
	h := s.history(event.room)
	at, found := search(h.events, event.number)
	after := at
	if found {
		s.release(tx, h.events[at])
		after++
	}
	h.events = slices.Concat(h.events[:at], []*shelved{event}, h.events[after:])
	s.bytes += event.size()
	s.setHistory(event.room, h)
}

func (s *Shelf) drop(tx *store.Tx, event *shelved) {
	h := s.history(event.room)
	at, _ := search(h.events, event.number)
	h.events = slices.Concat(h.events[:at], h.events[at+1:])
	s.setHistory(event.room, h)
	s.release(tx, event)
	tx.Delete(store.Reports, event.key)
}

// release gives back an event's bytes and players.
func (s *Shelf) release(tx *store.Tx, event *shelved) {
	s.bytes -= event.size()
	s.directory.Release(tx, event.players...)
}

// Retain makes a room's events last while it is kept. A retention is not stored: whoever knows of it says so
// at each start, before the events are read, and tx may be nil then.
func (s *Shelf) Retain(tx *store.Tx, room string, retention Retention) {
	s.trimRoom(tx, room) // What has expired must not come back.
	s.setHistory(room, history{events: s.history(room).events, retention: retention})
}

// Free ends a room's Retention. Its events get their Life from now, or from when the retention ran out if it has.
func (s *Shelf) Free(tx *store.Tx, room string) {
	h := s.history(room)
	freed := time.Now()
	if h.retention.Until.Before(freed) {
		freed = h.retention.Until
	}
	for _, event := range h.live() {
		e := event.entry()
		e.Freed = freed
		s.write(tx, e)
	}
	s.Retain(tx, room, Retention{})
}

// Part is how the store has the events.
func (s *Shelf) Part() store.Part {
	return store.Part{Bucket: store.Reports, Read: s.read, Snapshot: s.snapshot}
}

func (s *Shelf) read(key, value []byte) error {
	var e Entry
	if err := json.Unmarshal(value, &e); err != nil {
		return store.Damaged("%w", err)
	}
	if e.Report.Event < 1 || e.StoreKey() != string(key) {
		return store.Damaged("the event %.40q makes no sense", key)
	}

	for _, row := range e.Report.rows() {
		if row.Bot == "" {
			row.Player = s.directory.WithID(row.ID)
			s.directory.Keep(nil, row.Player)
		}
	}
	s.insert(nil, shelve(e, bytes.Clone(value)))
	return nil
}

// Settle ends the events that were under way when the server stopped, but for those that a room goes on with.
func (s *Shelf) Settle(tx *store.Tx, goesOn func(room string, event int) bool) {
	for _, event := range s.all() {
		if event.over {
			continue
		}
		if e := event.entry(); !goesOn(e.Report.Room, e.Report.Event) {
			e.Report.Over = true
			s.write(tx, e)
		}
	}
	s.trim(tx)
}

// all returns the events that have not expired. The caller has a store.Tx.
func (s *Shelf) all() []*shelved {
	var all []*shelved
	for _, h := range s.rooms {
		all = append(all, h.live()...)
	}
	return all
}

func (s *Shelf) snapshot() func(store.Writer) {
	all := s.all()
	return func(w store.Writer) {
		slices.SortFunc(all, func(a, b *shelved) int { return cmp.Compare(a.key, b.key) })
		for _, event := range all {
			w.Put(store.Reports, event.key, event.encoded)
		}
	}
}
