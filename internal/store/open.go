package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	bolt "go.etcd.io/bbolt"
)

// ErrUnwritable reports that the store could not be opened for writing, or made.
var ErrUnwritable = errors.New("the data directory cannot be written")

// Reader takes the records of one bucket, in the order of their keys.
type Reader struct {
	Bucket Bucket
	// Expect, if it is set, is first told how many records there are.
	Expect func(records int)
	// Read must copy any bytes that it keeps. An error from it refuses the whole file.
	Read func(key, value []byte) error
}

// Open gives the file's records to each reader in turn, and from then on writes changes
// to it. It makes the file if there is none, and migrates an older one. It must come before any change.
func (s *Store) Open(readers []Reader) error {
	path := s.path()
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		if err := makeEmpty(path); err != nil {
			return fmt.Errorf("%w, so the store %s cannot be made (%w)", ErrUnwritable, path, err)
		}
	}

	if err := s.readAndOpen(readers); err != nil {
		return explainRefusal(path, err)
	}
	return nil
}

func (s *Store) path() string { return filepath.Join(s.dir, FileName) }

// makeEmpty makes a store with no records. It gets its name only when it is whole, so a
// file with nothing in it at all is known to be damaged.
func makeEmpty(path string) error {
	dir := filepath.Dir(path)
	db, err := openDraft(dir)
	if err != nil {
		return err
	}
	draft := db.Path()

	err = errors.Join(db.Sync(), db.Close())
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(draft))
	}
	return syncDir(dir)
}

func (s *Store) readAndOpen(readers []Reader) error {
	path := s.path()
	before, err := os.Stat(path)
	if err != nil {
		return err
	}
	headerLost, err := readChecked(path, readers)
	if err != nil {
		return err
	}

	db, err := openForWriting(path)
	if err != nil {
		return err
	}
	after, err := os.Stat(path)
	if err == nil && !os.SameFile(before, after) {
		err = errors.New("it was replaced while it was being read: start again")
	}
	if err == nil {
		err = s.migrate(db)
	}
	if err != nil {
		return errors.Join(err, db.Close())
	}
	s.db = db

	if headerLost {
		s.log.Warn("one of the store's two headers is spoilt, so it may have gone back to the commit before "+
			"its last: check the latest result or ban, or restore a backup", "file", path)
	}
	return nil
}

func openForWriting(path string) (*bolt.DB, error) {
	return bolt.Open(path, 0o600, &bolt.Options{Timeout: lockWait, FreelistType: bolt.FreelistMapType})
}

func readBucket(tx *bolt.Tx, reader Reader) error {
	bucket := tx.Bucket([]byte(reader.Bucket))
	if bucket == nil && slices.Contains(addedBuckets, reader.Bucket) {
		return nil
	}
	if bucket == nil {
		return Damaged("it has no %s", reader.Bucket)
	}
	if reader.Expect != nil {
		reader.Expect(bucket.Stats().KeyN)
	}

	err := bucket.ForEach(func(key, stored []byte) error {
		value, err := cutChecksum(key, stored)
		if err != nil {
			return err
		}
		return reader.Read(key, value)
	})
	if isDamage(err) {
		return fmt.Errorf("in its %s, %w", reader.Bucket, err)
	}
	return err
}

func explainRefusal(path string, err error) error {
	switch {
	case errors.Is(err, errLocked):
		return fmt.Errorf("the store %s is locked: stop the other server that uses it, or choose another --data", path)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%w (%w). The store must belong to the server's user, as --restore makes it", ErrUnwritable, err)
	case errors.Is(err, syscall.EROFS):
		return fmt.Errorf("%w (%w)", ErrUnwritable, err)
	case isDamage(err):
		return fmt.Errorf("the store %s is damaged, and was left untouched (%w): "+
			"install a backup with --restore, or move it away to start empty", path, err)
	default:
		return fmt.Errorf("cannot use the store %s, and left it untouched: %w", path, err)
	}
}
