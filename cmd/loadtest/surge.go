package main

import (
	"context"
	"fmt"
	"time"
)

// A surge ends with this many seconds in which only a quarter of the players go on.
const calmSeconds = 6

// runSurge is runRace with more players than the machine can hold, of whom most then stop.
// It reports the keys of those who go on, second by second, to show how soon the server recovers.
func runSurge(ctx context.Context, r *runner) error {
	return r.onEchoThenWarren(ctx, func(server *target) error {
		players, err := r.endlessRaces(tablesFor(r.Players), tableSize)(server)
		defer hangUp(players)
		if err != nil {
			return err
		}

		calm, stopAll := context.WithCancel(ctx)
		defer stopAll()
		surge, endSurge := context.WithCancel(calm)
		defer endSurge()
		steady := len(players) / 4
		keys := r.startPlaying(calm, server, players[:steady])
		r.startPlaying(surge, server, players[steady:])

		report := func(when string) {
			timed := keys.take()
			fmt.Fprintf(r.out, "%-6s %-10s p50 %8.2f ms  p90 %8.2f ms  missed %d  gap %4.0f ms\n", server.name, when,
				timed.percentileMillis(50), timed.percentileMillis(90), timed.missed,
				server.readMetrics().gapSeconds*1000)
		}
		r.sleep(ctx, r.Duration)
		report("surge")
		endSurge()

		second := min(time.Second, r.Duration/calmSeconds)
		for i := 1; i <= calmSeconds && ctx.Err() == nil; i++ {
			time.Sleep(second)
			report(fmt.Sprint("after ", (time.Duration(i) * second).Round(time.Millisecond)))
		}
		return nil
	})
}
