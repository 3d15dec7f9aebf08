package main

import (
	"context"
	"runtime"
	"time"
)

// warmUp is how long players play before their keys are counted.
const warmUp = 3 * time.Second

// setupFunc brings players into their games. Even with an error, it returns those who connected.
type setupFunc func(*target) ([]player, error)

// trial is one server under one load, and becomes one row of the report.
type trial struct {
	name  string
	start startFunc
	setup setupFunc
}

// compareWithRelay times the same players' keys on the relay server and on Warren.
func (r *runner) compareWithRelay(ctx context.Context, setup setupFunc) error {
	return r.compare(ctx, []trial{
		{name: "relay", start: startRelay, setup: setup},
		{name: "warren", start: r.startWarren, setup: setup},
	})
}

// compare runs each trial, and reports how the last compares with the others.
func (r *runner) compare(ctx context.Context, trials []trial) error {
	if r.skipsBaselines {
		trials = trials[len(trials)-1:]
	}
	var results []result
	for _, t := range trials {
		measured, err := r.measure(ctx, t)
		if err != nil {
			return err
		}
		results = append(results, measured)
	}
	writeReport(r.out, results)
	return nil
}

func (r *runner) measure(ctx context.Context, t trial) (result, error) {
	server, err := t.start(ctx)
	if err != nil {
		return result{}, err
	}
	defer server.stop()

	r.sayProgress("%s: connecting", t.name)
	empty := server.readMetrics()
	players, err := t.setup(server)
	defer hangUp(players)
	if err != nil {
		return result{}, err
	}

	runtime.GC() // This puts off the clients' next collection, which would count against the server.
	playing, stopPlaying := context.WithCancel(ctx)
	defer stopPlaying()
	times := r.startPlaying(playing, players)
	time.Sleep(min(warmUp, r.Duration))

	before := server.readMetrics()
	bytesBefore := bytesReceived(players)
	times.own.take() // the keys of the warm-up do not count
	times.rivals.take()
	waitForProfile := r.startProfile(server)
	defer waitForProfile()
	if !r.sleep(ctx, r.Duration) {
		return result{}, ctx.Err()
	}
	// A short run on a busy machine goes on until it has something to report, if only a miss.
	timesRivals := len(players[0].audience) > 0
	for ctx.Err() == nil && (times.own.isEmpty() || timesRivals && times.rivals.isEmpty()) {
		time.Sleep(time.Second / maxRate)
	}
	timed := times.own.take()
	rivals := times.rivals.take()
	after := server.readMetrics()
	bytesAfter := bytesReceived(players)
	stopPlaying()

	keyCount := float64(len(timed.times))
	return result{
		name:            t.name,
		keys:            timed,
		rivals:          rivals,
		cores:           percentOfCore(before, after) / 100,
		cpuMicrosPerKey: (after.cpuSeconds - before.cpuSeconds) * 1e6 / keyCount,
		bytesPerKey:     float64(bytesAfter-bytesBefore) / keyCount,
		garbagePerKey:   (after.allocatedBytes - before.allocatedBytes) / keyCount,
		goroutines:      (after.goroutines - empty.goroutines) / float64(len(players)),
		residentKiB:     kibEach(after.residentBytes-empty.residentBytes, len(players)),
		liveKiB:         kibEach(server.collectAndReadMetrics().liveBytes()-empty.liveBytes(), len(players)),
	}, nil
}

// startPlaying has each player with a script play it until ctx ends, and returns the times of their keys.
func (r *runner) startPlaying(ctx context.Context, players []player) *tallies {
	times := &tallies{}
	for _, p := range players {
		if !p.script.isEmpty() {
			go p.play(ctx, r.Rate, times)
		}
	}
	return times
}
