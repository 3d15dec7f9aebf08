package server_test

import (
	"fmt"
	"testing"
	"time"

	"play.example/warren/internal/scores"
)

// winRace counts a race in which the winner beat that many rivals, who are named after them.
func winRace(t *testing.T, srv *testServer, winner string, rivals int) {
	t.Helper()
	round := scores.Round{Game: "maze"}
	for place := range 1 + rivals {
		name := winner
		if place > 0 {
			name = fmt.Sprint(winner, "-", place)
		}
		player := srv.FinishSmallMaze(name, time.Minute)
		round.People = append(round.People, scores.Finish{Player: player, Place: place, Won: place == 0})
	}
	_, err := srv.Config.Archive.Scores.EndRound(round)
	must(t, err)
}

func TestEveryFormOfTheLeaderboardMarksProvisionalRatings(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		winRace(t, srv, "duel", 1)
		winRace(t, srv, "crowd", scores.RivalsToEstablish)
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
	})
}
