package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// runner is what a scenario works with: its options, and where to write.
type runner struct {
	options
	out        io.Writer // for results
	progress   io.Writer
	scratchDir string
}

func (r *runner) sayProgress(format string, args ...any) {
	fmt.Fprintf(r.progress, format+"\n", args...)
}

// sleep shows progress while it waits. It reports false if it was interrupted.
func (r *runner) sleep(ctx context.Context, duration time.Duration) bool {
	const progressEvery = 10 * time.Second
	end := time.Now().Add(duration)
	for time.Now().Before(end) {
		left := time.Until(end)
		r.sayProgress("  %v to go", left.Round(time.Second))
		select {
		case <-ctx.Done():
			return false
		case <-time.After(min(left, progressEvery)):
		}
	}
	return true
}

// onRelayThenWarren calls load with each of the two servers, which it starts and stops.
func (r *runner) onRelayThenWarren(ctx context.Context, load func(*target) error) error {
	for _, start := range []startFunc{startRelay, r.startWarren} {
		server, err := start(ctx)
		if err != nil {
			return err
		}
		r.sayProgress("%s: connecting", server.name)
		err = load(server)
		server.stop()
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// connectGroups calls connect for each number from 0 to groups-1, a few at a time.
// It returns the players in that order. Even after an error, the caller must hang up on them.
func (r *runner) connectGroups(groups int, connect func(number int) ([]player, error)) ([]player, error) {
	const atOnce = 8
	const progressEvery = 1000

	connected := make([][]player, groups)
	var finished atomic.Int64
	var connecting errgroup.Group
	connecting.SetLimit(atOnce)
	for number := range groups {
		connecting.Go(func() error {
			players, err := connect(number)
			connected[number] = players
			if count := finished.Add(1); count%progressEvery == 0 {
				r.sayProgress("  %d of %d", count, groups)
			}
			return err
		})
	}
	err := connecting.Wait()
	return slices.Concat(connected...), err
}

// connectEach is connectGroups for players who come one by one.
func (r *runner) connectEach(count int, connect func(number int) (player, error)) ([]player, error) {
	return r.connectGroups(count, func(number int) ([]player, error) {
		p, err := connect(number)
		if err != nil {
			return nil, err
		}
		return []player{p}, nil
	})
}

// startProfile starts Warren's CPU profile, if --profile asks for one. It returns
// a function that waits until the file is written.
func (r *runner) startProfile(server *target) (wait func()) {
	if r.Profile == "" || server.isRelay {
		return func() {}
	}

	var writing sync.WaitGroup
	writing.Go(func() {
		profile := server.fetch(fmt.Sprintf("/debug/pprof/profile?seconds=%.0f", r.Duration.Seconds()))
		if err := os.WriteFile(r.Profile, profile, 0o600); err != nil {
			r.sayProgress("%v", err)
		}
	})
	return writing.Wait
}
