package backups_test

import (
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"charm.land/log/v2"

	"play.example/warren/internal/archive/archivetest"
	"play.example/warren/internal/backups"
	"play.example/warren/internal/scores"
)

const day = 24 * time.Hour

var must = archivetest.Must

// host has a store with one run, and keeps three daily backups of it. Its clock starts on 1 January 2000.
type host struct {
	backups.Schedule
	backups.Folder
	t    *testing.T
	free uint64
	log  strings.Builder
}

func withHost(t *testing.T, test func(h *host)) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		world := archivetest.Open(t, archivetest.Config(dir))
		defer world.Close()
		world.Play("ana", "x", 9000, scores.SeedOnly)

		h := &host{Folder: backups.In(dir), t: t, free: 1 << 30}
		h.Schedule = backups.Schedule{
			Source: world.Archive, DataDir: dir, Every: day, Keep: 3, Log: log.New(&h.log),
			FreeSpace: func(string) (uint64, error) { return h.free, nil },
		}
		test(h)
	})
}

// serveFor is one start of the server.
func (h *host) serveFor(length time.Duration) {
	ctx, cancel := context.WithTimeout(h.t.Context(), length)
	defer cancel()
	h.Run(ctx)
}

// wantMade takes the day and time of each backup, newest first.
func (h *host) wantMade(want ...string) {
	h.t.Helper()
	var got []string
	for _, backup := range h.List() {
		got = append(got, backup.Made.Format("Jan 2 15:04"))
	}
	if !slices.Equal(got, want) {
		h.t.Errorf("the backups are of %q; want %q", got, want)
	}
}

func (h *host) wantLogged(text string, times int) {
	h.t.Helper()
	if strings.Count(h.log.String(), text) != times {
		h.t.Errorf("want %q %d times in:\n%s", text, times, &h.log)
	}
}

func (h *host) put(name string) (path string) {
	path = filepath.Join(string(h.Folder), name)
	must(h.t, os.MkdirAll(string(h.Folder), 0o700))
	must(h.t, os.WriteFile(path, []byte("text"), 0o600))
	return path
}

func TestOneIsMadeEachPeriodAndTheNewestAreKept(t *testing.T) {
	withHost(t, func(h *host) {
		h.serveFor(4*day + time.Hour)
		h.wantMade("Jan 5 00:01", "Jan 4 00:01", "Jan 3 00:01")
		h.wantLogged("made a backup", 5)

		info, err := os.Stat(h.List()[0].Path())
		must(h.t, err)
		if runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			h.t.Errorf("a backup has the mode %v", info.Mode())
		}
	})
}

func TestRestartsNeitherPutOffBackupsNorAddAny(t *testing.T) {
	withHost(t, func(h *host) {
		for range 10 {
			h.serveFor(5 * time.Hour)
		}
		h.wantMade("Jan 3 00:01", "Jan 2 00:01", "Jan 1 00:01")
		h.wantLogged("made a backup", 3)
	})
}

func TestACrashLoopDropsNothing(t *testing.T) {
	withHost(t, func(h *host) {
		h.Every = time.Hour
		h.serveFor(2 * time.Minute)
		for range 400 {
			h.serveFor(50 * time.Second)
		}
		h.wantMade("Jan 1 00:01")
	})
}

func TestAWrongClocksBackupPutsOffNoneAndIsDroppedInItsTurn(t *testing.T) {
	withHost(t, func(h *host) {
		h.put("warren-000001-20990606-060600-1-runs.db")
		h.serveFor(time.Hour)
		h.serveFor(time.Hour)
		h.wantMade("Jan 1 00:01", "Jun 6 06:06")
		h.serveFor(2 * day)
		h.wantMade("Jan 3 00:01", "Jan 2 00:01", "Jan 1 00:01")
	})
}

func TestThoseSetAsideAreNeverDropped(t *testing.T) {
	withHost(t, func(h *host) {
		h.put("warren-000001-19990606-060600-0-runs.db")
		h.serveFor(time.Hour)
		must(h.t, h.SetAside())
		h.serveFor(4 * day)
		h.wantMade("Jan 5 00:01", "Jan 4 00:01", "Jan 3 00:01", "Jan 1 00:01")
	})
}

func TestOnlyOurOwnFilesAreRemoved(t *testing.T) {
	withHost(t, func(h *host) {
		others := []string{
			h.put("mine.db"), h.put(".draft-notes"),
			h.put("warren-1-19990606-060600-1-runs.db"), h.put("warren-000001-19990606-060600-1-runs.db.gz"),
		}
		draft := h.put(".draft123")
		must(h.t, h.SetAside())
		h.serveFor(5 * day)

		for _, path := range others {
			_, err := os.Stat(path)
			must(h.t, err)
		}
		if _, err := os.Stat(draft); err == nil {
			h.t.Error("a killed server's draft is still there")
		}
	})
}

func TestNoneIsMadeInTheStoresLastSpace(t *testing.T) {
	withHost(t, func(h *host) {
		h.free = 16 << 20
		h.serveFor(12 * time.Minute)
		h.wantMade()
		h.wantLogged("leave the store room", 3)
	})
}

type brokenSource struct{ backups.Source }

func (brokenSource) BackupTo(string) error { return errors.New("the disk is dying") }

func TestAFailureDropsNothingAndIsTriedAgainSoon(t *testing.T) {
	withHost(t, func(h *host) {
		h.serveFor(2 * day)
		h.Keep = 1
		h.Source = brokenSource{h.Source}
		h.serveFor(7 * time.Minute)
		h.wantMade("Jan 2 00:01", "Jan 1 00:01")
		h.wantLogged("the disk is dying", 2)
	})
}

func TestTheNewestGoodOnePassesOverAChangedRecord(t *testing.T) {
	withHost(t, func(h *host) {
		h.serveFor(3 * day)
		all := h.List()
		data, err := os.ReadFile(all[0].Path())
		must(h.t, err)
		must(h.t, os.WriteFile(all[0].Path(), []byte(strings.ReplaceAll(string(data), `"ana"`, `"anb"`)), 0o600))

		if got, _ := h.NewestGood(0); got != all[1] {
			h.t.Errorf("got %s; want %s", got.Path(), all[1].Path())
		}
		if got, ok := h.NewestGood(2); ok {
			h.t.Errorf("%s does not have two runs", got.Path())
		}
	})
}

func TestTheAgeIsThatOfTheNewest(t *testing.T) {
	withHost(t, func(h *host) {
		if age := h.AgeInSeconds(); !math.IsInf(age, 1) {
			h.t.Errorf("with no backup, the age is %v", age)
		}
		h.serveFor(day + 3*time.Minute)
		if age := h.AgeInSeconds(); age != 120 {
			h.t.Errorf("the age is %v; want 120", age)
		}
	})
}
