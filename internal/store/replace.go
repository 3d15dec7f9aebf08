package store

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"
)

// A store that is replaced stays beside the new one, under the same name with one of these and more on its end.
const (
	upgradedSuffix = ".format-"
	restoredSuffix = ".before-"
)

// copyLife is how long such a copy is kept.
const copyLife = 30 * 24 * time.Hour

// installUpgrade puts an upgraded draft in the open store's place. The old file stays, for the earlier release.
func (s *Store) installUpgrade(found loaded) error {
	kept, err := s.keepCopy(found.format)
	if err != nil {
		return fmt.Errorf("it is in format %d, and cannot be copied before its upgrade: %w", found.format, err)
	}
	s.config.Log.Info("upgrading the store, and keeping a copy for the earlier release",
		"from", found.format, "to", formatVersion, "copy", kept)
	return s.replaceWith(found.upgraded)
}

// keepCopy writes the store to a file beside it, which gets its name only when it is whole.
func (s *Store) keepCopy(format int) (path string, err error) {
	// The store's lock keeps every other server from taking the name meanwhile.
	path, err = unusedName(fmt.Sprint(s.path(), upgradedSuffix, format))
	if err != nil {
		return "", err
	}
	draft, err := os.CreateTemp(s.config.Dir, draftPrefix)
	if err != nil {
		return "", err
	}

	err = s.db.View(func(tx *bolt.Tx) error {
		_, err := tx.WriteTo(draft)
		return err
	})
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return "", errors.Join(err, os.Remove(draft.Name()))
	}
	return path, installDraft(draft.Name(), path)
}

// scrub writes the open store afresh, without its free pages. It first removes the copies that upgrades made,
// since they may have what was deleted. If the disk has no room the server still starts, and the next one tries again.
func (s *Store) scrub() error {
	for _, path := range s.copiesWith(upgradedSuffix) {
		s.removeCopy(path, "a player has been deleted since")
	}

	draft, err := writeDraft(s.config.Dir, func(w Writer) error {
		return s.db.View(func(tx *bolt.Tx) error { return File{tx: tx}.copyTo(w) })
	})
	if err != nil {
		s.config.Log.Warn("cannot compact the store, so its free pages may still hold a deleted player", "err", err)
		return nil
	}
	return s.replaceWith(draft)
}

// replaceWith makes a finished draft the open store. The old one is closed first, as Windows requires.
func (s *Store) replaceWith(draft string) error {
	if err := s.db.Close(); err != nil {
		return err
	}
	if err := installDraft(draft, s.path()); err != nil {
		return err
	}

	db, err := s.openForWriting()
	if err == nil {
		s.db = db
	}
	return err
}

func (s *Store) removeOldCopies() {
	for _, path := range slices.Concat(s.copiesWith(upgradedSuffix), s.copiesWith(restoredSuffix)) {
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > copyLife {
			s.removeCopy(path, "it is over 30 days old")
		}
	}
}

// copiesWith lists the earlier stores whose names have a suffix.
func (s *Store) copiesWith(suffix string) []string { return FilesIn(s.config.Dir, FileName+suffix) }

func (s *Store) removeCopy(path, why string) {
	if err := os.Remove(path); err != nil {
		s.config.Log.Warn("cannot remove an earlier copy of the store", "err", err)
		return
	}
	s.config.Log.Info("removed an earlier copy of the store", "file", path, "why", why)
}
