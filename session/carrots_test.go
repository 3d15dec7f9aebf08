package session

import (
	"strings"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/internal/room"
)

// legsOfLunch returns the keys from each carrot to the next, in some order. The last leg ends at the exit.
func legsOfLunch(t *testing.T) (legs []string) {
	play := dealLunch(t, maze.Game{}, games.Choices{"carrots": games.On})
	m := play.(*maze.Play).Maze()
	way := routeThrough(m)
	from := 0
	for i, d := range m.Solution() {
		next, _ := play.Apply(games.TimedMove{At: time.Duration(i) * maze.Pace, Move: maze.Step(d)})
		if next.Status().Haul != play.Status().Haul {
			legs = append(legs, way[from:i+1])
			from = i + 1
		}
		play = next
	}
	return append(legs, way[from:])
}

func TestEachRacerGathersTheirOwnCarrotsAndThenLearnsTheBestOrder(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --carrots --seed lunch --room friday")
		ben := w.connect("ben", "join friday")
		ana.press("enter")
		pass(room.Countdown)
		legs := legsOfLunch(t)

		ana.press(legs[:3]...)
		ben.press(legs[0])
		ana.golden(t, "carrots-race")
		ana.sees(t, "2 carrots left")
		ana.sees(t, "ben 1/5")
		ben.sees(t, "4 carrots left")

		ana.press(legs[3:5]...)
		ana.sees(t, "exit open")
		ana.press(legs[5])
		ben.press("g", "y")
		ben.golden(t, "carrots-best-route")
		pass(3 * time.Second)
		ana.sees(t, "shortest route 120")
	})
}

func TestNothingOnTheScreenOfALiveMazeNumbersItsCarrots(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		for _, line := range []string{"maze --carrots --seed lunch", "maze --carrots --fog --seed lunch"} {
			rows := strings.Split(w.connect("~ana", line).screen(), "\n")
			board := strings.Join(rows[1:len(rows)-2], "\n")
			if strings.Count(board, `\/`) != 5 || strings.ContainsAny(board, "12345*") {
				t.Errorf("%s shows:\n%s", line, board)
			}
		}
	})
}

func TestAChallengeWithCarrotsSaysSoBeforeItsOneTry(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "maze --carrots --seed lunch")
		ana.press(legsOfLunch(t)...)
		pass(5 * time.Second)
		ben := w.connectBrowser("ben", ana.ownGhost())
		ben.sees(t, "Take every carrot")
		ben.press("enter")
		ben.sees(t, "Take every carrot")
	})
}
