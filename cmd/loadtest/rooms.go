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

// mazeRoom is a room, and those who will race in it.
type mazeRoom struct {
	name   string // also the maze's seed
	size   string
	racers []string // their names; the first is the host
}

// seat connects a room's racers in turn. Even with an error, it returns those who connected.
func (server *target) seat(room mazeRoom) ([]player, error) {
	command := fmt.Sprintf("race maze --size %s --seed %s --room %s", room.size, room.name, room.name)
	if !server.racersBrowse {
		return server.seatBy(server.dial, room, command)
	}

	// No link opens a room, so a terminal does. When it leaves, the first racer becomes the host.
	opener, err := server.connect("o-"+room.name, command, roomMarker)
	if err != nil {
		return nil, err
	}
	defer opener.hangUp()
	racers, err := server.seatBy(server.dialBrowser, room, "join "+room.name)
	if err != nil {
		return racers, err
	}
	host := racers[0].client
	host.expect(newHostMarker)
	opener.quit()
	return racers, host.await()
}

func (server *target) seatBy(dial dialFunc, room mazeRoom, command string) ([]player, error) {
	var racers []player
	for seat, name := range room.racers {
		c, err := server.connectBy(dial, name, command, roomMarker)
		if err != nil {
			return racers, err
		}
		racers = append(racers, player{client: c, seat: seat})
	}
	return racers, nil
}

// startRace has the host press Enter, and returns when every racer has played their lead-in.
func (server *target) startRace(racers []player) error {
	if server.isRelay {
		return nil
	}

	var starting errgroup.Group
	for i := range racers {
		racer := &racers[i]
		racer.client.expect(mazeMarker)
		starting.Go(func() error {
			if err := racer.client.await(); err != nil {
				return fmt.Errorf("looking for the maze: %w", err)
			}
			return racer.leadIn()
		})
	}
	host := racers[0]
	host.client.press(enter)
	return starting.Wait()
}

// Rivals' steps are timed in one room in every sampleEvery. Its racers keep apart, since one who is under
// another cannot be seen. In the other rooms they all run the whole route, and so overtake as people do.
const sampleEvery = 4

// keepApart gives each racer a part of the route, and has the others time their steps.
func keepApart(racers []player, run script) {
	for seat := range racers {
		racer := &racers[seat]
		racer.script = laps(run, seat, len(racers))
		for _, rival := range racers {
			if rival.seat != seat {
				racer.audience = append(racer.audience, rival.client)
			}
		}
	}
}

// followLeader is for a large round, where the leader is the one rival whom everybody sees. It puts the
// first racer far ahead, and has every fourth of the others time their steps.
func followLeader(racers []player, run script) {
	leader := &racers[0]
	leader.script = laps(run, 3, 4)
	for seat := 1; seat < len(racers); seat++ {
		racers[seat].script = laps(run, 0, 2)
		if seat%tableSize == 1 { // Their own letter is not the leader's.
			leader.audience = append(leader.audience, racers[seat].client)
		}
	}
}

// racesOfFour is the setup of the usual load.
func (r *runner) racesOfFour(server *target) ([]player, error) {
	return r.endlessRaces(server, tablesFor(r.Players), tableSize)
}

// endlessRaces fills rooms with racers who never reach the exit.
func (r *runner) endlessRaces(server *target, rooms, racersEach int) ([]player, error) {
	players, err := r.connectGroups(rooms, func(number int) ([]player, error) {
		room := mazeRoom{name: roomName(number), size: "medium"}
		for seat := range racersEach {
			room.racers = append(room.racers, playerName(number*racersEach+seat))
		}
		racers, err := server.seat(room)

		run := mazeRun(room.size, room.name)
		for seat := range racers {
			racers[seat].script = laps(run, 0, 1)
		}
		if len(racers) > tableSize {
			followLeader(racers, run)
		} else if number%sampleEvery == 0 {
			keepApart(racers, run)
		}
		return racers, err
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
