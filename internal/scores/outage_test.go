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

// limitDisk lets the store grow to a size, or with 0 to any.
func limitDisk(s *Scores, size int) {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.store.db.NoSync = true
	s.store.db.AllocSize = 0
	s.store.db.MaxSize = size
}

func recordMany(s *Scores, from, to int) (last Verdict) {
	for i := from; i < to; i++ {
		last = s.Record(win(fmt.Sprint("p", i), "x", 1+i, FirstSight))
	}
	return last
}

// onDisk opens a copy of the store, as a start after a crash would find it.
func onDisk(t *testing.T, s *Scores) string {
	t.Helper()
	return everythingIn(t, contentsOf(t, filepath.Join(s.Dir, FileName)))
}

func TestAResultOnAFullDiskCostsNoMoreForThoseBeforeIt(t *testing.T) {
	s := open(t, config(t.TempDir()))
	defer s.Close()
	limitDisk(s, 1)
	allocations := func() float64 { return testing.AllocsPerRun(5, func() { recordMany(s, 0, 1) }) }

	recordMany(s, 0, 100)
	early := allocations()
	recordMany(s, 100, 1000)
	if late := allocations(); late > 2*early {
		t.Errorf("a result went from %v allocations to %v", early, late)
	}
}

func TestAFullDiskIsLoggedOnceAMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var logged bytes.Buffer
		c := config(t.TempDir())
		c.Log = log.New(&logged)
		s := open(t, c)
		limitDisk(s, 1)
		recordMany(s, 0, 200)
		<-time.After(complaintGap * 3 / 2)
		s.Close()
		if lines := strings.Count(logged.String(), "\n"); lines != 2 {
			t.Errorf("%d lines:\n%s", lines, logged.String())
		}
	})
}

func TestOnceTheDiskHasRoomTheNextResultSavesAllThatWaited(t *testing.T) {
	s := open(t, config(t.TempDir()))
	defer s.Close()
	limitDisk(s, 1)
	recordMany(s, 0, 300)
	limitDisk(s, 0)
	if recordMany(s, 300, 301).Unsaved {
		t.Error("the result was said to be unsaved")
	}
	if onDisk(t, s) != everything(s) {
		t.Error("the store differs from memory")
	}
}

func TestOnceTheDiskHasRoomWhatWaitedIsSavedThoughNobodyPlays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, config(t.TempDir()))
		defer s.Close()
		limitDisk(s, 1)
		recordMany(s, 0, 300)
		<-time.After(time.Minute)
		limitDisk(s, 0)
		<-time.After(retryGap)
		synctest.Wait()
		if onDisk(t, s) != everything(s) {
			t.Error("the store differs from memory")
		}
	})
}

func TestACrashAtAnyPointOfCatchingUpLeavesAStoreThatOpens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, tight(t.TempDir()))
		defer s.Close()
		limitDisk(s, 0)
		churn(s, 0, 60)

		must(t, s.store.db.Close()) // so that every write fails
		churn(s, 60, 120)
		must(t, s.store.open(filepath.Join(s.Dir, FileName)))
		limitDisk(s, 0)

		for s.store.queue.Len() > 0 {
			must(t, s.store.writeFirst(1))
			onDisk(t, s)
		}
		if onDisk(t, s) != everything(s) {
			t.Error("the store differs from memory")
		}
	})
}
