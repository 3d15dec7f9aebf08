package lease

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/saved"
	"play.example/warren/internal/store"
)

// Book has the leases. It is safe for concurrent use. A change returns store.ErrUnsaved if it holds in
// memory, and still waits for the disk.
type Book struct {
	store     *store.Store
	directory *players.Directory
	shelf     *report.Shelf

	// A writer has a store.Tx as well as mu, so either one is enough for reading.
	mu     sync.RWMutex
	byRoom map[string]*Lease // by report.Key, with those that have lapsed and are not yet ended; never changed
}

// NewBook returns a book with no leases.
func NewBook(st *store.Store, directory *players.Directory, shelf *report.Shelf) *Book {
	return &Book{store: st, directory: directory, shelf: shelf, byRoom: map[string]*Lease{}}
}

// Find returns the lease on a room's name, in any letter case.
func (b *Book) Find(room string) (Lease, bool) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	l := b.byRoom[report.Key(room)]
	if l == nil || l.hasLapsed(time.Now()) {
		return Lease{}, false
	}
	return *l, true
}

// Of returns a person's leases, in the order of their names.
func (b *Book) Of(p *players.Player) []Lease {
	now := time.Now()
	theirs := b.list(func(l *Lease) bool { return l.IsOwnedBy(p) && !l.hasLapsed(now) })
	slices.SortFunc(theirs, byName)
	return theirs
}

func byName(a, b Lease) int { return cmp.Compare(report.Key(a.Room), report.Key(b.Room)) }

func (b *Book) list(isWanted func(*Lease) bool) []Lease {
	b.mu.RLock()
	defer b.mu.RUnlock()
	var found []Lease
	for _, l := range b.byRoom {
		if isWanted(l) {
			found = append(found, *l)
		}
	}
	return found
}

// Take keeps a room for a player, with a season that starts at firstEvent.
// If it is theirs already, that counts as a Use, and its season goes on.
func (b *Book) Take(
	room string, owner *players.Player, from limits.Origin, options saved.Options, firstEvent int,
) error {
	return b.store.Update(func(tx *store.Tx) error {
		b.Settle(tx)
		l, isKept := b.Find(room)
		if isKept && l.IsOwnedBy(owner) {
			b.Use(tx, room, options)
			return nil
		}
		if isKept {
			return ErrTaken
		}

		if err := b.checkBounds(owner, from); err != nil {
			return err
		}
		b.write(tx, Lease{Room: room, Owner: owner, Options: options, SeasonFrom: max(firstEvent, 1), From: from})
		return nil
	})
}

// checkBounds returns why a player cannot take one more room, or nil.
func (b *Book) checkBounds(owner *players.Player, from limits.Origin) error {
	theirs := lists.Map(b.Of(owner), func(l Lease) string { return l.Room })

	switch {
	case owner.Deleted():
		return players.ErrDeleted
	case owner.Guest():
		return ErrGuest
	case len(theirs) >= PerPerson:
		return fmt.Errorf("%w: first join one of yours and give it up (%s)", ErrTooMany, strings.Join(theirs, ", "))
	case len(b.list(func(l *Lease) bool { return l.From == from })) >= PerAddress:
		return ErrAddressFull
	case len(b.byRoom) >= Total:
		return ErrFull
	}
	return nil
}

// Use notes that a room is in use, with these options. It does nothing for a room that is not kept.
func (b *Book) Use(tx *store.Tx, room string, options saved.Options) {
	if l, ok := b.Find(room); ok {
		l.Options = options
		b.write(tx, l)
	}
}

// GiveUp frees a room's name. Its events then last as long as those of any room.
func (b *Book) GiveUp(room string, by *players.Player) error {
	return b.asOwner(room, by, func(tx *store.Tx, l Lease) error {
		b.end(tx, l)
		return nil
	})
}

// HandOn gives a room to another player, with its options and its season.
func (b *Book) HandOn(room string, by, to *players.Player) error {
	return b.asOwner(room, by, func(tx *store.Tx, l Lease) error {
		switch {
		case to == nil || to.Guest():
			return ErrToGuest
		case to.Deleted():
			return players.ErrDeleted
		case !l.IsOwnedBy(to) && len(b.Of(to)) >= PerPerson:
			return ErrTheirLimit
		}
		l.Owner = to
		b.write(tx, l)
		return nil
	})
}

// NewSeason starts a season at firstEvent, and erases nothing. A season that has had no event yet just goes on.
func (b *Book) NewSeason(room string, by *players.Player, firstEvent int) error {
	return b.asOwner(room, by, func(tx *store.Tx, l Lease) error {
		l.SeasonFrom = max(l.SeasonFrom, firstEvent)
		b.write(tx, l)
		return nil
	})
}

// SetRemoved says whom the hosts of a kept room have removed.
func (b *Book) SetRemoved(room string, owner *players.Player, removed []*players.Player) error {
	return b.asOwner(room, owner, func(tx *store.Tx, l Lease) error {
		l.Removed = lists.Map(removed, (*players.Player).ID)
		b.write(tx, l)
		return nil
	})
}

// asOwner is store.Update, for a change that only a room's owner may make.
func (b *Book) asOwner(room string, by *players.Player, change func(*store.Tx, Lease) error) error {
	return b.store.Update(func(tx *store.Tx) error {
		l, ok := b.Find(room)
		if !ok {
			return ErrNotKept
		}
		if !l.IsOwnedBy(by) {
			return ErrNotOwner
		}
		return change(tx, l)
	})
}

// Settle ends the leases that have lapsed, and those whose owners have been deleted.
func (b *Book) Settle(tx *store.Tx) {
	now := time.Now()
	for _, l := range b.list(func(l *Lease) bool { return l.hasLapsed(now) || l.Owner.Deleted() }) {
		b.end(tx, l)
	}
}
