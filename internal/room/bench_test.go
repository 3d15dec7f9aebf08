package room

import (
	"io"
	"testing"
	"time"

	"charm.land/log/v2"

	"play.example/warren/games"
	"play.example/warren/games/mines"
)

// BenchmarkPlayingOutBots reports how much of a play-out one hold of the room's lock takes.
func BenchmarkPlayingOutBots(b *testing.B) {
	rules := rulesOf(mines.Game{}, games.Choices{"level": "100x100/2500"})
	lobby := NewLobby(new(ledger), log.New(io.Discard))
	defer lobby.Close()

	var longest, total time.Duration
	for b.Loop() {
		seat, err := lobby.Open(visitor("ana"), rules, "lunch", "")
		if err != nil {
			b.Fatal(err)
		}
		for range MaxRacers - 1 {
			_ = seat.AddBot(games.Sharp) // there is room
		}
		if err := seat.Start(NewSeed); err != nil {
			b.Fatal(err)
		}

		r := seat.member.room
		r.mu.Lock()
		for done := false; !done; {
			began := time.Now()
			done = r.playOutBots()
			longest = max(longest, time.Since(began))
			total += time.Since(began)
		}
		r.mu.Unlock()
		seat.Leave()
	}
	b.ReportMetric(longest.Seconds()*1000, "ms/longest-hold")
	b.ReportMetric(total.Seconds()*1000/float64(b.N), "ms/play-out")
}
