package main

import (
	"context"
	"strconv"
)

// runMines times the keys of players who each sweep an Expert board of their own.
func runMines(ctx context.Context, r *runner) error {
	return r.compareWithRelay(ctx, func(server *target) ([]player, error) {
		return r.connectEach(r.Players, func(number int) (player, error) {
			seed := strconv.Itoa(number)
			c, err := server.connect(playerName(number), "mines --level expert --seed "+seed, minefieldMarker)
			if err != nil {
				return player{}, err
			}
			sweeper := player{client: c, script: mineSweep("expert", seed)}
			if err := sweeper.leadIn(); err != nil {
				c.hangUp()
				return player{}, err
			}
			return sweeper, nil
		})
	})
}
