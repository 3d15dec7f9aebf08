package room

import (
	"testing"

	"play.example/warren/games/maze"
	"play.example/warren/internal/room/programme"
)

func TestAHostWhoSitsOutRunsRoundsAndKeepsTheirPoints(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "ben", "cy")
		w.must(seats[0].SitOut(true))
		w.playRound(seats[0], seats[1], seats[2])

		wantEqual(t, "the host's run", w.view(seats[0]).Own(), nil)
		w.wantPoints(seats[0], "ben:4 ana:3 cy:2")
	})
}

func TestNobodySitsOutInMidRound(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		wantError(t, w.race(smallMaze, "ana")[0].SitOut(true), programme.ErrMidRound)
	})
}

func TestAHostWhoSitsOutCannotStartWhileAllRacersAreAway(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gatherFor(threeRounds, "ana", "ben")
		w.must(seats[0].SitOut(true))
		seats[1].Drop()
		wantError(t, seats[0].Host.Start(NewSeed), errNoRacers)
	})
}

func TestACupsRoundThatAllItsRacersLeaveIsCalledOff(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gatherFor(knockout, "ana", "ben")
		w.must(seats[0].SitOut(true))
		w.startRace(seats[0])
		seats[1].Leave()

		view := w.view(seats[0])
		wantEqual(t, "the phase", view.Phase, Waiting)
		wantEqual(t, "rounds that count", view.Tally.Played, 0)
	})
}

func TestSittingOutFreesASeatInAFullRoom(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.gather(smallMaze, numbered(MaxRacers)...)[0]
		_, err := w.lobby.Join(w.visitor("late"), "den")
		wantErrorSaying(t, err, "full, with 200 racers. You can watch it with: watch den")

		w.must(host.SitOut(true))
		w.join(w.visitor("late"))
		wantErrorSaying(t, host.SitOut(false), "full")
	})
}

func TestAWatcherWhoTakesASeatInMidRoundRacesInTheNext(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.gatherFor(threeRounds, "ana")[0]
		ben := w.seated(w.lobby.Watch(w.visitor("ben"), "den"))
		w.startRace(host)
		w.must(ben.TakeSeat())
		wantEqual(t, "watching", len(w.view(ben).Watchers), 0)
		w.solve(host)

		w.playRound(host, ben, host)
		w.wantPoints(host, "ana:2 ben:2")
	})
}

func TestANewNameKeepsItsPoints(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "ben")
		w.rename("ben", "Benedict")
		w.wantPoints(seats[0], "ana:2 Benedict:1")
	})
}

func TestANewNameThatIsTakenGetsANumber(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.gather(smallMaze, "ana", "ben")
		w.rename("ben", "ana")
		w.wantPoints(seats[0], "ana:0 ana2:0")
	})
}

func TestAFinisherMayChatWhileARacerMayNot(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.race(smallMaze, "ana", "ben")
		w.solve(seats[0])
		w.must(seats[0].Say("done"))
		wantError(t, seats[1].Say("wait"), programme.ErrMidRound)
	})
}

func TestAQuickMatchSeatsSixteenByItsCodeToo(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		var seat *Seat
		for _, name := range numbered(SmallRoom) {
			seat = w.quick(name, maze.Game{})
		}
		_, err := w.lobby.Join(w.visitor("late"), w.view(seat).Code)
		wantErrorSaying(t, err, "full, with 16 racers")
	})
}

func (w world) rename(who, to string) {
	w.t.Helper()
	w.must(w.kept.Players.ChooseName(w.player(who), to))
}
