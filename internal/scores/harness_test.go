package scores_test

import (
	"errors"
	"testing"

	"play.example/warren/internal/archive"
	"play.example/warren/internal/archive/archivetest"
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
