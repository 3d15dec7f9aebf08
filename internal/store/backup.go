package store

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"
)

// Backup writes to w a store of the records that fill puts, which should come in the order
// of their keys. It never reads the store's own file, and so needs none. It goes through
// a draft, so a slow reader costs no memory and holds up nothing.
func (s *Store) Backup(w io.Writer, fill func(Writer) error) (err error) {
	db, err := fillDraft(s.config.Dir, unsynced, fill)
	if err != nil {
		return fmt.Errorf("cannot write the backup's temporary file: %w", err)
	}
	// The draft stays open, and so locked, until the reader has all of it.
	defer func() { err = errors.Join(err, discardDraft(db)) }()

	return db.View(func(tx *bolt.Tx) error {
		_, err := tx.WriteTo(w)
		return err
	})
}

// BackupTo makes a file of the records that fill puts. It gets its name only once it is on the disk and checked.
func BackupTo(path string, fill func(Writer) error) error {
	draft, err := writeDraft(filepath.Dir(path), fill)
	if err != nil {
		return err
	}
	if err := Check(draft); err != nil {
		return errors.Join(fmt.Errorf("it failed its check: %w", err), os.Remove(draft))
	}
	return installDraft(draft, path)
}

// Check reads every page and checksum of a backup in the present format. It keeps no record, so it needs little memory.
func Check(path string) error {
	headerLost, err := readChecked(path, func(f File) error { return f.readAll(func(Bucket, []byte, []byte) {}) })
	if err == nil && headerLost {
		return errHeaderLost
	}
	return err
}
