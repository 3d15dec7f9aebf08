package report

import (
	"cmp"
	"slices"
	"time"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/store"
)

const (
	// Life is how long an event lasts after it last changed, or after its room stopped being kept.
	Life = 30 * 24 * time.Hour
	// MaxEvents is how many events of one room the shelf has. The oldest go first.
	MaxEvents = 500

	// trimEvery is how often a shelf that is in use, and not full, is rid of what has expired.
	trimEvery = time.Hour
)

// trimRoom drops the events of one room that have expired, or are beyond MaxEvents.
func (s *Shelf) trimRoom(tx *store.Tx, room string) {
	h := s.history(room)
	for i, event := range h.events {
		if h.hasExpired(event) || i < len(h.events)-MaxEvents {
			s.drop(tx, event)
		}
	}
}

// trim drops what has expired, and brings the rest within the bound on bytes.
func (s *Shelf) trim(tx *store.Tx) {
	s.trimmed = time.Now()
	for room := range s.rooms {
		s.trimRoom(tx, room)
	}
	if s.bytes <= s.maxBytes {
		return
	}

	var ofKept, others []*shelved
	for _, h := range s.rooms {
		if time.Now().Before(h.retention.Until) {
			ofKept = append(ofKept, h.events...)
		} else {
			others = append(others, h.events...)
		}
	}

	// Kept rooms choose first, but cannot take it all: every room must be able to show the event it has just had.
	// A sixteenth is left empty, so that a full shelf is not sorted again for each event that comes.
	taken := s.shrink(tx, ofKept, s.maxBytes/4*3)
	s.shrink(tx, others, s.maxBytes/16*15-taken)
}

// shrink drops events until they fit in limit, and returns what the rest take. Each time it drops the oldest
// of the address that holds the most, so an address that opens room after room pushes out its own.
func (s *Shelf) shrink(tx *store.Tx, events []*shelved, limit int) (size int) {
	slices.SortFunc(events, func(a, b *shelved) int {
		return cmp.Or(a.since.Compare(b.since), cmp.Compare(a.key, b.key))
	})

	// heldWith is what an event's address holds once all its older events have gone.
	heldWith := make(map[*shelved]int, len(events))
	held := map[limits.Origin]int{}
	for _, event := range slices.Backward(events) {
		held[event.opener] += event.size()
		heldWith[event] = held[event.opener]
		size += event.size()
	}
	slices.SortStableFunc(events, func(a, b *shelved) int { return cmp.Compare(heldWith[b], heldWith[a]) })

	for _, event := range events {
		if size <= limit {
			break
		}
		size -= event.size()
		s.drop(tx, event)
	}
	return size
}
