package main

import "context"

// runRace times the keys of players who race through mazes in rooms of four.
func runRace(ctx context.Context, r *runner) error {
	return r.compareWithRelay(ctx, r.racesOfFour)
}
