package lease

import (
	"fmt"
	"strings"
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
	// leases has those that have lapsed and are not yet ended, since they say how long their events last.
	leases *store.Table[string, Lease]
}

// NewBook returns a book with no leases.
func NewBook(st *store.Store, directory *players.Directory, shelf *report.Shelf) *Book {
	return &Book{store: st, directory: directory, shelf: shelf, leases: store.NewTable[string, Lease](store.Leases)}
}

// Find returns the lease on a room's name, in any letter case.
func (b *Book) Find(room string) (Lease, bool) {
	if l, ok := b.leases.Find(report.Key(room)); ok && !l.hasLapsed() {
		return l, true
	}
	return Lease{}, false
}

// Of returns a person's leases, in the order of their names.
func (b *Book) Of(p *players.Player) []Lease {
	return b.leases.Values(func(l Lease) bool { return l.IsOwnedBy(p) && !l.hasLapsed() })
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
	case len(b.leases.Where(func(l Lease) bool { return l.From == from })) >= PerAddress:
		return ErrAddressFull
	case b.leases.Len() >= Total:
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

// SetRemoved says whom the hosts of a kept room have removed. That is no use of the room.
func (b *Book) SetRemoved(room string, owner *players.Player, removed []*players.Player) error {
	return b.asOwner(room, owner, func(tx *store.Tx, l Lease) error {
		l.Removed = lists.Map(removed, (*players.Player).ID)
		b.leases.Put(tx, report.Key(room), l)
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
	for _, l := range b.leases.Values(func(l Lease) bool { return l.hasLapsed() || l.Owner.Deleted() }) {
		b.end(tx, l)
	}
}

// write adds or replaces a lease, which counts as a use.
func (b *Book) write(tx *store.Tx, l Lease) {
	key := report.Key(l.Room)
	l.Used = time.Now().UTC() // That is the wall clock alone, as it will be after a restart.
	b.hold(tx, l)
	b.directory.Release(tx, b.leases.Get(key).Owner)
	l.OwnerID = l.Owner.Now().ID()
	b.leases.Put(tx, key, l)
}

// hold has a lease's owner and its events kept.
func (b *Book) hold(tx *store.Tx, l Lease) {
	b.directory.Keep(tx, l.Owner)
	b.shelf.Retain(tx, l.Room, report.Retention{Until: l.Lapses(), SeasonFrom: l.SeasonFrom})
}

func (b *Book) end(tx *store.Tx, l Lease) {
	b.directory.Release(tx, l.Owner)
	b.shelf.Free(tx, l.Room)
	b.leases.Delete(tx, report.Key(l.Room))
}

// Part is how the store has the leases.
func (b *Book) Part() store.Part {
	return b.leases.Part(func(key string, l *Lease) error {
		if report.Key(l.Room) != key {
			return store.Damaged("the kept room %.40q makes no sense", key)
		}
		l.Owner = b.directory.WithID(l.OwnerID)
		b.hold(nil, *l)
		return nil
	})
}
