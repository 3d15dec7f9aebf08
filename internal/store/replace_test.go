package store

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"
)

const firstCopy = FileName + ".format-1"

func olderStore(t *testing.T) []byte { return inFormat(t, 1, smallStore(t)) }

// wantFewRecords checks that a file is in a format, and has all of smallStore.
func wantFewRecords(t *testing.T, path string, format int) {
	t.Helper()
	got := records{}
	_, err := readChecked(path, func(f File) error {
		if f.Format != format {
			t.Errorf("%s is in format %d; want %d", path, f.Format, format)
		}
		return f.Read(got.loader().Parts...)
	})
	must(t, err)
	if !maps.Equal(got, fewRecords) {
		t.Errorf("%s has %v", path, got)
	}
}

// startAndStop opens the store in dir, and returns what was logged.
func startAndStop(t *testing.T, dir string) string {
	t.Helper()
	var logged strings.Builder
	s := logging(dir, &logged)
	must(t, s.Open(records{}.loader()))
	must(t, s.Close())
	return logged.String()
}

func TestAnOlderFormatIsUpgradedWhole(t *testing.T) {
	dir := dirWith(t, olderStore(t))
	startAndStop(t, dir)
	wantFewRecords(t, filepath.Join(dir, FileName), formatVersion)
}

func TestAnUpgradeKeepsACopyAndLogsItsName(t *testing.T) {
	dir := dirWith(t, olderStore(t))
	if logged := startAndStop(t, dir); !strings.Contains(logged, firstCopy) {
		t.Errorf("the log is %q", logged)
	}
	wantFewRecords(t, filepath.Join(dir, firstCopy), 1)
}

func TestASecondStartMakesNoSecondCopy(t *testing.T) {
	dir := dirWith(t, olderStore(t))
	startAndStop(t, dir)
	startAndStop(t, dir)
	if files := filesIn(t, dir); len(files) != 2 {
		t.Errorf("the files are %v", files)
	}
}

func TestAnUpgradeOverwritesNoEarlierCopy(t *testing.T) {
	dir := dirWith(t, olderStore(t))
	earlier := filepath.Join(dir, firstCopy)
	must(t, os.WriteFile(earlier, []byte("precious"), 0o600))
	startAndStop(t, dir)

	if string(contentsOf(t, earlier)) != "precious" {
		t.Error("the earlier copy changed")
	}
	wantFewRecords(t, earlier+"-2", 1)
}

func TestAnOlderBackupIsRestoredAndThenUpgraded(t *testing.T) {
	dir := t.TempDir()
	_, err := restore(dir, bytes.NewReader(olderStore(t)))
	must(t, err)
	startAndStop(t, dir)
	wantFewRecords(t, filepath.Join(dir, FileName), formatVersion)
}

func dirWithoutBucket(t *testing.T, name Bucket) string {
	t.Helper()
	s, _ := open(t, t.TempDir())
	must(t, s.db.Update(func(tx *bolt.Tx) error { return tx.DeleteBucket([]byte(name)) }))
	must(t, s.Close())
	return s.config.Dir
}

func TestAFileThatLacksItsRunsIsRefused(t *testing.T) {
	wantRefusal(t, dirWithoutBucket(t, Runs), "it has no runs")
}

func TestAnUpgradeThatFailsLeavesOnlyTheOldStore(t *testing.T) {
	old := olderStore(t)
	s := unopened(dirWith(t, old))
	err := s.Open(Loader{Upgrade: func(File, Writer) error { return syscall.ENOSPC }})

	wantError(t, err, "left it untouched")
	if files := filesIn(t, s.config.Dir); len(files) != 1 || !bytes.Equal(contentsOf(t, s.path()), old) {
		t.Errorf("the store changed, or the files are %v", files)
	}
}

func TestAfterAScrubNoFileHasWhatWasDeleted(t *testing.T) {
	dir := dirWith(t, olderStore(t))
	s, want := open(t, dir)
	must(t, s.Update(func(tx *Tx) error {
		tx.Delete(Players, "ana")
		tx.Scrub()
		return nil
	}))
	must(t, s.Close())
	delete(want, address{bucket: Players, key: "ana"})

	startAndStop(t, dir)
	data := contentsOf(t, s.path())
	if files := filesIn(t, dir); len(files) != 1 || bytes.Contains(data, []byte("name=ana")) {
		t.Errorf("the record is still in one of %v", files)
	}
	if got := recordsIn(t, data); !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAStartRemovesCopiesThatAreOverThirtyDaysOld(t *testing.T) {
	const day = 24 * time.Hour
	dir := dirWith(t, smallStore(t))
	for name, age := range map[string]time.Duration{
		FileName + ".before-1": 31 * day,
		FileName + ".before-2": 29 * day,
		FileName + ".format-1": 31 * day,
		FileName + ".mine":     31 * day,
	} {
		path := filepath.Join(dir, name)
		must(t, os.WriteFile(path, nil, 0o600))
		must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
	}

	startAndStop(t, dir)
	if got := filesIn(t, dir); !slices.Equal(got, []string{FileName, FileName + ".before-2", FileName + ".mine"}) {
		t.Errorf("left %v", got)
	}
}
