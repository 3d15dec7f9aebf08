package main

import (
	"context"
	"fmt"
	"sync"
	"time"
)

// runLogins times the first screens of players who all connect at the same moment.
func runLogins(ctx context.Context, r *runner) error {
	var relayMedian float64
	return r.onRelayThenWarren(ctx, func(server *target) error {
		logins := timeLogins(server, r.Players)
		median := logins.percentileMillis(50)
		if server.isRelay {
			relayMedian = median
		}

		fmt.Fprintf(r.out, "%-8s %d logins, %d failed; ", server.name, r.Players, logins.missed)
		fmt.Fprintf(r.out, "first screen after p50 %.0f ms, p99 %.0f ms; median %.2fx the relay's\n",
			median, logins.percentileMillis(99), median/relayMedian)
		return nil
	})
}

// timeLogins keeps everyone connected until the last has seen the menu.
func timeLogins(server *target, players int) timings {
	var logins tally
	connected := make(chan *client, players)
	var connecting sync.WaitGroup
	began := time.Now()
	for number := range players {
		connecting.Go(func() {
			c, err := server.connect(playerName(number), "", menuMarker)
			if err != nil {
				logins.addMiss()
				return
			}
			logins.add(time.Since(began))
			connected <- c
		})
	}
	connecting.Wait()

	close(connected)
	for c := range connected {
		c.hangUp()
	}
	return logins.take()
}
