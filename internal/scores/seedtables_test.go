package scores_test

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
)

func pickedSeed(i int) games.Seed { return games.NewSeed(sha256.Sum256(fmt.Append(nil, i))) }

func playOrdinaryGames(s *world, from, to int) {
	for i := from; i < to; i++ {
		s.Play(fmt.Sprint("p", i), pickedSeed(i), 1000+i, scores.MainLeaderboard)
	}
}

func TestTypedAndSharedSeedLeaderboardsOutlastOrdinaryGamesAndARestart(t *testing.T) {
	for bound, lower := range map[string]func(*scores.Bounds){
		"leaderboards": func(b *scores.Bounds) { b.SeedLeaderboards = 30 },
		"rows":         func(b *scores.Bounds) { b.SeedRows = 30 },
		"replay bytes": func(b *scores.Bounds) { b.ReplayBytes = 150 * 3 },
	} {
		c := config(t.TempDir())
		lower(&c.Scores.Bounds)
		s := open(t, c)
		s.Play("ana", "lunch", 9000, scores.SeedOnly)
		s.Play("ana", pickedSeed(-1), 9000, scores.SeedOnly)
		s.Play("ben", pickedSeed(-1), 9001, scores.SeedOnly)
		playOrdinaryGames(s, 0, 200)
		s.Restart()
		playOrdinaryGames(s, 200, 400)
		wanted := map[games.Seed]string{"lunch": "1ana9000", pickedSeed(-1): "1ana9000 2ben9001", pickedSeed(0): ""}
		for seed, want := range wanted {
			if got := s.Rows(onSeed(seed)); got != want {
				t.Errorf("bound by %s, %s has %q; want %q", bound, seed, got, want)
			}
		}
		must(t, s.Close())
	}
}

func TestANewLeaderboardLastsLongEnoughToBeSharedOnAServerFullOfSharedOnes(t *testing.T) {
	c := config("")
	c.Scores.Bounds.SeedLeaderboards = 50
	s := open(t, c)
	for i := range 50 {
		s.Play("ana", games.Seed(fmt.Sprint("lunch", i)), 1, scores.SeedOnly)
		s.Play("ben", games.Seed(fmt.Sprint("lunch", i)), 2, scores.SeedOnly)
	}
	playOrdinaryGames(s, 0, 3)
	if s.Rows(onSeed(pickedSeed(0))) == "" {
		t.Error("the leaderboard went at once")
	}
}

func TestEverySeedThatTheServerPicksLooksPicked(t *testing.T) {
	for i := range 200 {
		if !scores.LooksPicked(pickedSeed(i)) {
			t.Fatalf("%s does not", pickedSeed(i))
		}
	}
}

func TestASharedLeaderboardOutlastsTypedSeedsThatNobodyShares(t *testing.T) {
	c := config("")
	c.Scores.Bounds.SeedLeaderboards = 30
	s := open(t, c)
	s.Play("ana", "lunch", 1, scores.SeedOnly)
	s.Play("ben", "lunch", 2, scores.SeedOnly)
	for i := range 100 {
		s.Play("cy", games.Seed(fmt.Sprint("try", i)), 3, scores.SeedOnly)
	}
	if got := s.Rows(onSeed("lunch")); got != "1ana1 2ben2" {
		t.Errorf("lunch has %q", got)
	}
}
