package room

import (
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/store"
)

// BenchmarkPlayingOutBots reports how long it takes to play out a full room of
// bots, and the longest batch, for which the room's lock is held.
func BenchmarkPlayingOutBots(b *testing.B) {
	rules := rulesOf(mines.Game{}, games.Choices{"level": "100x100/2500"})
	w := newWorld(b, store.Config{})
	defer w.lobby.Control.Close()

	var batches []time.Duration
	for b.Loop() {
		seat := startAgainstBots(b, w, rules)
		batches = append(batches, timeBatches(seat.room)...)
		seat.Leave()
	}

	var total time.Duration
	for _, batch := range batches {
		total += batch
	}
	b.ReportMetric(slices.Max(batches).Seconds()*1000, "ms/longest-hold")
	b.ReportMetric(total.Seconds()*1000/float64(b.N), "ms/play-out")
}

func startAgainstBots(b *testing.B, w world, rules games.Rules) *Seat {
	seat, err := w.lobby.Open(w.visitor("ana"), Setup{Rules: rules, Seed: "lunch"}, "")
	if err != nil {
		b.Fatal(err)
	}
	for range roster.MaxBots {
		if err := seat.Host.AddBot(games.Sharp); err != nil {
			b.Fatal(err)
		}
	}
	if err := seat.Host.Start(NewSeed); err != nil {
		b.Fatal(err)
	}
	return seat
}

// timeBatches plays the room's bots out, and returns how long each batch took.
func timeBatches(r *room) []time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()

	var batches []time.Duration
	for {
		began := time.Now()
		done := r.programme.Round().PlayOut(began)
		batches = append(batches, time.Since(began))
		if done {
			return batches
		}
	}
}

// BenchmarkMoveAndView is what a key costs the room, and BenchmarkChangeAndView what anything else does.
func BenchmarkMoveAndView(b *testing.B) {
	benchmarkInRace(b, func(seat *Seat) { seat.Move(mines.Flag(0)) })
}

func BenchmarkChangeAndView(b *testing.B) {
	benchmarkInRace(b, func(seat *Seat) { _ = seat.Moderation.Lock(true) })
}

func benchmarkInRace(b *testing.B, act func(host *Seat)) {
	for _, racers := range []int{4, MaxRacers} {
		b.Run(strconv.Itoa(racers), func(b *testing.B) {
			w := newWorld(b, store.Config{})
			defer w.lobby.Control.Close()
			host := w.gather(rulesOf(mines.Game{}, games.Choices{"level": "expert"}), numbered(racers)...)[0]
			w.must(host.Host.Start(NewSeed))
			<-time.After(Countdown)
			b.ReportAllocs()
			for b.Loop() {
				act(host)
				_, _ = host.View()
			}
		})
	}
}

// BenchmarkHeldGames reports the memory of a medium maze that is held for a player who has gone.
func BenchmarkHeldGames(b *testing.B) {
	const held = 10_000
	for b.Loop() {
		w := newWorld(b, store.Config{})
		before := heapInUse()
		for i := range held {
			v := w.visitor(fmt.Sprint("p", i))
			v.Origin = limits.Origin(fmt.Sprint(i / 100))
			w.seated(w.lobby.Solo(v, games.Default(maze.Game{}), "")).Drop()
		}
		b.ReportMetric(float64(heapInUse()-before)/held, "B/game")
		w.lobby.Control.Close()
	}
}

func heapInUse() uint64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}
