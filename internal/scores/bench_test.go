package scores_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/store"
)

func nthPlayer(i int) string { return fmt.Sprintf("SHA256:%043d/player%d", i, i) }

// typicalResult is a ranked win on a medium maze: a seed of its own, and 100 moves.
func typicalResult(s *world, name string) scores.Result {
	r := s.Win(name, games.Seed(fmt.Sprintf("%013x", rand.N(1<<52))), 5000+rand.N(60_000), scores.MainLeaderboard)
	r.Run.Moves = make([]games.TimedMove, 100)
	for i := range r.Run.Moves {
		r.Run.Moves[i].At = time.Duration(i) * 150 * time.Millisecond
	}
	return r
}

func liveHeap() float64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&m)
	return float64(m.HeapAlloc)
}

func populated(b *testing.B, n int) *world {
	c := config("")
	c.Scores.Bounds.Players = 0
	c.Store.Dir = b.TempDir()
	s := open(b, c)
	for i := range n {
		s.Scores.Record(typicalResult(s, nthPlayer(i)))
	}
	return s
}

// "any" works on a random player or page, and so mostly waits for memory. "warm" takes
// one of 100 that are spread over the leaderboard, which leaves the algorithm's own cost.
func BenchmarkLeaderboard(b *testing.B) {
	for _, size := range []int{10_000, 100_000, 1_000_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) { benchmarkLeaderboard(b, size) })
	}
}

func benchmarkLeaderboard(b *testing.B, size int) {
	before := liveHeap()
	s := populated(b, size)
	bytesPerPlayer := (liveHeap() - before) / float64(size)

	levels := float64(s.Scores.Levels(mediumTimes))
	everyone := s.Players.All()

	measure := func(name string, among int, operate func(i int)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				operate(rand.N(among) * (size / among))
			}
			b.ReportMetric(bytesPerPlayer, "B/player")
			b.ReportMetric(levels, "levels")
		})
	}
	lookup := func(i int) { s.Players.WithID(everyone[i].ID()) } // This is a Go map, for scale.
	rank := func(i int) { s.Scores.Read(mediumTimes, everyone[i], 0, 0) }
	page := func(i int) { s.Scores.Read(mediumTimes, nil, min(i, size-15), 15) }
	record := func(i int) { s.Scores.Record(typicalResult(s, nthPlayer(i))) }

	measure("rank/warm", 100, rank)
	measure("page/warm", 100, page)
	measure("lookup/any", size, lookup)
	measure("rank/any", size, rank)
	measure("page/any", size, page)
	measure("record/any", size, record)
}

func BenchmarkStartFrom100000Runs(b *testing.B) {
	c := config(b.TempDir())
	f, err := os.Create(filepath.Join(c.Store.Dir, store.FileName))
	must(b, err)
	must(b, populated(b, 100_000).Backup(f))
	must(b, f.Close())
	for b.Loop() {
		s := open(b, c)
		if _, runs := s.Scores.Size(); runs != 100_000 {
			b.Fatal(runs)
		}
		must(b, s.Close())
	}
}

func BenchmarkRecordOnDisk(b *testing.B) {
	c := config(b.TempDir())
	c.Store.Disk = nil
	s := open(b, c)
	defer s.Close()
	for i := 0; b.Loop(); i++ {
		s.Scores.Record(typicalResult(s, nthPlayer(i)))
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
	path := filepath.Join(b.TempDir(), "backup.db")
	var ratio float64
	var longest time.Duration
	for b.Loop() {
		debug.FreeOSMemory()
		before := heldMemory()
		done := make(chan error)
		go func() { done <- s.BackupTo(path) }()

		for i, running := 0, true; running; i++ {
			select {
			case err := <-done:
				must(b, err)
				running = false
			case <-time.After(2 * time.Millisecond):
			}
			result := typicalResult(s, nthPlayer(i%players))
			began := time.Now()
			s.Scores.Record(result)
			longest = max(longest, time.Since(began))
			ratio = max(ratio, heldMemory()/before)
		}
	}
	b.ReportMetric(ratio, "peak/before")
	b.ReportMetric(longest.Seconds()*1000, "ms-longest-result")
}
