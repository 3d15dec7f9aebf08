package sshdoor

import (
	"fmt"
	"testing"

	"play.example/warren/internal/scores"
	"play.example/warren/keys"
)

// winRace counts a race in which the winner beat that many rivals, who are named after them.
func (s *testServer) winRace(winner string, rivals int) {
	s.t.Helper()
	round := scores.Round{Game: "maze"}
	for place := range 1 + rivals {
		name := winner
		if place > 0 {
			name = fmt.Sprint(winner, "-", place)
		}
		player := keys.Player{ID: keys.PlayerID(name), Key: keys.Fingerprint(name), Login: name}
		round.People = append(round.People, scores.Finish{Player: player, Place: place, Won: place == 0})
	}
	_, err := s.scores.EndRound(round)
	must(s.t, err)
}

func TestEveryFormOfTheLeaderboardMarksProvisionalRatings(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.winRace("duel", 1)
	srv.winRace("crowd", scores.RivalsToEstablish)
	reader := srv.Dial("reader")

	wantText(t, reader.Run("leaderboard races/maze --json").Stdout, `"won":1,"provisional":false`)
	wantText(t, reader.Run("leaderboard races/maze --json").Stdout, `"won":1,"provisional":true`)

	table := reader.Run("leaderboard races/maze").Stdout
	wantText(t, table, "1658?")
	wantText(t, table, "until 20 rivals")

	screen := reader.Open("leaderboard races/maze")
	screen.WaitFor("crowd")
	for range scores.RivalsToEstablish + 1 {
		screen.Press("down")
	}
	screen.WaitFor("1658?", "? is provisional")
}
