package scores

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"play.example/warren/games"
)

func pickedSeed(i int) games.Seed { return games.NewSeed(sha256.Sum256(fmt.Append(nil, i))) }

func playOrdinaryGames(s *Scores, from, to int) {
	for i := from; i < to; i++ {
		s.Record(win(fmt.Sprint("p", i), pickedSeed(i), 1000+i, MainLeaderboard))
	}
}

func TestTypedAndSharedSeedLeaderboardsOutlastOrdinaryGamesAndARestart(t *testing.T) {
	for bound, lower := range map[string]func(*Bounds){
		"leaderboards": func(b *Bounds) { b.SeedLeaderboards = 30 },
		"rows":         func(b *Bounds) { b.SeedRows = 30 },
		"replay bytes": func(b *Bounds) { b.ReplayBytes = 150 * 3 },
	} {
		c := config(t.TempDir())
		lower(&c.Bounds)
		s := openUnsynced(t, c)
		s.Record(win("ana", "lunch", 9000, SeedOnly))
		s.Record(win("ana", pickedSeed(-1), 9000, SeedOnly))
		s.Record(win("ben", pickedSeed(-1), 9001, SeedOnly))
		playOrdinaryGames(s, 0, 200)
		must(t, s.Close())

		s = openUnsynced(t, c)
		playOrdinaryGames(s, 200, 400)
		wanted := map[games.Seed]string{"lunch": "1ana9000", pickedSeed(-1): "1ana9000 2ben9001", pickedSeed(0): ""}
		for seed, want := range wanted {
			if got := rowsOf(s, onSeed(seed)); got != want {
				t.Errorf("bound by %s, %s has %q; want %q", bound, seed, got, want)
			}
		}
		must(t, s.Close())
	}
}

func TestANewLeaderboardLastsLongEnoughToBeSharedOnAServerFullOfSharedOnes(t *testing.T) {
	c := config("")
	c.Bounds.SeedLeaderboards = 50
	s := open(t, c)
	for i := range 50 {
		s.Record(win("ana", games.Seed(fmt.Sprint("lunch", i)), 1, SeedOnly))
		s.Record(win("ben", games.Seed(fmt.Sprint("lunch", i)), 2, SeedOnly))
	}
	playOrdinaryGames(s, 0, 3)
	if rowsOf(s, onSeed(pickedSeed(0))) == "" {
		t.Error("the leaderboard went at once")
	}
}

func TestEverySeedThatTheServerPicksLooksPicked(t *testing.T) {
	for i := range 200 {
		if !looksPicked(pickedSeed(i)) {
			t.Fatalf("%s does not", pickedSeed(i))
		}
	}
}

func TestASharedLeaderboardOutlastsTypedSeedsThatNobodyShares(t *testing.T) {
	c := config("")
	c.Bounds.SeedLeaderboards = 30
	s := open(t, c)
	s.Record(win("ana", "lunch", 1, SeedOnly))
	s.Record(win("ben", "lunch", 2, SeedOnly))
	for i := range 100 {
		s.Record(win("cy", games.Seed(fmt.Sprint("try", i)), 3, SeedOnly))
	}
	if got := rowsOf(s, onSeed("lunch")); got != "1ana1 2ben2" {
		t.Errorf("lunch has %q", got)
	}
}
