package main

import (
	"fmt"
	"math"
	"slices"
	"sync"
	"time"
)

// tally gathers the times of keys, or of logins.
type tally struct {
	mu               sync.Mutex
	times            []time.Duration
	missed           int
	moves, moveBytes int
}

func (t *tally) add(took time.Duration, move bool, size int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.times = append(t.times, took); move {
		t.moves, t.moveBytes = t.moves+1, t.moveBytes+size
	}
}

func (t *tally) miss() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.times, t.missed = append(t.times, answerLimit), t.missed+1
}

// take returns what has been gathered, sorted, and starts afresh.
func (t *tally) take() *tally {
	t.mu.Lock()
	taken := &tally{times: t.times, missed: t.missed, moves: t.moves, moveBytes: t.moveBytes}
	t.times, t.missed, t.moves, t.moveBytes = nil, 0, 0, 0
	t.mu.Unlock()
	slices.Sort(taken.times)
	return taken
}

// ms returns a percentile in milliseconds.
func (t *tally) ms(percent int) float64 {
	if len(t.times) == 0 {
		return math.NaN()
	}
	return t.times[(len(t.times)-1)*percent/100].Seconds() * 1000
}

// result is one server under one load.
type result struct {
	name                 string
	keys                 *tally
	cpuPerKey            float64 // in microseconds
	bytesPerKey          float64
	residentKiB, liveKiB float64 // for each player
}

const heading = "%-16s %8s %8s %8s %8s %7s %9s %7s %7s %8s %8s\n"

func (t *test) report(results ...result) {
	fmt.Fprintf(t.out, heading, "", "p50 ms", "p90 ms", "p99 ms", "keys", "missed", "CPU/key", "B/key", "B/move", "RSS KiB", "live KiB")
	for _, r := range results {
		fmt.Fprintf(t.out, "%-16s %8.3f %8.3f %8.2f %8d %7d %6.0f us %7.0f %7.0f %8.0f %8.0f\n", r.name, r.keys.ms(50), r.keys.ms(90), r.keys.ms(99),
			len(r.keys.times), r.keys.missed, r.cpuPerKey, r.bytesPerKey, float64(r.keys.moveBytes)/float64(r.keys.moves), r.residentKiB, r.liveKiB)
	}
	last := results[len(results)-1]
	for _, r := range results[:len(results)-1] {
		fmt.Fprintf(t.out, "%s / %s: median %.2fx, CPU per key %.2fx\n", last.name, r.name, last.keys.ms(50)/r.keys.ms(50), last.cpuPerKey/r.cpuPerKey)
	}
}

// perPlayer returns the growth in resident memory, and in heap and stacks in use.
func perPlayer(empty, loaded, live reading, players int) (residentKiB, liveKiB float64) {
	n := 1024 * float64(players)
	return (loaded.rss - empty.rss) / n, (live.heap + live.stacks - empty.heap - empty.stacks) / n
}
