// Package backups makes a server's own backups, and finds one to restore.
//
// Invariants:
//   - A file gets a backup's name only once it is whole and checked, and only then is an older one dropped.
//   - Backups are ordered by their numbers, so no clock decides which is dropped.
//   - All that is known of a backup is in its name. A file with any other name is never touched.
package backups

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"play.example/warren/internal/store"
)

const (
	nameFormat = "warren-%06d-%15s-%d-runs%s" // the number, the time, the runs and an ending
	timeFormat = "20060102-150405"            // in UTC

	usualEnding    = ".db"
	setAsideEnding = ".kept.db"
)

// Backup is one file in a Folder.
type Backup struct {
	Made time.Time
	Runs int

	folder   Folder
	number   int
	setAside bool // so it is never dropped
}

// Path is where the backup is.
func (b Backup) Path() string {
	ending := usualEnding
	if b.setAside {
		ending = setAsideEnding
	}
	name := fmt.Sprintf(nameFormat, b.number, b.Made.UTC().Format(timeFormat), b.Runs, ending)
	return filepath.Join(string(b.folder), name)
}

// Folder is the directory that holds the backups. It need not exist.
type Folder string

// In returns a data directory's folder.
func In(dataDir string) Folder { return Folder(filepath.Join(dataDir, "backups")) }

// List returns the backups, newest first.
func (f Folder) List() []Backup {
	var found []Backup
	for _, path := range store.FilesIn(string(f), "warren-") {
		if backup, ok := f.parse(filepath.Base(path)); ok {
			found = append(found, backup)
		}
	}
	slices.SortFunc(found, func(a, b Backup) int { return cmp.Compare(b.number, a.number) })
	return found
}

// parse accepts only a name that Path would spell in just the same way.
func (f Folder) parse(name string) (b Backup, ok bool) {
	var made, ending string
	_, err := fmt.Sscanf(name, "warren-%d-%15s-%d-runs%s", &b.number, &made, &b.Runs, &ending)
	if err != nil {
		return b, false
	}
	b.folder = f
	b.setAside = ending == setAsideEnding
	b.Made, err = time.Parse(timeFormat, made)
	return b, err == nil && filepath.Base(b.Path()) == name
}

// NewestGood returns the newest backup that has at least so many runs, and is not damaged.
func (f Folder) NewestGood(leastRuns int) (Backup, bool) {
	for _, backup := range f.List() {
		if backup.Runs >= leastRuns && store.Check(backup.Path()) == nil {
			return backup, true
		}
	}
	return Backup{}, false
}

// SetAside keeps each backup that has runs from ever being dropped. It is for a server that
// starts with none, whose own backups would otherwise replace all that is left of a lost store.
func (f Folder) SetAside() error {
	var failed error
	for _, backup := range f.List() {
		if backup.Runs > 0 && !backup.setAside {
			before := backup.Path()
			backup.setAside = true
			failed = errors.Join(failed, os.Rename(before, backup.Path()))
		}
	}
	return failed
}

// next names the backup that comes after all the others.
func (f Folder) next(runs int) Backup {
	backup := Backup{Made: time.Now(), Runs: runs, folder: f, number: 1}
	if earlier := f.List(); len(earlier) > 0 {
		backup.number = earlier[0].number + 1
	}
	return backup
}

// dropAllBut removes the oldest backups. Those that are set aside do not count.
func (f Folder) dropAllBut(keep int) error {
	rotating := slices.DeleteFunc(f.List(), func(b Backup) bool { return b.setAside })
	var failed error
	for _, backup := range rotating[min(keep, len(rotating)):] {
		failed = errors.Join(failed, os.Remove(backup.Path()))
	}
	return failed
}

// removeDrafts removes what a server left that was killed during a backup.
func (f Folder) removeDrafts() {
	for _, path := range store.FilesIn(string(f), "") {
		if store.IsDraft(filepath.Base(path)) {
			_ = os.Remove(path) // One that stays only takes space, which is checked.
		}
	}
}
