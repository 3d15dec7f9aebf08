package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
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
	for _, path := range FilesIn(dir, draftPrefix) {
		if info, err := os.Stat(path); err == nil {
			paths = append(paths, path)
			wait = max(wait, draftGrace-time.Since(info.ModTime()))
		}
	}
	return paths, min(wait, draftGrace)
}

// FilesIn returns the paths of the ordinary files in a directory whose names have a prefix.
func FilesIn(dir, prefix string) []string {
	entries, _ := os.ReadDir(dir) // Whatever needs the directory will say what is wrong with it.
	var paths []string
	for _, entry := range entries {
		if entry.Type().IsRegular() && strings.HasPrefix(entry.Name(), prefix) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}

func removeUnlocked(path string) error {
	release, err := claim(path)
	if err != nil {
		return err
	}
	defer release()
	return os.Remove(path)
}
