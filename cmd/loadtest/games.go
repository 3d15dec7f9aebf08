package main

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
)

// player is a client with its keys.
type player struct {
	*client
	next func(int) stroke // nil for someone who only looks
}

func deal(game games.Game, choices games.Choices, seed string) games.Board {
	rules, err := game.Rules(choices)
	if err != nil {
		panic(err)
	}
	board, err := rules.Deal(games.Seed(seed))
	if err != nil {
		panic(err)
	}
	return board
}

// route returns the steps to a maze's exit. A step's frame is the only one with an '@'.
func route(size, seed string) (there, back []stroke) {
	for _, d := range deal(maze.Game{}, games.Choices{"size": size}, seed).(*maze.Maze).Solution() {
		there = append(there, stroke{"wsad"[d : d+1], "@"})
		back = append([]stroke{{"swda"[d : d+1], "@"}}, back...)
	}
	return there, back
}

// laps runs to the last cell before the exit and back, so that a race lasts as long as the test.
func laps(seed string) func(int) stroke {
	there, back := route("medium", seed)
	lap := slices.Concat(there[:len(there)-1], back[1:])
	return func(i int) stroke { return lap[i%len(lap)] }
}

// sweep clears an Expert board by keyboard and logic, all but its last cell. A
// cursor move's frame is the only one with a '>'.
func sweep(seed string) func(int) stroke {
	play := deal(mines.Game{}, games.Choices{"level": "expert"}, seed).Start(games.Solo).(*mines.Play)
	width, _ := play.Size()
	var keys []stroke
	for {
		from, to := int(play.Last()), int(play.Advise().Cell)
		next, _ := play.Apply(games.TimedMove{Move: mines.Open(mines.Cell(to))})
		if next.Status().State != games.Playing {
			break
		}
		down, right := to/width-from/width, to%width-from%width
		for _, key := range strings.Repeat("s", max(down, 0)) + strings.Repeat("w", max(-down, 0)) +
			strings.Repeat("d", max(right, 0)) + strings.Repeat("a", max(-right, 0)) {
			keys = append(keys, stroke{string(key), ">"})
		}
		keys, play = append(keys, stroke{key: " "}), next.(*mines.Play)
	}
	wiggle := [2]stroke{{"a", ">"}, {"d", ">"}}
	if int(play.Last())%width == 0 {
		wiggle[0], wiggle[1] = wiggle[1], wiggle[0]
	}
	return func(i int) stroke {
		if i < len(keys) {
			return keys[i]
		}
		return wiggle[(i-len(keys))%2]
	}
}

// gather seats the named players in a new room, whose seed is its name.
func (srv *target) gather(room, size string, names []string) ([]*client, error) {
	var seated []*client
	for _, name := range names {
		c, err := srv.connect(name, fmt.Sprintf("race maze --size %s --seed %s --room %[2]s", size, room), "friend")
		if err != nil {
			return seated, err
		}
		seated = append(seated, c)
	}
	return seated, nil
}

// startRace returns when every racer sees the maze's exit.
func (srv *target) startRace(racers []*client) error {
	if srv.echo {
		return nil
	}
	var all errgroup.Group
	for _, c := range racers {
		c.seek("[]")
		all.Go(func() error { return c.await("[]") })
	}
	racers[0].press("\r")
	return all.Wait()
}
