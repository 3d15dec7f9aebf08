package scores

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/keys"
)

func nth(i int) keys.Player {
	key := fmt.Sprintf("SHA256:%043d", i)
	return keys.Player{ID: keys.PlayerID(key + " p"), Key: keys.Fingerprint(key), Login: fmt.Sprint("player", i)}
}

// typical is a first sight of a medium maze: a seed of its own, and 100 moves.
func typical(p keys.Player) Result {
	r := win("", games.Seed(fmt.Sprintf("%013x", rand.N(1<<52))), 5000+rand.N(60_000), FirstSight)
	r.Player, r.Run.Moves = p, make([]games.TimedMove, 100)
	for i := range r.Run.Moves {
		r.Run.Moves[i].At = time.Duration(i) * 150 * time.Millisecond
	}
	return r
}

func heap() float64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&m)
	return float64(m.HeapAlloc)
}

func populated(b *testing.B, n int) *Scores {
	c := config("")
	c.Bounds.Players, c.Dir = 0, b.TempDir()
	s := open(b, c)
	for i := range n {
		s.Record(typical(nth(i)))
	}
	return s
}

// "any" works on a random player or page, and so mostly waits for memory. "warm"
// takes one of 100 that are spread over the board, which leaves the algorithm's own cost.
func BenchmarkBoard(b *testing.B) {
	board := Leaderboard{Rules: medium}
	for _, n := range []int{10_000, 100_000, 1_000_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			players := make([]keys.Player, n)
			for i := range players {
				players[i] = nth(i)
			}
			before := heap()
			s := populated(b, n)
			perPlayer, levels := (heap()-before)/float64(n), 1.0
			for t := &s.boards[board.key(0)].rows; len(t.branches) > 0; t = t.branches[0].node {
				levels++
			}
			run := func(name string, among int, operate func(i int)) {
				b.Run(name, func(b *testing.B) {
					for b.Loop() {
						operate(rand.N(among) * (n / among))
					}
					b.ReportMetric(perPlayer, "B/player")
					b.ReportMetric(levels, "levels")
				})
			}
			lookup := func(i int) { s.Settings(players[i]) } // a Go map, for scale
			rank := func(i int) { s.Read(board, players[i], 0, 0) }
			page := func(i int) { s.Read(board, keys.Player{}, min(i, n-15), 15) }
			run("rank/warm", 100, rank)
			run("page/warm", 100, page)
			run("lookup/any", n, lookup)
			run("rank/any", n, rank)
			run("page/any", n, page)
			run("record/any", n, func(i int) { s.Record(typical(players[i])) })
		})
	}
}

func BenchmarkStartFrom100000Runs(b *testing.B) {
	c := config(b.TempDir())
	f, err := os.Create(filepath.Join(c.Dir, FileName))
	must(b, err)
	must(b, populated(b, 100_000).Backup(f))
	must(b, f.Close())
	for b.Loop() {
		s := open(b, c)
		if _, runs := s.Size(); runs != 100_000 {
			b.Fatal(runs)
		}
		must(b, s.Close())
	}
}

func BenchmarkRecordOnDisk(b *testing.B) {
	s := open(b, config(b.TempDir()))
	defer s.Close()
	for i := 0; b.Loop(); i++ {
		s.Record(typical(nth(i)))
	}
}
