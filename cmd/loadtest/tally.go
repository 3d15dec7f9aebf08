package main

import (
	"math"
	"slices"
	"sync"
	"time"
)

// timings are the times that keys, or logins, took to be answered.
type timings struct {
	times  []time.Duration // those that were missed are included, as keyTimeout
	missed int
}

// percentileMillis needs the times to be sorted, as take leaves them.
func (t timings) percentileMillis(percent int) float64 {
	if len(t.times) == 0 {
		return math.NaN()
	}
	index := (len(t.times) - 1) * percent / 100
	return t.times[index].Seconds() * 1000
}

// tallies are the times from keys to the frames that show them.
type tallies struct {
	own    tally // on the screen of whoever pressed the key
	rivals tally // on each rival's screen, in the rooms that are sampled
}

// tally gathers timings from many goroutines.
type tally struct {
	mu       sync.Mutex
	gathered timings
}

func (t *tally) add(took time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.gathered.times = append(t.gathered.times, took)
}

func (t *tally) isEmpty() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.gathered.times) == 0
}

func (t *tally) addMiss() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.gathered.times = append(t.gathered.times, keyTimeout)
	t.gathered.missed++
}

// take returns what has been gathered, with its times sorted, and starts afresh.
func (t *tally) take() timings {
	t.mu.Lock()
	taken := t.gathered
	t.gathered = timings{}
	t.mu.Unlock()

	slices.Sort(taken.times)
	return taken
}
