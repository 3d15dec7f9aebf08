package main

import (
	"context"
	"fmt"
)

// runCrowd times the keys of a racer who is alone, then of a room of 16, and then of
// that room while --players others watch it.
func runCrowd(ctx context.Context, r *runner) error {
	loneRacer := r.endlessRaces(1, 1)
	fullRoom := r.endlessRaces(1, 16)
	watchedRoom := func(server *target) ([]player, error) {
		racers, err := fullRoom(server)
		if err != nil {
			return racers, err
		}
		watchers, err := r.connectEach(r.Players, func(number int) (player, error) {
			c, err := server.connect(fmt.Sprint("w", number), "watch "+roomName(0), mazeMarker)
			return player{client: c}, err
		})
		return append(racers, watchers...), err
	}

	return r.compare(ctx, []trial{
		{name: "echo", start: startEcho, setup: fullRoom},
		{name: "warren alone", start: r.startWarren, setup: loneRacer},
		{name: "warren 16", start: r.startWarren, setup: fullRoom},
		{name: "warren watched", start: r.startWarren, setup: watchedRoom},
	})
}
