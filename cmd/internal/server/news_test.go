package server_test

import (
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/keys"
)

// beatGhost has a player beat a new run of ana's, in four seconds.
func beatGhost(t *testing.T, srv *testServer, by *players.Player) scores.RunID {
	t.Helper()
	kept := srv.Config.Archive.Scores
	ana := srv.FinishSmallMaze("ana", time.Minute)
	ghost, err := kept.Replay(kept.Recent(ana)[0].ID, by)
	must(t, err)
	won := scores.Result{Player: by, Run: ghost.Run, State: games.Won, Time: 4 * time.Second, Ghost: &ghost}
	return kept.Record(won).Replay
}

func TestNewsIsPrintedOnceWithTheLineThatRacesItsRun(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		run := beatGhost(t, srv, srv.Player("ben")).String()
		wantText(t, srv.Run("ana", "news --json"),
			`{"news":[{"kind":"beaten","name":"ben","board":"maze/small","ms":4000,"replay":"`+run+`"`)
		wantText(t, srv.Run("ana", "news --json"), `{"news":[]}`)

		run = beatGhost(t, srv, srv.Player("ben")).String()
		printed := srv.Run("ana", "news")
		wantText(t, printed, "ben beat your ghost: 4.00s on maze/small\n  ssh -t ")
		wantText(t, printed, " ghost "+run+"\n")
		wantText(t, srv.Run("ana", "news"), "No news")
	})
}

func TestEveryFormOfAProfileHasItsRivals(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		beatGhost(t, srv, srv.Player("ben"))
		wantText(t, srv.Run("ana", "profile --json"), `"rivals":[{"name":"ben","won":0,"lost":1}]`)
		wantText(t, srv.Run("ana", "profile ben"), "  won  lost  rivals\n    1     0  ana\n")

		screen := srv.Connect("ana", "profile")
		screen.WaitFor("tab rivals")
		screen.Press("tab")
		screen.WaitFor("met most", "ben")
		screen.Press("enter")
		screen.WaitFor("Profile of ben")
	})
}

func TestASanctionOnAGuestOrAnAddressKeepsThemOutOfTheNewsForGood(t *testing.T) {
	for _, sanction := range []string{"mute ~gus", "ban ~gus", "mute 192.0.2.77", "ban 192.0.2.77"} {
		onServer(t, func(t *testing.T, srv *testServer) {
			gus, err := srv.DialFrom("192.0.2.77", keys.Credential{Login: "gus"})
			must(t, err)
			gus.Open("").WaitFor("gus")
			for _, p := range srv.Config.Archive.Players.All() {
				if p.Guest() {
					beatGhost(t, srv, p)
				}
			}
			wantText(t, srv.Run("ana", "profile"), "~gus")

			srv.Admin(sanction)
			srv.NowAndAfterRestart(func() {
				wantText(t, srv.Run("ana", "news"), "No news")
				wantText(t, srv.Run("ana", "profile --json"), `"rivals":[]`)
			})
		})
	}
}
