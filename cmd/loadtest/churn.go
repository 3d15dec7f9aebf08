package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// churn is the state that the rooms of the churn scenario share.
type churn struct {
	server *target
	rate   float64
	races  atomic.Int64 // how many have begun
	times  tallies
}

// runChurn keeps rooms of four joining, racing on a new seed, and leaving. It
// reports the server's memory as time passes, which would show a leak.
func runChurn(ctx context.Context, r *runner) error {
	server, err := r.startWarren(ctx)
	if err != nil {
		return err
	}
	defer server.stop()

	c := &churn{server: server, rate: r.Rate}
	churning, stopChurning := context.WithCancel(ctx)
	defer stopChurning()
	var tables errgroup.Group
	for table := range tablesFor(r.Players) {
		tables.Go(func() error {
			for churning.Err() == nil {
				// The race gets ctx, so that it is played to its end when churning stops.
				if err := c.raceOnce(ctx, table); err != nil {
					return err
				}
			}
			return nil
		})
	}

	const rows = 10
	writeChurnHeading(r.out)
	for row := 1; row <= rows; row++ {
		if !r.sleep(ctx, r.Duration/rows) {
			break
		}
		elapsed := time.Duration(row) * r.Duration / rows
		c.writeRow(r.out, elapsed.String())
	}

	stopChurning()
	err = tables.Wait()
	time.Sleep(time.Second) // for the server to notice that the last players have gone
	c.writeRow(r.out, "all gone")
	return err
}

// raceOnce has a table's three regulars and a guest join a new room, race, and leave.
func (c *churn) raceOnce(ctx context.Context, table int) error {
	room := mazeRoom{
		name:   fmt.Sprint("churn-", c.races.Add(1)),
		size:   "small",
		racers: []string{fmt.Sprint("a", table), fmt.Sprint("b", table), fmt.Sprint("c", table), "~guest"},
	}
	run := mazeRun(room.size, room.name)

	racers, err := c.server.seat(room)
	for seat := range racers {
		racers[seat].script = run
	}
	if err == nil {
		err = c.server.startRace(racers)
	}
	if err != nil {
		hangUp(racers)
		return err
	}

	var racing sync.WaitGroup
	for _, racer := range racers {
		racing.Go(func() {
			racer.play(ctx, c.rate, &c.times)
			leave(racer.client)
		})
	}
	racing.Wait()
	return nil
}

// leave quits with Ctrl+C, but one time in ten it just drops the connection.
func leave(c *client) {
	if rand.N(10) == 0 {
		c.hangUp()
	} else {
		c.quit()
	}
}

func writeChurnHeading(out io.Writer) {
	fmt.Fprintf(out, "%8s %8s %8s %10s %9s %9s %8s %7s\n",
		"time", "races", "runs", "goroutines",
		"heap MiB", "RSS MiB",
		"p99 ms", "missed")
}

// writeRow reports the server as it is now, and the keys since the last row.
func (c *churn) writeRow(out io.Writer, label string) {
	const mib = 1 << 20
	now := c.server.collectAndReadMetrics()
	keys := c.times.own.take()
	fmt.Fprintf(out, "%8s %8d %8.0f %10.0f %9.1f %9.1f %8.2f %7d\n",
		label, c.races.Load(), now.runs, now.goroutines,
		now.heapBytes/mib, now.residentBytes/mib,
		keys.percentileMillis(99), keys.missed)
}
