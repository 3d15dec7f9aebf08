package archive_test

import (
	"bytes"
	"fmt"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"charm.land/log/v2"

	"play.example/warren/internal/archive"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
)

func openOnFullDisk(t *testing.T, c archive.Config) (s *world, makeRoom func()) {
	t.Helper()
	var hasRoom atomic.Bool
	c.Store.Disk = func() error {
		if hasRoom.Load() {
			return nil
		}
		return syscall.ENOSPC
	}
	return open(t, c), func() { hasRoom.Store(true) }
}

func recordMany(s *world, from, to int) (last scores.Verdict) {
	for i := from; i < to; i++ {
		last = s.Play(fmt.Sprint("p", i), "x", 1+i, scores.MainLeaderboard)
	}
	return last
}

func TestWhenTheDiskIsFullPlayGoesOnAndTheResultIsWrittenLater(t *testing.T) {
	var logged bytes.Buffer
	c := config(t.TempDir())
	c.Store.Log = log.New(&logged)
	s, makeRoom := openOnFullDisk(t, c)

	const results = 300
	if !recordMany(s, 0, results).Unsaved {
		t.Fatal("the file never filled up")
	}
	if shown := s.Scores.Read(mediumTimes, nil, 0, 0).Total; shown != results {
		t.Errorf("%d of %d results are shown", shown, results)
	}

	makeRoom()
	must(t, s.Close())
	if !strings.Contains(logged.String(), "not saved") {
		t.Errorf("the log says %q", logged.String())
	}

	s = open(t, c)
	defer s.Close()
	if _, runs := s.Scores.Size(); runs != results {
		t.Errorf("%d of %d runs were stored", runs, results)
	}
}

func TestAResultOnAFullDiskCostsNoMoreForThoseBeforeIt(t *testing.T) {
	s, makeRoom := openOnFullDisk(t, config(t.TempDir()))
	defer s.Close()
	defer makeRoom()
	allocations := func() float64 { return testing.AllocsPerRun(5, func() { recordMany(s, 0, 1) }) }

	recordMany(s, 0, 100)
	early := allocations()
	recordMany(s, 100, 1000)
	if late := allocations(); late > 2*early {
		t.Errorf("a result went from %v allocations to %v", early, late)
	}
}

func TestOnceTheDiskHasRoomWhatWaitedIsSavedThoughNobodyPlays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, makeRoom := openOnFullDisk(t, config(t.TempDir()))
		defer s.Close()
		recordMany(s, 0, 300)
		<-time.After(time.Minute)

		makeRoom()
		<-time.After(time.Minute)
		synctest.Wait()
		wantDiskToMatchMemory(t, s)
	})
}

// The release of format 2 wrote these on a full disk, and then refused them itself.
func TestAStoreWithHalfOfAClaimOrALinkOpensWithTheRun(t *testing.T) {
	for _, name := range []string{"v2-half-claim", "v2-half-link"} {
		var logged bytes.Buffer
		c := withFile(t, storeNamed(t, name))
		c.Store.Log = log.New(&logged)
		for range 2 {
			s := open(t, c)
			if runs := s.Scores.Runs(s.Players.Named("ana")); len(runs) != 1 {
				t.Errorf("in %s, ana has the runs %v", name, runs)
			}
			must(t, s.Close())
		}
		if strings.Count(logged.String(), "mended the store") != 1 {
			t.Errorf("after two starts on %s, the log says %q", name, &logged)
		}
	}
}

func TestNoReadWaitsForAStalledDisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, config(t.TempDir()))
		s.Race("ana", "ben")
		keepResults(t, s, s.Who("ana"))
		var stall time.Duration
		s.Config.Store.Disk = func() error {
			<-time.After(stall)
			return nil
		}
		s.Restart()
		defer s.Close()

		ana := s.Who("ana")
		stall = time.Hour
		renamed := make(chan error, 1)
		go func() { renamed <- s.Players.ChooseName(ana, "zed") }()
		synctest.Wait()

		// The clock stands still while anything waits for a lock, so a read that did would never end.
		s.WantRows(onSeed("x"), "1zed100 2ben101")
		results, _ := s.Reports.Find("friday", 0)
		for _, p := range []*players.Player{ana, s.Who("ana"), s.Players.Named("zed"), results.Standings[0].Player} {
			if p.Name().Text != "zed" {
				t.Errorf("she is %s", p.Name())
			}
		}
		if len(renamed) > 0 {
			t.Error("the rename was acknowledged before it was written")
		}
		must(t, <-renamed)
	})
}
