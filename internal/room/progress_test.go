package room

import (
	"testing"

	"play.example/warren/games/maze"
)

func TestLiveProgressInAMazeSaysNothingOfTheRoute(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		const side = 10 // of a small maze
		seats := w.race(smallMaze, "ana", "ben")
		withoutWalls := 0
		for w.onCourse(seats[0]) {
			cell := int(w.ownPlay(seats[0]).(*maze.Play).At())
			withoutWalls = max(withoutWalls, 100*(cell/side+cell%side)/(2*(side-1)))
			wantEqual(t, "ana's progress", w.view(seats[0]).Own().Status.Progress, withoutWalls)

			w.step(seats[0])
			pass(maze.Pace)
		}
	})
}

func TestThoseWhoRunOutOfTimeArePlacedByTheRoute(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.race(smallMaze, "ana", "ben")
		for range 10 {
			w.step(seats[1])
			pass(maze.Pace)
		}
		w.must(seats[0].Host.EndRound())

		wantEqual(t, "ben's progress after 10 steps of 40", w.view(seats[1]).Own().Status.Progress, 25)
	})
}
