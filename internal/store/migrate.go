package store

import (
	"errors"
	"fmt"
	"os"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// migrate brings a file that has been checked up to this format, and gives it any bucket
// that it lacks. That is one transaction, so a kill leaves the file as it was or up to date.
func (s *Store) migrate(db *bolt.DB) error {
	var version int
	var lacksBucket bool
	err := db.View(func(tx *bolt.Tx) (err error) {
		lacksBucket = slices.ContainsFunc(addedBuckets, func(name Bucket) bool {
			return tx.Bucket([]byte(name)) == nil
		})
		version, err = readVersion(tx)
		return err
	})
	if err != nil {
		return err
	}

	if version < formatVersion {
		kept, err := s.keepCopy(db, version)
		if err != nil {
			return fmt.Errorf("it is in format %d, and cannot be copied before its upgrade: %w", version, err)
		}
		s.log.Info("upgrading the store, and keeping a copy for the earlier release",
			"from", version, "to", formatVersion, "copy", kept)
	}

	if version < formatVersion || lacksBucket {
		return db.Update(makeBuckets)
	}
	return nil
}

// keepCopy writes the store to a file beside it, which gets its name only when it is whole.
func (s *Store) keepCopy(db *bolt.DB, version int) (path string, err error) {
	draft, err := os.CreateTemp(s.dir, draftPrefix)
	if err != nil {
		return "", err
	}
	defer os.Remove(draft.Name()) //nolint:errcheck // it is gone if it was given its name

	err = db.View(func(tx *bolt.Tx) error {
		_, err := tx.WriteTo(draft)
		return err
	})
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return "", err
	}

	// The store's lock keeps every other server from taking the name meanwhile.
	path, err = unusedName(fmt.Sprintf("%s.format-%d", s.path(), version))
	if err != nil {
		return "", err
	}
	if err := os.Rename(draft.Name(), path); err != nil {
		return "", err
	}
	return path, syncDir(s.dir)
}
