package main

import (
	"context"
	"fmt"
)

// runCup times the keys of racers in rooms of four, and then of as many in one room
// that has a stage and as many watchers.
func runCup(ctx context.Context, r *runner) error {
	watchedRoom := func(server *target) ([]player, error) {
		players, err := r.endlessRaces(server, 1, r.Players)
		if err != nil {
			return players, err
		}
		stage, err := server.connect("projector", "stage "+roomName(0), anyOutput)
		if err != nil {
			return players, err
		}
		players = append(players, player{client: stage})
		watchers, err := r.connectEach(r.Players, func(number int) (player, error) {
			c, err := server.connect(fmt.Sprint("w", number), "watch "+roomName(0), mazeMarker)
			return player{client: c}, err
		})
		fmt.Fprintf(r.out, "the cup has %d racers, %d watchers and a stage\n", r.Players, len(watchers))
		return append(players, watchers...), err
	}

	return r.compare(ctx, []trial{
		{name: "relay", start: startRelay, setup: r.racesOfFour},
		{name: "warren fours", start: r.startWarren, setup: r.racesOfFour},
		{name: "warren cup", start: r.startWarren, setup: watchedRoom},
	})
}
