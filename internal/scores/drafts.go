package scores

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// draftPrefix starts the name of each file in the data directory that is not yet
// whole: a new store, a backup, a restore, or a secret that the keys package makes.
const draftPrefix = ".draft"

// draftGrace is how long a draft in use may go without a lock. Ours have none just
// after they are made and just before they are renamed, and a secret's never has one.
const draftGrace = time.Second

// removeDrafts deletes the drafts of processes that were killed.
func (s *Scores) removeDrafts() {
	if s.Dir == "" {
		return
	}

	drafts, wait := findDrafts(s.Dir)
	if wait > 0 {
		<-time.After(wait)
	}

	for _, path := range drafts {
		err := removeUnlocked(path)
		if err == nil {
			s.Log.Info("removed a temporary file that an earlier run left", "file", path)
		} else if !errors.Is(err, errLocked) && !errors.Is(err, fs.ErrNotExist) {
			s.Log.Warn("cannot remove a temporary file that an earlier run left", "err", err)
		}
	}
}

// findDrafts lists the drafts in dir, and says when the newest has had its grace.
func findDrafts(dir string) (paths []string, wait time.Duration) {
	entries, _ := os.ReadDir(dir) // whatever needs the directory says what is wrong with it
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
