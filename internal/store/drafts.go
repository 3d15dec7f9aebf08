package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	bolt "go.etcd.io/bbolt"
)

// draftPrefix starts the name of each file in the data directory that is not yet
// whole: a new store, a backup, a restore, or a secret that the keys package makes.
const draftPrefix = ".draft"

// draftGrace is how long a draft in use may go without a lock. Ours have none just
// after they are made and just before they are renamed, and a secret's never has one.
const draftGrace = time.Second

// IsDraft reports whether a file's name is one that this package gives to its drafts.
func IsDraft(name string) bool {
	number, ok := strings.CutPrefix(name, draftPrefix)
	_, err := strconv.ParseUint(number, 10, 64)
	return ok && err == nil
}

// RemoveDrafts deletes the drafts of processes that were killed.
func (s *Store) RemoveDrafts() {
	if s.config.Dir == "" {
		return
	}

	drafts, wait := findDrafts(s.config.Dir)
	if wait > 0 {
		<-time.After(wait)
	}

	for _, path := range drafts {
		err := removeUnlocked(path)
		if err == nil {
			s.config.Log.Info("removed a temporary file that an earlier run left", "file", path)
		} else if !errors.Is(err, errLocked) && !errors.Is(err, fs.ErrNotExist) {
			s.config.Log.Warn("cannot remove a temporary file that an earlier run left", "err", err)
		}
	}
}

// findDrafts lists the drafts in dir, and says how long it is until the newest has had its grace.
func findDrafts(dir string) (paths []string, wait time.Duration) {
	entries, _ := os.ReadDir(dir) // Whatever needs the directory will say what is wrong with it.
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), draftPrefix) || !entry.Type().IsRegular() {
			continue
		}
		info, err := entry.Info()
		if err != nil {
			continue
		}
		paths = append(paths, filepath.Join(dir, entry.Name()))
		wait = max(wait, draftGrace-time.Since(info.ModTime()))
	}
	return paths, min(wait, draftGrace)
}

func removeUnlocked(path string) error {
	release, err := claim(path)
	if err != nil {
		return err
	}
	defer release()
	return os.Remove(path)
}

// openDraft makes an empty store in dir, under a draft's name. Its writes are not synced.
func openDraft(dir string) (*bolt.DB, error) {
	file, err := os.CreateTemp(dir, draftPrefix)
	if err != nil {
		return nil, err
	}
	file.Close()

	db, err := bolt.Open(file.Name(), 0o600, &bolt.Options{Timeout: lockWait, NoSync: true, NoGrowSync: true})
	if err != nil {
		return nil, errors.Join(err, os.Remove(file.Name()))
	}
	if err := db.Update(makeBuckets); err != nil {
		return nil, errors.Join(err, discardDraft(db))
	}
	return db, nil
}

func discardDraft(db *bolt.DB) error {
	path := db.Path()
	return errors.Join(db.Close(), os.Remove(path))
}

// fillDraft returns a draft that holds the records which fill puts. They should come in the order of their keys.
// It calls afterBatch, unless that is nil, each time that it has written some of them.
func fillDraft(dir string, afterBatch func(*bolt.DB) error, fill func(Writer) error) (*bolt.DB, error) {
	db, err := openDraft(dir)
	if err != nil {
		return nil, err
	}

	draft := &batchWriter{db: db, afterBatch: afterBatch}
	fillErr := fill(draft)
	draft.commit()
	if err := cmp.Or(fillErr, draft.err); err != nil {
		return nil, errors.Join(err, discardDraft(db))
	}
	return db, nil
}

// writeDraft is fillDraft for a draft that is to be installed. It syncs and closes it, and returns its path.
func writeDraft(dir string, afterBatch func(*bolt.DB) error, fill func(Writer) error) (path string, err error) {
	db, err := fillDraft(dir, afterBatch, fill)
	if err != nil {
		return "", err
	}
	path = db.Path()
	if err := errors.Join(db.Sync(), db.Close()); err != nil {
		return "", errors.Join(err, os.Remove(path))
	}
	return path, nil
}

// installDraft gives a finished draft its real name.
func installDraft(draft, path string) error {
	if err := os.Rename(draft, path); err != nil {
		return errors.Join(err, os.Remove(draft))
	}
	return syncDir(filepath.Dir(path))
}
