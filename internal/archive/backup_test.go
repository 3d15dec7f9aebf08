package archive_test

import (
	"bytes"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"play.example/warren/games"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/store"
)

// churn makes every kind of change, and with tight bounds every kind of eviction.
func churn(s *world, from, to int) {
	for i := from; i < to; i++ {
		name := fmt.Sprint("p", i%40)
		if i%3 == 0 {
			name = fmt.Sprint("~g", i)
		}
		verdict := s.Play(name, games.Seed(fmt.Sprint("s", i%70)), 9000-i, scores.SeedOnly+scores.Counts(i%2))
		if i%7 == 0 {
			_ = s.Scores.Remove(verdict.Replay)
			_ = s.Players.ImposeName(s.Who("p1"), fmt.Sprint("n", i))
			_ = s.Players.Sanctions.Impose(players.Sanction{Penalty: players.Ban, Target: fmt.Sprint(i % 5)})
			_ = s.LinkTo(fmt.Sprint("p", i%40), fmt.Sprint("p", i%11))
		}
	}
}

func tightBounds(dir string) archive.Config {
	c := config(dir)
	c.Scores.Bounds.Guests = 10
	c.Scores.Bounds.SeedLeaderboards = 20
	return c
}

func TestBackupsMadeTogetherDuringPlayAllOpen(t *testing.T) {
	s := open(t, tightBounds(""))
	backups := make([]bytes.Buffer, 4)
	var all sync.WaitGroup
	all.Go(func() { churn(s, 0, 1000) })
	for i := range backups {
		all.Go(func() {
			if err := s.Backup(&backups[i]); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()

	for i := range backups {
		must(t, open(t, withFile(t, backups[i].Bytes())).Close())
	}
}

func TestTheStoreHoldsWhatMemoryDoesAfterEveryKindOfEviction(t *testing.T) {
	s := open(t, tightBounds(t.TempDir()))
	defer s.Close()
	churn(s, 0, 300)
	wantDiskToMatchMemory(t, s)
}

func TestASnapshotIsOfOneMomentWhateverChangesBeforeItIsWritten(t *testing.T) {
	s := open(t, tightBounds(""))
	churn(s, 0, 200)
	want := recordsIn(t, s.BackupBytes())

	parts := append(slices.Concat(s.Players.Parts(), s.Scores.Parts()), s.News.Part(s.Players))
	parts = slices.DeleteFunc(parts, func(part store.Part) bool { return part.Snapshot == nil })
	writers := lists.Map(parts, func(part store.Part) func(store.Writer) { return part.Snapshot() })
	churn(s, 200, 600)
	got := records{}
	for _, write := range writers {
		write(got)
	}
	wantRecords(t, got, want)
}

// stallingReader takes a backup, and does something else before it takes the first bytes.
type stallingReader struct {
	taken     bytes.Buffer
	meanwhile func()
}

func (r *stallingReader) Write(p []byte) (int, error) {
	if r.taken.Len() == 0 {
		r.meanwhile()
	}
	return r.taken.Write(p)
}

func TestAStalledReaderHoldsUpNoResultAndGetsTheEarlierMoment(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, c := range []archive.Config{config(t.TempDir()), withoutPersist(t.TempDir())} {
			s := open(t, c)
			fill(t, s)
			reader := &stallingReader{meanwhile: func() { churn(s, 0, 20) }}
			must(t, s.Backup(reader))
			must(t, s.Close())

			restored := open(t, withFile(t, reader.taken.Bytes()))
			wantFilled(t, restored)
			must(t, restored.Close())
		}
	})
}
