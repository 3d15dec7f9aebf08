package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/errgroup"
)

// runIdle measures what players cost who stay at the menu: first while nothing
// happens, and then while others come and go.
func runIdle(ctx context.Context, r *runner) error {
	return r.onRelayThenWarren(ctx, func(server *target) error {
		return measureIdle(ctx, r, server)
	})
}

func measureIdle(ctx context.Context, r *runner, server *target) error {
	empty := server.readMetrics()
	players, err := r.connectEach(r.Players, func(number int) (player, error) {
		c, err := server.connect(playerName(number), "", menuMarker)
		return player{client: c}, err
	})
	defer hangUp(players)
	if err != nil {
		return err
	}

	if !server.isRelay {
		// Wait until each menu has redrawn for the crowd's arrival, and has had its first keepalive.
		r.sleep(ctx, min(90*time.Second, r.Duration*3/2))
	}
	settled := server.readMetrics()
	r.sleep(ctx, r.Duration)
	afterQuiet := server.readMetrics()

	visiting, stopVisiting := context.WithCancel(ctx)
	var visitors errgroup.Group
	visitors.Go(func() error { return comeAndGo(visiting, server) })
	waitForProfile := r.startProfile(server)
	defer waitForProfile()
	r.sleep(ctx, r.Duration)
	afterVisits := server.readMetrics()
	stopVisiting()

	peakResident := max(settled.residentBytes, afterQuiet.residentBytes, afterVisits.residentBytes)
	residentKiB := kibEach(peakResident-empty.residentBytes, r.Players)
	liveKiB := kibEach(server.collectAndReadMetrics().liveBytes()-empty.liveBytes(), r.Players)
	fmt.Fprintf(r.out, "%-8s %d connected: %.0f KiB resident and %.0f KiB live each; ",
		server.name, r.Players, residentKiB, liveKiB)
	fmt.Fprintf(r.out, "%.1f%% of a core, and %.1f%% while others come and go\n",
		percentOfCore(settled, afterQuiet), percentOfCore(afterQuiet, afterVisits))
	return visitors.Wait()
}

// comeAndGo brings five visitors a second to the menu, each for a moment, until ctx ends.
func comeAndGo(ctx context.Context, server *target) error {
	const gapBetweenVisitors = 200 * time.Millisecond
	const longestStay = 2 * time.Second

	for ctx.Err() == nil {
		visitor, err := server.connect("passer-by", "", menuMarker)
		if err != nil {
			return err
		}
		time.AfterFunc(rand.N(longestStay), visitor.hangUp)
		time.Sleep(gapBetweenVisitors)
	}
	return nil
}
