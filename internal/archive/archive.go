// Package archive opens all that a server keeps: players and their results, and rooms with their events and owners.
// It also makes the changes that span those: a link, an unlink, a claim, a deletion, and the saving of a room.
//
// Invariant: each of those changes is one transaction.
package archive

import (
	"cmp"
	"io"
	"slices"
	"sync"

	"charm.land/log/v2"

	"play.example/warren/internal/lease"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/rivalry"
	"play.example/warren/internal/saved"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/store"
	"play.example/warren/internal/upgrade"
)

// Config is what Open needs.
type Config struct {
	Scores scores.Config
	// Store has the data directory, which is needed for a backup even without Persist.
	Store   store.Config
	Persist bool
	// ReportBytes limits the results of rooms. If it is 0, the limit is limits.ReportBytes.
	ReportBytes int
}

// Archive is all that a server keeps. It is safe for concurrent use.
type Archive struct {
	Players *players.Directory
	Scores  *scores.Scores
	Reports *report.Shelf
	Leases  *lease.Book
	Rooms   *saved.Rooms
	News    *rivalry.News
	Rivals  *rivalry.Rivals

	store *store.Store
	// backingUp lets memory hold one snapshot at a time.
	backingUp sync.Mutex
}

// Open returns an empty archive, or with Persist the stored one.
func Open(c Config) (*Archive, error) {
	a := newArchive(c)
	a.store.RemoveDrafts()
	if !c.Persist {
		return a, nil
	}
	if err := a.store.Open(a.loader(c.Store.Log)); err != nil {
		return nil, err
	}

	// If the disk is full, the store logs that and tries again.
	a.store.Do(func(tx *store.Tx) {
		a.Scores.Settle(tx)
		a.Leases.Settle(tx)
		a.Reports.Settle(tx, a.Rooms.GoesOnWith)
		a.Players.Settle(tx)
	})
	return a, nil
}

func newArchive(c Config) *Archive {
	st := store.New(c.Store)
	directory := players.NewDirectory(st, c.Scores.Bounds.Players)
	shelf := report.NewShelf(directory, cmp.Or(c.ReportBytes, limits.ReportBytes))
	results := scores.New(st, directory, c.Scores)
	rivals := rivalry.NewRivals(directory.Sanctions)
	news := rivalry.NewNews(st, results, rivals)
	results.SetFollower(rivalry.Follower{News: news, Rivals: rivals})

	return &Archive{
		Players: directory,
		Scores:  results,
		Reports: shelf,
		Leases:  lease.NewBook(st, directory, shelf),
		Rooms:   saved.NewRooms(directory),
		News:    news,
		Rivals:  rivals,
		store:   st,
	}
}

// parts puts the players before everything that holds their IDs, and the leases before the events that they hold.
func (a *Archive) parts() []store.Part {
	rivalries := []store.Part{a.News.Part(a.Players), a.Rivals.Part(a.Players)}
	rooms := []store.Part{a.Leases.Part(), a.Reports.Part(), a.Rooms.Part()}
	return slices.Concat(a.Players.Parts(), a.Scores.Parts(), rivalries, rooms)
}

func (a *Archive) loader(logger *log.Logger) store.Loader {
	return store.Loader{Parts: a.parts(), Upgrade: upgrade.For(a.Scores.Games, logger)}
}

// Close writes what is still waiting and releases the store.
func (a *Archive) Close() error { return a.store.Close() }

// Backup writes a store that holds everything as of one moment. It works from
// memory, so it needs no Persist and has nothing that was deleted. Results go on while it is made.
func (a *Archive) Backup(w io.Writer) error { return a.store.Backup(w, a.writeSnapshot) }

// BackupTo is Backup into a new file, which gets its name only once it is whole and checked.
func (a *Archive) BackupTo(path string) error { return store.BackupTo(path, a.writeSnapshot) }

// Runs counts the runs that are kept.
func (a *Archive) Runs() int {
	_, runs := a.Scores.Size()
	return runs
}

func (a *Archive) writeSnapshot(backup store.Writer) error {
	a.backingUp.Lock()
	defer a.backingUp.Unlock()

	var writers []func(store.Writer)
	a.store.Do(func(*store.Tx) {
		for _, part := range a.parts() {
			if part.Snapshot != nil {
				writers = append(writers, part.Snapshot())
			}
		}
	})
	for _, write := range writers {
		write(backup)
	}
	return nil
}

// Restore makes a backup the store in c's directory, if a server with c's games can load it. It
// returns the path under which the earlier store is kept, or "" if there was none.
func Restore(c Config, backup io.Reader) (keptOld string, err error) {
	return store.Restore(c.Store.Dir, backup, newArchive(c).loader(c.Store.Log))
}
