package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	bolt "go.etcd.io/bbolt"
)

// ErrUnwritable reports that the store could not be opened for writing, or made.
var ErrUnwritable = errors.New("the data directory cannot be written")

// Open gives the file's records to the loader, and from then on writes changes to it.
// It makes the file if there is none, and upgrades an older one. It must come before any change.
func (s *Store) Open(loader Loader) error {
	path := s.path()
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		if err := makeEmpty(path); err != nil {
			return fmt.Errorf("%w, so the store %s cannot be made (%w)", ErrUnwritable, path, err)
		}
	}

	if err := s.readAndOpen(loader); err != nil {
		return explainRefusal(path, err)
	}
	s.removeOldCopies()
	return nil
}

func (s *Store) path() string { return filepath.Join(s.config.Dir, FileName) }

// makeEmpty makes a store with no records. It gets its name only when it is whole, so a
// file with nothing in it at all is known to be damaged.
func makeEmpty(path string) error {
	draft, err := writeDraft(filepath.Dir(path), func(Writer) error { return nil })
	if err != nil {
		return err
	}
	return installDraft(draft, path)
}

func (s *Store) readAndOpen(loader Loader) error {
	path := s.path()
	before, err := os.Stat(path)
	if err != nil {
		return err
	}
	found, err := loader.load(path)
	if err != nil {
		return err
	}
	if found.upgraded != "" {
		defer os.Remove(found.upgraded) //nolint:errcheck // it is gone if it was installed
	}

	s.db, err = s.openUnchanged(before)
	switch {
	case err != nil:
		return err
	case found.upgraded != "":
		err = s.installUpgrade(found)
	case found.needsScrub:
		err = s.scrub()
	}
	if err != nil {
		return errors.Join(err, s.db.Close())
	}

	if found.headerLost {
		s.config.Log.Warn("one of the store's two headers is spoilt, so it may have gone back to the commit before "+
			"its last: check the latest result or ban, or restore a backup", "file", path)
	}
	return nil
}

// openUnchanged opens the store for writing, if it is still the file that was read.
func (s *Store) openUnchanged(read fs.FileInfo) (*bolt.DB, error) {
	db, err := s.openForWriting()
	if err != nil {
		return nil, err
	}

	now, err := os.Stat(s.path())
	if err == nil && !os.SameFile(read, now) {
		err = errors.New("it was replaced while it was being read: start again")
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func (s *Store) openForWriting() (*bolt.DB, error) {
	options := bolt.Options{Timeout: lockWait, FreelistType: bolt.FreelistMapType}
	options.NoSync = s.config.Disk != nil
	options.NoGrowSync = options.NoSync
	return bolt.Open(s.path(), 0o600, &options)
}

func explainRefusal(path string, err error) error {
	switch {
	case errors.Is(err, errLocked):
		return fmt.Errorf("the store %s is locked: stop the other server that uses it, or choose another --data", path)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%w (%w). The store must belong to the server's user, as --restore makes it",
			ErrUnwritable, err)
	case errors.Is(err, syscall.EROFS):
		return fmt.Errorf("%w (%w)", ErrUnwritable, err)
	case IsDamage(err):
		return fmt.Errorf("the store %s is damaged, and was left untouched (%w): "+
			"install a backup with --restore, or move it away to start empty", path, err)
	default:
		return fmt.Errorf("cannot use the store %s, and left it untouched: %w", path, err)
	}
}
