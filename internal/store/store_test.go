package store

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"charm.land/log/v2"
	"pgregory.net/rapid"
)

func TestAStoreAgreesWithAMapThroughOutagesAndRestarts(t *testing.T) {
	root := t.TempDir()
	addresses := rapid.Custom(func(t *rapid.T) address {
		return address{
			bucket: rapid.SampledFrom([]Bucket{Players, Runs}).Draw(t, "bucket"),
			key:    rapid.SampledFrom([]string{"a", "b", "c"}).Draw(t, "key"),
		}
	})

	rapid.Check(t, func(t *rapid.T) {
		dir, err := os.MkdirTemp(root, "")
		must(t, err)
		s, want := open(t, dir)
		defer func() { s.Close() }()

		// Without the lock, the retry of a failed write could run in the middle of a step.
		locked := func(step func(*rapid.T)) func(*rapid.T) {
			return func(t *rapid.T) {
				s.Lock()
				defer s.Unlock()
				step(t)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"put": locked(func(t *rapid.T) {
				at := addresses.Draw(t, "address")
				want[at] = rapid.String().Draw(t, "value")
				s.Put(at.bucket, at.key, []byte(want[at]))
			}),
			"delete": locked(func(t *rapid.T) {
				at := addresses.Draw(t, "address")
				delete(want, at)
				s.Delete(at.bucket, at.key)
			}),
			"save": locked(func(t *rapid.T) {
				s.outage.stopRetrying()
				must(t, s.Save())
			}),
			"fail to save": locked(func(t *rapid.T) {
				must(t, s.Disk().Unplug())
				_ = s.Save()
				must(t, s.Disk().Replug())
				s.Disk().SkipSync()
			}),
			"restart": func(t *rapid.T) {
				must(t, s.Close())
				var got records
				s, got = open(t, dir)
				if !maps.Equal(got, want) {
					t.Fatalf("got %v; want %v", got, want)
				}
			},
		})
	})
}

func TestAStoreThatIsNotOpenedKeepsNothing(t *testing.T) {
	dir := t.TempDir()
	s := unopened(dir)
	must(t, save(s, numberedRecords(3, 10)))
	must(t, s.Close())

	if files := filesIn(t, dir); len(files) > 0 {
		t.Errorf("made %v", files)
	}
}

func TestAFullDiskIsLoggedOnceAMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var logged bytes.Buffer
		s := New(t.TempDir(), log.New(&logged))
		must(t, s.Open(nil))
		s.Disk().Limit(1)

		for range 200 {
			if err := save(s, numberedRecords(1, 100_000)); !errors.Is(err, ErrUnsaved) {
				t.Fatalf("got %v", err)
			}
		}
		<-time.After(complaintGap * 3 / 2)
		s.Close()

		if lines := strings.Count(logged.String(), "\n"); lines != 2 {
			t.Errorf("%d lines:\n%s", lines, logged.String())
		}
	})
}

func TestOnceTheDiskHasRoomWhatWaitedIsSavedThoughNothingChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := open(t, t.TempDir())
		defer s.Close()
		want := numberedRecords(300, 500)
		s.Disk().Limit(1)
		if save(s, want) == nil {
			t.Fatal("the disk was not full")
		}

		<-time.After(time.Minute)
		s.Disk().Limit(0)
		<-time.After(retryGap)
		synctest.Wait()

		if !maps.Equal(recordsIn(t, contentsOf(t, s.path())), want) {
			t.Error("the file differs from what was put")
		}
	})
}

func TestABackupOfSeveralBatchesHoldsEverything(t *testing.T) {
	want := numberedRecords(3*backupBatch/1000, 1000)
	if !maps.Equal(recordsIn(t, backupOf(t, want)), want) {
		t.Error("the backup differs")
	}
}

func TestABackupThatItsReaderDropsLeavesNoDraft(t *testing.T) {
	dir := t.TempDir()
	reader, writer := io.Pipe()
	must(t, reader.Close())

	if err := unopened(dir).Backup(writer, records{}.putIn); err == nil {
		t.Error("the backup was said to be whole")
	}
	if files := filesIn(t, dir); len(files) > 0 {
		t.Errorf("left %v", files)
	}
}
