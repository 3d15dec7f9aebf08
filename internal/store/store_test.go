package store

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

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

	agrees := func(t *rapid.T) {
		dir, err := os.MkdirTemp(root, "")
		must(t, err)
		s, want := open(t, dir)
		defer func() { s.Close() }()

		var full atomic.Bool // The store reads it when it tries again.
		disk := func() error {
			if full.Load() {
				return syscall.ENOSPC
			}
			return nil
		}
		s.config.Disk = disk
		update := func(t *rapid.T, change func(*Tx)) {
			err := s.Update(func(tx *Tx) error {
				change(tx)
				return nil
			})
			if !TookEffect(err) || full.Load() && err == nil {
				t.Fatalf("got %v", err)
			}
		}

		t.Repeat(map[string]func(*rapid.T){
			"put": func(t *rapid.T) {
				at := addresses.Draw(t, "address")
				want[at] = rapid.String().Draw(t, "value")
				update(t, func(tx *Tx) { tx.Put(at.bucket, at.key, []byte(want[at])) })
			},
			"delete": func(t *rapid.T) {
				at := addresses.Draw(t, "address")
				delete(want, at)
				update(t, func(tx *Tx) { tx.Delete(at.bucket, at.key) })
			},
			"fill or free the disk": func(*rapid.T) { full.Store(!full.Load()) },
			"wait": func(*rapid.T) {
				<-time.After(retryGap)
				synctest.Wait()
			},
			"restart": func(t *rapid.T) {
				full.Store(false)
				must(t, s.Close())
				var got records
				s, got = open(t, dir)
				s.config.Disk = disk
				if !maps.Equal(got, want) {
					t.Fatalf("got %v; want %v", got, want)
				}
			},
		})
	}
	rapid.Check(t, func(t *rapid.T) { rapid.SyncTest(t, agrees) })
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
		s := logging(t.TempDir(), &logged)
		must(t, s.Open(Loader{}))
		limitSize(s, 1)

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

// The disk is given a page more each time, so that in turn it fails at each write of catching up.
func TestWhereverTheDiskFillsWhatWaitsIsStoredWholeOrNotAtAll(t *testing.T) {
	const page = 4096
	synctest.Test(t, func(t *testing.T) {
		s, before := open(t, dirWith(t, smallStore(t)))
		defer s.Close()
		limitSize(s, 1)

		after := maps.Clone(before)
		for _, change := range []records{numberedRecords(200, 500), {{bucket: Players, key: "ana"}: "name=zed"}} {
			maps.Copy(after, change)
			if err := save(s, change); !errors.Is(err, ErrUnsaved) {
				t.Fatalf("got %v", err)
			}
		}

		failures := 0
		onDisk := func() records { return recordsIn(t, contentsOf(t, s.path())) }
		for ; maps.Equal(onDisk(), before); failures++ {
			limitSize(s, page*(failures+1))
			<-time.After(retryGap)
			synctest.Wait()
		}
		if !maps.Equal(onDisk(), after) {
			t.Error("the file has only a part")
		}
		if failures < 10 {
			t.Errorf("the disk failed at only %d sizes", failures)
		}
	})
}

func TestWhatWasDoneBeforeARefusalIsWritten(t *testing.T) {
	s, _ := open(t, t.TempDir())
	defer s.Close()
	err := s.Update(func(tx *Tx) error {
		return errors.Join(fewRecords.putIn(tx), io.EOF)
	})

	if !errors.Is(err, io.EOF) || !maps.Equal(recordsIn(t, contentsOf(t, s.path())), fewRecords) {
		t.Errorf("the file differs from memory, or the error is %v", err)
	}
}
