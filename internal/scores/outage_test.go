package scores

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"charm.land/log/v2"

	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

func openOnFullDisk(t *testing.T, c Config) *Scores {
	t.Helper()
	s := openUnsynced(t, c)
	s.store.Disk().Limit(1)
	return s
}

func recordMany(s *Scores, from, to int) (last Verdict) {
	for i := from; i < to; i++ {
		last = s.Record(win(fmt.Sprint("p", i), "x", 1+i, MainLeaderboard))
	}
	return last
}

// everythingOnDisk opens a copy of the store, as a start after a crash would find it.
func everythingOnDisk(t *testing.T, s *Scores) string {
	t.Helper()
	return everythingIn(t, contentsOf(t, filepath.Join(s.Dir, FileName)))
}

func wantDiskToMatchMemory(t *testing.T, s *Scores) {
	t.Helper()
	if everythingOnDisk(t, s) != everything(s) {
		t.Error("the store differs from memory")
	}
}

func TestWhenTheDiskIsFullPlayGoesOnAndTheResultIsWrittenLater(t *testing.T) {
	var logged bytes.Buffer
	c := config(t.TempDir())
	c.Log = log.New(&logged)
	s := openOnFullDisk(t, c)

	const results = 300
	if !recordMany(s, 0, results).Unsaved {
		t.Fatal("the file never filled up")
	}
	if shown := s.Read(mediumTimes, who(""), 0, 0).Total; shown != results {
		t.Errorf("%d of %d results are shown", shown, results)
	}

	s.store.Disk().Limit(0)
	must(t, s.Close())
	if !strings.Contains(logged.String(), "not saved") {
		t.Errorf("the log says %q", logged.String())
	}

	s = open(t, c)
	defer s.Close()
	if _, runs := s.Size(); runs != results {
		t.Errorf("%d of %d runs were stored", runs, results)
	}
}

func TestAResultOnAFullDiskCostsNoMoreForThoseBeforeIt(t *testing.T) {
	s := openOnFullDisk(t, config(t.TempDir()))
	defer s.Close()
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
		s := openOnFullDisk(t, config(t.TempDir()))
		defer s.Close()
		recordMany(s, 0, 300)
		<-time.After(time.Minute)

		s.store.Disk().Limit(0)
		<-time.After(time.Minute)
		synctest.Wait()
		wantDiskToMatchMemory(t, s)
	})
}

// The disk is given a page more each time, so that in turn it fails at each write of catching up.
func TestWhereverTheDiskFillsAClaimIsStoredWholeOrNotAtAll(t *testing.T) {
	const page = 4096
	synctest.Test(t, func(t *testing.T) {
		s := openOnFullDisk(t, config(t.TempDir()))
		defer s.Close()
		recordMany(s, 0, 300)
		stored := everythingOnDisk(t, s)

		guest := keys.Identify(nil, "gus")
		result := win("~gus", "x", 5, MainLeaderboard)
		result.Player = guest
		s.Record(result)
		recordMany(s, 300, 320)
		if _, err := s.Claim(who("ana"), ticketOf(guest.ID), ""); !errors.Is(err, store.ErrUnsaved) {
			t.Fatalf("the claim gave %v", err)
		}

		failures := 0
		for size := page; everythingOnDisk(t, s) == stored; size += page {
			failures++
			s.store.Disk().Limit(size)
			<-time.After(time.Minute)
			synctest.Wait()
		}
		wantDiskToMatchMemory(t, s)
		if failures < 10 {
			t.Errorf("the disk failed at only %d sizes", failures)
		}
	})
}

// The release of format 2 wrote these on a full disk, and then refused them itself.
func TestAStoreWithHalfOfAClaimOrALinkOpensWithTheRun(t *testing.T) {
	for _, name := range []string{"v2-half-claim", "v2-half-link"} {
		var logged bytes.Buffer
		c := withFile(t, storeNamed(t, name))
		c.Log = log.New(&logged)
		for range 2 {
			s := open(t, c)
			if runs := s.RunsOf("ana"); len(runs) != 1 {
				t.Errorf("in %s, ana has the runs %v", name, runs)
			}
			must(t, s.Close())
		}
		if strings.Count(logged.String(), "mended the store") != 1 {
			t.Errorf("after two starts on %s, the log says %q", name, &logged)
		}
	}
}
