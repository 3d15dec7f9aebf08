package scores

import (
	"bytes"
	"fmt"
	"io"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
)

// everything spells out all that a store keeps.
func everything(s *Scores) string {
	var lines []string
	for _, p := range s.players {
		lines = append(lines, string(encodeJSON(p.card)))
	}
	for _, r := range s.runs {
		record := r.record(r.player.ID, spellRules(r.played))
		lines = append(lines, fmt.Sprintf("%d %q %x", r.seq, record.encode(), r.moves))
	}
	slices.Sort(lines)
	return fmt.Sprintln(strings.Join(lines, "\n"), s.Sanctions())
}

func everythingIn(t *testing.T, data []byte) string {
	t.Helper()
	s := open(t, withFile(t, data))
	defer s.Close()
	return everything(s)
}

// churn makes every kind of change, and with tight bounds every kind of eviction.
func churn(s *Scores, from, to int) {
	for i := from; i < to; i++ {
		name := fmt.Sprint("p", i%40)
		if i%3 == 0 {
			name = fmt.Sprint("~g", i)
		}
		v := s.Record(win(name, games.Seed(fmt.Sprint("s", i%70)), 9000-i, SeedOnly+Counts(i%2)))
		if i%7 == 0 {
			_ = s.Remove(v.Replay)
			_ = s.Rename(who("p1"), fmt.Sprint("n", i))
			_ = s.SetSanction(players.Sanction{Penalty: players.Ban, Target: fmt.Sprint(i % 5)}, i%2 == 0)
		}
	}
}

func tight(dir string) Config {
	c := config(dir)
	c.Bounds.Guests = 10
	c.Bounds.SeedBoards = 20
	return c
}

func TestABackupIsOfOneMomentWhateverChangesWhileItIsMade(t *testing.T) {
	s := open(t, tight(""))
	churn(s, 0, 200)
	want := everything(s)

	snap := s.takeSnapshot()
	churn(s, 200, 600)
	db, err := openDraft(t.TempDir())
	must(t, err)
	must(t, s.writeSnapshot(snap, db))
	path := db.Path()
	must(t, db.Close())

	if got := everythingIn(t, contentsOf(t, path)); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestBackupsMadeTogetherDuringPlayAllOpen(t *testing.T) {
	s := open(t, tight(""))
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

func TestABackupOfSeveralBatchesHoldsEverything(t *testing.T) {
	s := open(t, config(""))
	for i := range 2000 {
		s.Record(typical(nth(i)))
	}
	backup := backupOf(t, s)
	if len(backup) < 2*backupBatch {
		t.Fatalf("%d bytes are too few to try it", len(backup))
	}
	if everythingIn(t, backup) != everything(s) {
		t.Error("the backup differs")
	}
}

func TestAStalledReaderHoldsUpNoResultAndGetsTheEarlierMoment(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, c := range []Config{config(t.TempDir()), inMemory(t.TempDir())} {
			s := open(t, c)
			fill(s)
			var backup bytes.Buffer
			must(t, s.Backup(&afterFirst{ReadWriter: &backup, do: func() { churn(s, 0, 20) }}))
			must(t, s.Close())

			restored := open(t, withFile(t, backup.Bytes()))
			if got := summary(restored); got != filled {
				t.Errorf("with Persist %v: %s", c.Persist, got)
			}
			must(t, restored.Close())
		}
	})
}

func TestABackupThatItsReaderDropsLeavesNoDraft(t *testing.T) {
	c := inMemory(t.TempDir())
	reader, writer := io.Pipe()
	must(t, reader.Close())
	if err := open(t, c).Backup(writer); err == nil {
		t.Error("the backup was said to be whole")
	}
	if files := filesIn(t, c.Dir); len(files) > 0 {
		t.Errorf("left %v", files)
	}
}

// heldMemory is what the runtime has taken from the system and not given back.
func heldMemory() float64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return float64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}

// The memory before the backup is the least that the server can run in, with no garbage.
func BenchmarkBackupOf200000Players(b *testing.B) {
	const players = 200_000
	s := populated(b, players)
	var ratio float64
	var longest time.Duration
	for b.Loop() {
		debug.FreeOSMemory()
		before := heldMemory()
		done := make(chan error)
		go func() { done <- s.Backup(io.Discard) }()

		for i, running := 0, true; running; i++ {
			select {
			case err := <-done:
				must(b, err)
				running = false
			case <-time.After(2 * time.Millisecond):
			}
			result := typical(nth(i % players))
			began := time.Now()
			s.Record(result)
			longest = max(longest, time.Since(began))
			ratio = max(ratio, heldMemory()/before)
		}
	}
	b.ReportMetric(ratio, "peak/before")
	b.ReportMetric(longest.Seconds()*1000, "ms-longest-result")
}
