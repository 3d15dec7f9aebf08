package main

import (
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

// tableSize is the number of racers in an ordinary room.
const tableSize = 4

// tablesFor returns how many ordinary rooms it takes to seat the players.
func tablesFor(players int) int {
	return (players + tableSize - 1) / tableSize
}

func roomName(number int) string {
	return fmt.Sprint("load-", number)
}

// mazeRoom is a room whose racers all press the same keys.
type mazeRoom struct {
	name   string // also the maze's seed
	size   string
	racers []string // their names; the first is the host
	script script
}

// seat connects a room's racers in turn. Even with an error, it returns those who connected.
func (server *target) seat(room mazeRoom) ([]player, error) {
	command := fmt.Sprintf("race maze --size %s --seed %s --room %s", room.size, room.name, room.name)
	var racers []player
	for _, name := range room.racers {
		c, err := server.connect(name, command, roomMarker)
		if err != nil {
			return racers, err
		}
		racers = append(racers, player{client: c, script: room.script})
	}
	return racers, nil
}

// startRace has the host press Enter, and returns when every racer sees the maze.
func (server *target) startRace(racers []player) error {
	if server.isEcho {
		return nil
	}

	var waiting errgroup.Group
	for _, racer := range racers {
		racer.client.expect(mazeMarker)
		waiting.Go(func() error { return racer.client.awaitScreen(mazeMarker) })
	}
	host := racers[0]
	host.client.press("\r")
	return waiting.Wait()
}

// endlessRaces returns a setup that fills rooms with racers who never reach the exit.
func (r *runner) endlessRaces(rooms, racersEach int) setupFunc {
	return func(server *target) ([]player, error) {
		players, err := r.connectGroups(rooms, func(number int) ([]player, error) {
			room := mazeRoom{name: roomName(number), size: "medium"}
			room.script = mazeLaps(room.size, room.name)
			for seat := range racersEach {
				room.racers = append(room.racers, playerName(number*racersEach+seat))
			}
			return server.seat(room)
		})
		if err != nil {
			return players, err
		}

		const gapBetweenStarts = 10 * time.Millisecond
		var starting errgroup.Group
		for racers := range slices.Chunk(players, racersEach) {
			starting.Go(func() error { return server.startRace(racers) })
			time.Sleep(gapBetweenStarts)
		}
		return players, starting.Wait()
	}
}
