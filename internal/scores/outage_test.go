package scores

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"charm.land/log/v2"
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

func TestOnceTheDiskHasRoomTheNextResultSavesAllThatWaited(t *testing.T) {
	s := openOnFullDisk(t, config(t.TempDir()))
	defer s.Close()
	recordMany(s, 0, 300)

	s.store.Disk().Limit(0)
	if recordMany(s, 300, 301).Unsaved {
		t.Error("the result was said to be unsaved")
	}
	wantDiskToMatchMemory(t, s)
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

func TestACrashAtAnyPointOfCatchingUpLeavesAStoreThatOpens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := openUnsynced(t, tightBounds(t.TempDir()))
		defer s.Close()
		disk := s.store.Disk()
		disk.Limit(0)
		churn(s, 0, 60)

		must(t, disk.Unplug())
		churn(s, 60, 120)
		must(t, disk.Replug())
		disk.SkipSync()
		disk.Limit(0)

		for {
			left, err := disk.WriteOne()
			must(t, err)
			if left == 0 {
				break
			}
			everythingOnDisk(t, s)
		}
		wantDiskToMatchMemory(t, s)
	})
}
