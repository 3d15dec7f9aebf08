package room

import (
	"fmt"
	"strings"
	"testing"

	"play.example/warren/internal/room/format"
	"play.example/warren/internal/scores"
)

// showsSeed reports whether anything that ben can read, on a screen or by a command, holds the seed "lunch".
func (w world) showsSeed(s *scores.Scores, ben *Seat) bool {
	w.t.Helper()
	view := w.view(ben)
	standings, _ := ben.Standings()
	read := []any{view.Setup.Seed, view.Round.Seed, w.results(), standings}

	player := w.visitor("ben").Player
	for _, run := range s.Recent(player) {
		replay, _ := s.Replay(run.ID, player) // A refusal leaves it empty.
		read = append(read, run.Leaderboard.Seed, s.Read(run.Leaderboard, player, 0, 5).Seed, replay.Run.Seed)
	}
	return strings.Contains(fmt.Sprint(read...), "lunch")
}

func TestATypedSeedIsHiddenFromOthersUntilTheRoundIsOver(t *testing.T) {
	withScores(t, func(t *testing.T, w world, s *scores.Scores) {
		seats := w.gatherFor(Setup{Rules: smallMaze, Seed: "lunch"}, "ana", "ben")
		ana, ben := seats[0], seats[1]
		wantEqual(t, "what ana sees", w.view(ana).Setup.Seed, "lunch")
		wantEqual(t, "shown in the waiting room", w.showsSeed(s, ben), false)

		w.playRound(ana, ben)
		wantEqual(t, "shown while ana races", w.showsSeed(s, ben), false)

		w.solve(ana)
		wantEqual(t, "the seed on the results", w.view(ben).Round.Seed, "lunch")
	})
}

func TestTheSeedsOfACupAreHiddenUntilItsLastRoundIsOver(t *testing.T) {
	withScores(t, func(t *testing.T, w world, s *scores.Scores) {
		seats := w.afterOneRound(Setup{Rules: smallMaze, Seed: "lunch", Plan: format.Plan{Rounds: 2}}, "ana", "ben")
		wantEqual(t, "shown between the rounds", w.showsSeed(s, seats[1]), false)

		w.playRound(seats[0], seats...)
		wantEqual(t, "the first seed", w.results().Rounds[0].Seed, "lunch-1")
		ben := w.visitor("ben").Player
		_, err := s.Replay(s.Recent(ben)[1].ID, ben)
		w.must(err)
	})
}

func TestAnAbandonedCupShowsItsSeeds(t *testing.T) {
	withScores(t, func(t *testing.T, w world, s *scores.Scores) {
		w.afterOneRound(Setup{Rules: smallMaze, Seed: "lunch", Plan: format.Plan{Rounds: 2}}, "ana", "ben")
		w.lobby.Control.Close()

		wantEqual(t, "the seed in the results", w.results().Rounds[0].Seed, "lunch-1")
		wantEqual(t, "the seed of a run", s.Recent(w.visitor("ben").Player)[0].Leaderboard.Seed, "lunch-1")
	})
}
