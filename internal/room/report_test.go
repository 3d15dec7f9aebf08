package room

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/format"
)

func (w world) results() report.Report {
	w.t.Helper()
	synctest.Wait()
	found, err := w.lobby.Records.Report("here", "DEN", 0)
	w.must(err)
	return found
}

// playAndClose has one racer open the room "den", finish a round and leave.
func (w world) playAndClose(name string, setup Setup) {
	w.t.Helper()
	seat := w.seated(w.lobby.Open(w.visitor(name), setup, "den"))
	w.startRace(seat)
	w.solve(seat)
	seat.Leave()
}

func (w world) spendGuesses() {
	for i := range limits.Guesses.Burst + 1 {
		_, _ = w.lobby.Records.Report("here", Code(fmt.Sprint("wrong-", i)), 0)
	}
}

func TestResultsHaveTheTimesOfARunningRound(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.race(smallMaze, "ana", "ben")
		w.solve(seats[1])
		seats[1].Leave()

		rows := w.results().Standings
		wantEqual(t, "the finisher", rows[0].Name().Text, "ben")
		wantEqual(t, "the finisher's time", *rows[0].MS[0], smallMazeTime.Milliseconds())
		wantEqual(t, "the other's time", rows[1].MS[0], nil)
	})
}

func TestResultsHideASeedUntilItsRoundEnds(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.race(smallMaze, "ana")[0]
		wantEqual(t, "the seed during the round", w.results().Rounds[0].Seed, games.Seed(""))

		w.solve(ana)
		wantEqual(t, "the seed after it", w.results().Rounds[0].Seed, w.view(ana).Round.Seed)
	})
}

func TestResultsAreOverWhenTheCupIs(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.seated(w.lobby.Open(w.visitor("ana"), Setup{Rules: smallMaze, Plan: format.Plan{Rounds: 2}}, "den"))
		for round := 1; round <= 2; round++ {
			w.startRace(ana)
			w.solve(ana)
			wantEqual(t, fmt.Sprint("over after round ", round), w.results().Over, round == 2)
		}
	})
}

func TestResultsAreOverWhenTheRoomHasClosed(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.playAndClose("ana", Setup{Rules: smallMaze})
		wantEqual(t, "over", w.results().Over, true)
	})
}

func TestAClosedRoomsResultsAreNeverMissingWhileTheDiskIsSlow(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.ledger.disk = make(chan struct{})
		time.AfterFunc(time.Minute, func() { close(w.ledger.disk) })
		w.playAndClose("ana", Setup{Rules: smallMaze})
		wantEqual(t, "over", w.results().Over, true)
	})
}

func TestTheLobbyForgetsAClosedRoomOnceItsResultsAreKept(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.playAndClose("ana", Setup{Rules: smallMaze})
		synctest.Wait()
		wantEqual(t, "rooms remembered", len(w.lobby.index.closing), 0)
	})
}

func TestKeptResultsKnowEvenAGuestsID(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.playAndClose("~ana", Setup{Rules: smallMaze})
		wantEqual(t, "the ID", w.results().Standings[0].Player, w.visitor("~ana").Player)
	})
}

func TestANewRoomAddsToTheResultsOfItsName(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.playAndClose("ana", Setup{Rules: smallMaze})
		ben := w.gather(smallMaze, "ben")[0]
		wantEqual(t, "the leader before", w.results().Standings[0].Name().Text, "ana")

		w.playRound(ben, ben)
		wantEqual(t, "the leader after", w.results().Standings[0].Name().Text, "ben")
		first, err := w.lobby.Records.Report("here", "den", 1)
		w.must(err)
		wantEqual(t, "the leader of event 1", first.Standings[0].Name().Text, "ana")
	})
}

func TestARightGuessAtResultsIsRefusedLikeAWrongOne(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.playAndClose("ana", Setup{Rules: smallMaze})
		w.spendGuesses()

		for _, code := range []Code{"den", "nowhere"} {
			_, err := w.lobby.Records.Report("here", code, 0)
			wantError(t, err, ErrGuessing)
		}
	})
}

func TestAPublicRoomsResultsNeedNoGuess(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.playAndClose("ana", Setup{Rules: smallMaze, Public: true})
		w.spendGuesses()
		wantEqual(t, "the room", w.results().Room, "den")
	})
}

func TestADeletedPlayersKeyHasItsNameInTheResultsOfARoomThatItEntersLater(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.must(w.kept.Delete(w.visitor("ben").Player))
		ana := w.race(smallMaze, "ana")[0]
		w.join(w.visitor("ben")) // He is too late for the round, so he records no run.
		w.solve(ana)

		kept, _ := w.kept.Reports.Find("den", 0)
		wantEqual(t, "the name", kept.Standings[1].Name().String(), "ben")
	})
}
