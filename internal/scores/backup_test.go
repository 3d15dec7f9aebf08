package scores

import (
	"bytes"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
)

// churn makes every kind of change, and with tight bounds every kind of eviction.
func churn(s *Scores, from, to int) {
	for i := from; i < to; i++ {
		name := fmt.Sprint("p", i%40)
		if i%3 == 0 {
			name = fmt.Sprint("~g", i)
		}
		verdict := s.Record(win(name, games.Seed(fmt.Sprint("s", i%70)), 9000-i, SeedOnly+Counts(i%2)))
		if i%7 == 0 {
			_ = s.Remove(verdict.Replay)
			_ = s.Players.Rename(who("p1"), fmt.Sprint("n", i))
			_ = s.Players.SetSanction(players.Sanction{Penalty: players.Ban, Target: fmt.Sprint(i % 5)}, i%2 == 0)
		}
	}
}

func tightBounds(dir string) Config {
	c := config(dir)
	c.Bounds.Guests = 10
	c.Bounds.SeedLeaderboards = 20
	return c
}

func TestABackupIsOfOneMomentWhateverChangesWhileItIsMade(t *testing.T) {
	s := open(t, tightBounds(""))
	churn(s, 0, 200)
	want := everything(s)

	snap := s.takeSnapshot()
	churn(s, 200, 600)
	var backup bytes.Buffer
	must(t, s.store.Backup(&backup, func(w store.Writer) { s.writeSnapshot(snap, w) }))

	if got := everythingIn(t, backup.Bytes()); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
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

func TestABackupOfThousandsOfPlayersHoldsEverything(t *testing.T) {
	s := open(t, config(""))
	for i := range 2000 {
		s.Record(typicalResult(nthPlayer(i)))
	}
	if everythingIn(t, backupOf(t, s)) != everything(s) {
		t.Error("the backup differs")
	}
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
		for _, c := range []Config{config(t.TempDir()), withoutPersist(t.TempDir())} {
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
