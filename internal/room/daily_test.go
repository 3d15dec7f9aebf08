package room

import (
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
	"play.example/warren/internal/scores"
)

func TestASecondTryAtADailyIsPractice(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seat := w.daily("ana", maze.Game{})
		w.solve(seat)
		w.must(seat.Host.Start(NewSeed))
		w.solve(seat)

		w.wantCredits(
			credited{name: "ana", counts: scores.DailyAttempt},
			credited{name: "ana", counts: scores.Nowhere, cause: scores.SecondTry},
		)
	})
}

func TestADailyWhoseClockStartsAfterMidnightDoesNotRank(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		pass(24*time.Hour - time.Second)
		seat := w.daily("ana", mines.Game{})
		pass(time.Minute)
		w.solve(seat)

		w.wantCredits(credited{name: "ana", counts: scores.Nowhere, cause: scores.DayOver})
	})
}

func TestADailyStaysSealedUntilItsLastAttemptEnds(t *testing.T) {
	withScores(t, func(t *testing.T, w world, s *scores.Scores) {
		pass(24*time.Hour - time.Minute)
		seed := s.Dailies.Seed("maze", today())
		early := w.daily("ana", maze.Game{})
		w.solve(early)
		run := w.view(early).Own().Verdict.Replay
		practice := w.daily("~guest", maze.Game{})
		late := w.daily("ben", maze.Game{})

		// The day ends while ben's attempt goes on.
		pass(2 * time.Minute)
		w.solve(w.daily("cy", maze.Game{}))
		practice.GiveUp()

		cy := w.visitor("cy").Player
		yesterday := scores.Leaderboard{Kind: scores.Daily, Rules: games.Shared(maze.Game{}), Period: scores.Yesterday}
		page := s.Read(yesterday, cy, 0, 5)
		wantEqual(t, "the sealed leaderboard's seed", page.Seed, "")
		wantEqual(t, "the sealed leaderboard's replay", page.Rows[0].Replay, 0)
		if _, err := s.Replay(run, cy); err == nil {
			t.Error("the replay is open")
		}
		view := w.view(practice)
		wantEqual(t, "a practice round reveals the solution", view.Round.Reveal, false)
		wantEqual(t, "a practice round holds the seed", holdsSeed(reflect.ValueOf(view), seed), false)

		late.GiveUp()
		synctest.Wait()
		page = s.Read(yesterday, cy, 0, 5)
		wantEqual(t, "the seed afterwards", page.Seed, seed)
		wantEqual(t, "the replay afterwards", page.Rows[0].Replay, run)
	})
}

func TestAGhostOfASealedDailyRevealsNothingAndRanksNowhere(t *testing.T) {
	withScores(t, func(t *testing.T, w world, s *scores.Scores) {
		daily := w.daily("ana", maze.Game{})
		w.solve(daily)
		replay, err := s.Replay(w.view(daily).Own().Verdict.Replay, w.visitor("ana").Player)
		w.must(err)

		seat := w.seated(w.lobby.Ghost(w.visitor("ana"), replay))
		pass(Countdown)
		w.solve(seat)

		view := w.view(seat)
		wantEqual(t, "the solution is revealed", view.Round.Reveal, false)
		wantEqual(t, "the view holds the seed", holdsSeed(reflect.ValueOf(view), replay.Run.Seed), false)
		wantEqual(t, "the rank", view.Own().Verdict.Rank, 0)
	})
}

func TestADailyThatIsGivenUpWhileTheServerStopsCanBePlayedAgain(t *testing.T) {
	withScores(t, func(t *testing.T, w world, s *scores.Scores) {
		seat := w.daily("ana", mines.Game{})
		w.step(seat)
		go w.lobby.Control.Drain(t.Context())
		synctest.Wait()

		seat.GiveUp()
		synctest.Wait()
		wantEqual(t, "the try is spent", s.Dailies.Tried(w.player("ana"), "mines", today()), false)
	})
}

func TestAPanicClosesItsDailyAttempt(t *testing.T) {
	withScores(t, func(t *testing.T, w world, _ *scores.Scores) {
		first := w.daily("ana", maze.Game{})
		first.room.doIfOpen(func(time.Time) { panic("broken") })
		synctest.Wait()

		second := w.daily("ana", maze.Game{})
		wantEqual(t, "the second try is ranked", w.view(second).Round.Ranked, false)
	})
}
