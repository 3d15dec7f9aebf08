package main

import "context"

// runCup times the keys of racers in rooms of four, and then of as many in one room with a stage.
func runCup(ctx context.Context, r *runner) error {
	smallRooms := r.endlessRaces(tablesFor(r.Players), tableSize)
	oneRoom := r.endlessRaces(1, r.Players)
	stagedRoom := func(server *target) ([]player, error) {
		racers, err := oneRoom(server)
		if err != nil {
			return racers, err
		}
		stage, err := server.connect("projector", "stage "+roomName(0), anyOutput)
		if err != nil {
			return racers, err
		}
		return append(racers, player{client: stage}), nil
	}

	return r.compare(ctx, []trial{
		{name: "warren fours", start: r.startWarren, setup: smallRooms},
		{name: "warren one room", start: r.startWarren, setup: stagedRoom},
	})
}
