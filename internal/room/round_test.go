package room

import (
	"context"
	"slices"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/room/hosting"
	"play.example/warren/internal/scores"
)

func TestOnlyTheHostStartsARound(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(smallMaze, "ana", "ben")
		pass(time.Hour)

		wantEqual(t, "the phase after an hour", w.view(seats[0]).Phase, Waiting)
		wantError(t, seats[1].Host.Start(NewSeed), hosting.ErrNotHost)
	})
}

func TestARunIsTimedFromTheEndOfTheCountdown(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.race(smallMaze, "ana", "ben")[0]
		w.solve(ana)
		wantEqual(t, "the time", w.view(ana).Own().Time, smallMazeTime)
	})
}

func TestARoundEndsAfterTheGraceOfItsFirstFinish(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.race(smallMaze, "ana", "ben")
		w.solve(seats[0])
		pass(minGrace)

		view := w.view(seats[1])
		wantEqual(t, "the phase", view.Phase, Results)
		wantEqual(t, "ben's outcome", view.Own().Outcome, TimedOut)
		w.wantCredits(
			credited{name: "ana", counts: scores.MainLeaderboard},
			credited{name: "ben", counts: scores.MainLeaderboard},
		)
	})
}

func TestLeavingAStartedRaceCountsAsLast(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.race(smallMaze, "ana", "ben", "cy")
		w.step(seats[0], seats[1])
		seats[0].Leave()
		w.solve(seats[2])
		pass(minGrace)

		want := []scores.Finish{
			{Player: w.visitor("cy").Player, Place: 0, Won: true},
			{Player: w.visitor("ben").Player, Place: 1},
			{Player: w.visitor("ana").Player, Place: 2},
		}
		if got := w.ledger.recordedRaces()[0].People; !slices.Equal(got, want) {
			t.Errorf("got %+v; want %+v", got, want)
		}
	})
}

func TestSomeoneWhoIsAwayAtTheStartIsNotInTheRace(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(smallMaze, "ana", "ben")
		seats[1].Drop()
		w.startRace(seats[0])
		w.solve(seats[0])

		wantEqual(t, "the phase", w.view(seats[0]).Phase, Results)
		wantEqual(t, "people rated", len(w.ledger.recordedRaces()[0].People), 1)
	})
}

func TestABoardThatIsWonFromTheStartIsNotRaced(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		crowded := rulesOf(mines.Game{}, games.Choices{"level": "3x3/5"})
		host := w.gather(crowded, "ana")[0]
		wantErrorSaying(t, host.Host.Start(NewSeed), "over as soon as it starts")
	})
}

func TestAnAddressCannotRestartWithoutLimit(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seat := w.solo("cy", beginner)
		for range limits.Rounds.Burst - 1 {
			seat.GiveUp()
			w.must(seat.Host.Start(NewSeed))
		}

		seat.GiveUp()
		wantError(t, seat.Host.Start(NewSeed), errStartRate)
	})
}

func TestASlowDiskDelaysTheVerdictAndNobodysMove(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.ledger.disk = make(chan struct{})
		seats := w.race(smallMaze, "ana", "ben")
		w.solve(seats[0])
		w.solve(seats[1])
		if verdict := w.view(seats[0]).Own().Verdict; verdict != nil {
			t.Errorf("the verdict %+v came before the write", verdict)
		}

		close(w.ledger.disk)
		if w.view(seats[0]).Own().Verdict == nil {
			t.Error("no verdict came after the write")
		}
	})
}

func TestDrainingWaitsForARunningRoundAndStartsNoOther(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.solve(w.race(smallMaze, "ana", "ben")[0])

		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
		defer cancel()
		w.lobby.Control.Drain(ctx)
		if ctx.Err() == nil {
			t.Error("Drain returned while ben was racing")
		}

		_, err := w.lobby.Solo(w.visitor("cy"), smallMaze, "")
		wantError(t, err, errShutdown)
	})
}

func TestOfARoundThatAShutdownCutsShortOnlyTheFinishedRunsAreRecorded(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.solve(w.race(smallMaze, "ana", "ben")[0])
		w.lobby.Control.Close()

		wantEqual(t, "runs recorded", len(w.ledger.recordedRuns()), 1)
		wantEqual(t, "races recorded", len(w.ledger.recordedRaces()), 0)
	})
}
