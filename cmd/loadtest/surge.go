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
	return r.onRelayThenWarren(ctx, func(server *target) error {
		players, err := r.racesOfFour(server)
		defer hangUp(players)
		if err != nil {
			return err
		}

		calm, stopAll := context.WithCancel(ctx)
		defer stopAll()
		surge, endSurge := context.WithCancel(calm)
		defer endSurge()
		steady := len(players) / 4
		times := r.startPlaying(calm, players[:steady])
		r.startPlaying(surge, players[steady:])

		report := func(when string) {
			own := times.own.take()
			rivals := times.rivals.take()
			fmt.Fprintf(r.out, "%-6s %-11s own p50 %8.2f ms  p90 %8.2f ms  rival p99 %8.2f ms  missed %d\n",
				server.name, when, own.percentileMillis(50), own.percentileMillis(90),
				rivals.percentileMillis(99), own.missed+rivals.missed)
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
