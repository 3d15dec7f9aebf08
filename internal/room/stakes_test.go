package room

import (
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
	"play.example/warren/internal/scores"
)

// solveAtOnce plays the best moves with no time between them.
func (w world) solveAtOnce(seat *Seat) {
	for w.onCourse(seat) {
		seat.Move(bestMove(w.ownPlay(seat)))
	}
}

func TestAChosenSeedCountsOnlyForThatSeed(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		w.solve(w.seated(w.lobby.Solo(w.visitor("ana"), smallMaze, "x")))
		w.wantCredits(credited{name: "ana", counts: scores.SeedOnly, cause: scores.SeedChosen})
	})
}

func TestCustomRulesCountOnlyForTheirSeed(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		w.solve(w.solo("ana", rulesOf(maze.Game{}, games.Choices{"size": "3x3"})))
		w.wantCredits(credited{name: "ana", counts: scores.SeedOnly, cause: scores.CustomRules})
	})
}

func TestASecondRunOnABoardMissesTheMainLeaderboard(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seat := w.solo("ana", beginner)
		w.solve(seat)
		w.must(seat.Host.Start(SameSeed))
		w.solve(seat)

		w.wantCredits(
			credited{name: "ana", counts: scores.MainLeaderboard},
			credited{name: "ana", counts: scores.SeedOnly, cause: scores.BoardSeen},
		)
	})
}

func TestARunWithAHintCountsNowhere(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seat := w.solo("ana", beginner)
		seat.Move(mines.Hint(0))
		w.solve(seat)

		w.wantCredits(credited{name: "ana", counts: scores.Nowhere, cause: scores.GameSaysSo})
		wantEqual(w.t, "the aid", w.ledger.recordedRuns()[0].Why.Aid, games.Hint)
	})
}

func TestARaceWonAfterAMineMissesTheMainLeaderboard(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seat := w.race(beginner, "ana")[0]
		field := w.ownPlay(seat).(*mines.Play)
		var mine mines.Cell
		for !field.Mined(mine) {
			mine++
		}
		seat.Move(mines.Open(mine))
		w.solve(seat)

		w.wantCredits(credited{name: "ana", counts: scores.SeedOnly, cause: scores.GameSaysSo})
		wantEqual(w.t, "the flaw", w.ledger.recordedRuns()[0].Why.Flaw, games.Flaw{HitMine: true})
	})
}

func TestAKeyWithTwoSeatsMissesTheMainLeaderboard(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		w.solve(w.race(smallMaze, "k/one", "k/two")[0])
		w.wantCredits(credited{name: "one", counts: scores.SeedOnly, cause: scores.TwoSeats})
	})
}

func TestARaceWithBotsMissesTheMainLeaderboard(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seat := w.quick("ana", maze.Game{})
		pass(Countdown)
		w.solve(seat)

		w.wantCredits(credited{name: "ana", counts: scores.SeedOnly, cause: scores.BotsRaced})
	})
}

func TestARaceWithOpenBoardsCountsNowhere(t *testing.T) {
	for _, rules := range secretRules {
		inWorld(t, func(_ *testing.T, w world) {
			ana := w.gather(rules, "ana", "ben")[0]
			w.must(ana.Host.Configure(Setup{Rules: rules, OpenBoards: true}))
			w.startRace(ana)
			w.solve(ana)

			w.wantCredits(credited{name: "ana", counts: scores.Nowhere, cause: scores.BoardsWatched})
		})
	}
}

func TestAWinFasterThanHandsMissesTheMainLeaderboard(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		w.solveAtOnce(w.solo("ana", beginner))
		w.wantCredits(credited{name: "ana", counts: scores.SeedOnly, cause: scores.TooFast})
	})
}

func TestADailyFasterThanHandsCountsNowhere(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		w.solveAtOnce(w.daily("ana", mines.Game{}))
		w.wantCredits(credited{name: "ana", counts: scores.Nowhere, cause: scores.TooFast})
	})
}

func TestARunBelongsToTheDayItsClockStarted(t *testing.T) {
	withScores(t, func(t *testing.T, w world, s *scores.Scores) {
		pass(24*time.Hour - time.Minute)
		seat := w.solo("ana", beginner)
		pass(2 * time.Minute)
		w.solve(seat)

		page := s.Read(scores.Leaderboard{Rules: beginner, Period: scores.Today}, w.visitor("ana").Player, 0, 5)
		wantEqual(t, "today's rows", page.Total, 1)
	})
}

func TestOnlyASeedThatTheServerPickedMovesARating(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gatherFor(Setup{Rules: smallMaze, Seed: "known"}, "ana", "ben")
		ratedIn := func(rematch Rematch) int {
			w.must(seats[0].Host.Start(rematch))
			pass(Countdown)
			w.finishInOrder(seats...)
			races := w.ledger.recordedRaces()
			return len(races[len(races)-1].People)
		}

		wantEqual(t, "people rated on a typed seed", ratedIn(NewSeed), 0)
		wantEqual(t, "people rated on a random seed", ratedIn(NewSeed), 2)
		wantEqual(t, "people rated on that seed again", ratedIn(SameSeed), 0)
	})
}
