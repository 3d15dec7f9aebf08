package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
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

// RemoveDrafts deletes the drafts of processes that were killed.
func (s *Store) RemoveDrafts() {
	if s.dir == "" {
		return
	}

	drafts, wait := findDrafts(s.dir)
	if wait > 0 {
		<-time.After(wait)
	}

	for _, path := range drafts {
		err := removeUnlocked(path)
		if err == nil {
			s.log.Info("removed a temporary file that an earlier run left", "file", path)
		} else if !errors.Is(err, errLocked) && !errors.Is(err, fs.ErrNotExist) {
			s.log.Warn("cannot remove a temporary file that an earlier run left", "err", err)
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
