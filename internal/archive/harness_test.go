package archive_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"play.example/warren/internal/archive"
	"play.example/warren/internal/archive/archivetest"
	"play.example/warren/internal/store"
)

type world = archivetest.World

var (
	must   = archivetest.Must
	open   = archivetest.Open
	config = archivetest.Config
	today  = archivetest.Today
	onSeed = archivetest.OnSeed

	catalog     = archivetest.Catalog
	medium      = archivetest.Medium
	mediumTimes = archivetest.MediumTimes
	mazeDaily   = archivetest.MazeDaily
	mazeRaces   = archivetest.MazeRaces
)

func withFile(t *testing.T, data []byte) archive.Config {
	t.Helper()
	return archivetest.WithFile(t, t.TempDir(), data)
}

func wantRefusal(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v; want %v", got, want)
	}
}

func withoutPersist(dir string) archive.Config {
	c := config(dir)
	c.Persist = false
	return c
}

func contentsOf(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// storeNamed returns a store that a release wrote.
func storeNamed(t *testing.T, name string) []byte {
	t.Helper()
	return archivetest.Unpack(t, "testdata/"+name+".db.gz")
}

// records has each value of a store, by its bucket and key.
type records map[string]string

func (r records) Put(bucket store.Bucket, key string, value []byte) {
	r[string(bucket)+" "+key] = string(value)
}

func recordsIn(t *testing.T, data []byte) records {
	t.Helper()
	found := records{}
	var loader store.Loader
	for _, bucket := range []store.Bucket{
		store.Players, store.Sanctions, store.Progress, store.Ratings,
		store.Tries, store.Runs, store.Moves, store.Reports, store.Leases, store.Rooms, store.News, store.Rivals,
	} {
		loader.Parts = append(loader.Parts, store.Part{Bucket: bucket, Read: func(key, value []byte) error {
			found.Put(bucket, string(key), value)
			return nil
		}})
	}

	file := store.New(withFile(t, data).Store)
	must(t, file.Open(loader))
	must(t, file.Close())
	return found
}

func wantRecords(t *testing.T, got, want records) {
	t.Helper()
	for key, value := range want {
		if got[key] != value {
			t.Errorf("%q is %q; want %q", key, got[key], value)
		}
	}
	if len(got) != len(want) {
		t.Errorf("there are %d records; want %d", len(got), len(want))
	}
}

// wantDiskToMatchMemory reads the store as a start after a crash would find it.
func wantDiskToMatchMemory(t *testing.T, s *world) {
	t.Helper()
	onDisk := contentsOf(t, filepath.Join(s.Config.Store.Dir, store.FileName))
	wantRecords(t, recordsIn(t, onDisk), recordsIn(t, s.BackupBytes()))
}
