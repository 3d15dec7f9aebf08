package main

import (
	"context"
	"strconv"
)

// runMines times the keys of players who each sweep an Expert board of their own.
func runMines(ctx context.Context, r *runner) error {
	return r.compareWithEcho(ctx, func(server *target) ([]player, error) {
		return r.connectEach(r.Players, func(number int) (player, error) {
			seed := strconv.Itoa(number)
			c, err := server.connect(playerName(number), "mines --level expert --seed "+seed, minefieldMarker)
			return player{client: c, script: mineSweep("expert", seed)}, err
		})
	})
}
