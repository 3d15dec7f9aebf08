package scores

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"play.example/warren/games"
)

func picked(i int) games.Seed { return games.NewSeed(sha256.Sum256(fmt.Append(nil, i))) }

func playOrdinaryGames(s *Scores, from, to int) {
	for i := from; i < to; i++ {
		s.Record(win(fmt.Sprint("p", i), picked(i), 1000+i, FirstSight))
	}
}

func seedRows(s *Scores, seed games.Seed) string {
	return rowsOf(s, Leaderboard{Rules: medium, Seed: seed})
}

func TestTypedAndSharedSeedBoardsOutlastOrdinaryGamesAndARestart(t *testing.T) {
	for bound, lower := range map[string]func(*Bounds){
		"boards":       func(b *Bounds) { b.SeedBoards = 30 },
		"rows":         func(b *Bounds) { b.SeedRows = 30 },
		"replay bytes": func(b *Bounds) { b.ReplayBytes = 150 * 3 },
	} {
		c := config(t.TempDir())
		lower(&c.Bounds)
		s := open(t, c)
		s.store.db.NoSync = true
		s.Record(win("ana", "lunch", 9000, SeedOnly))
		s.Record(win("ana", picked(-1), 9000, SeedOnly))
		s.Record(win("ben", picked(-1), 9001, SeedOnly))
		playOrdinaryGames(s, 0, 200)
		must(t, s.Close())

		s = open(t, c)
		s.store.db.NoSync = true
		playOrdinaryGames(s, 200, 400)
		wanted := map[games.Seed]string{"lunch": "1ana9000", picked(-1): "1ana9000 2ben9001", picked(0): ""}
		for seed, want := range wanted {
			if got := seedRows(s, seed); got != want {
				t.Errorf("bound by %s, %s has %q; want %q", bound, seed, got, want)
			}
		}
		must(t, s.Close())
	}
}

func TestANewBoardLastsLongEnoughToBeSharedOnAServerFullOfSharedOnes(t *testing.T) {
	c := config("")
	c.Bounds.SeedBoards = 50
	s := open(t, c)
	for i := range 50 {
		s.Record(win("ana", games.Seed(fmt.Sprint("lunch", i)), 1, SeedOnly))
		s.Record(win("ben", games.Seed(fmt.Sprint("lunch", i)), 2, SeedOnly))
	}
	playOrdinaryGames(s, 0, 3)
	if seedRows(s, picked(0)) == "" {
		t.Error("the board went at once")
	}
}

func TestEverySeedThatTheServerPicksLooksPicked(t *testing.T) {
	for i := range 200 {
		if !looksPicked(picked(i)) {
			t.Fatalf("%s does not", picked(i))
		}
	}
}

func TestASharedBoardOutlastsTypedSeedsThatNobodyShares(t *testing.T) {
	c := config("")
	c.Bounds.SeedBoards = 30
	s := open(t, c)
	s.Record(win("ana", "lunch", 1, SeedOnly))
	s.Record(win("ben", "lunch", 2, SeedOnly))
	for i := range 100 {
		s.Record(win("cy", games.Seed(fmt.Sprint("try", i)), 3, SeedOnly))
	}
	if got := seedRows(s, "lunch"); got != "1ana1 2ben2" {
		t.Errorf("lunch has %q", got)
	}
}
