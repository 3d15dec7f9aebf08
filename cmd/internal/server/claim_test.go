package server_test

import (
	"strings"
	"testing"
	"time"
)

func TestAClaimMovesAGuestsBetterTimeToTheKey(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.FinishSmallMaze("ana", time.Minute)
		ticket := srv.RankGuest(10 * time.Second)
		srv.Restart()

		wantText(t, srv.Run("ana", "claim "+strings.ToLower(ticket)), "1 run now belongs to ana")
		srv.NowAndAfterRestart(func() { srv.WantOnlyRow("ana", 10*time.Second) })
	})
}

func TestATicketWorksOnce(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		ticket := srv.RankGuest(time.Minute)
		srv.Run("ana", "claim "+ticket)
		srv.NowAndAfterRestart(func() { wantFailure(t, srv.Try("eve", "claim "+ticket), "has been claimed") })
	})
}

func TestCodesAndTicketsAreNeverLogged(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		secrets := map[string]string{"link --yes": srv.LinkCode("ana"), "claim": srv.RankGuest(time.Minute)}

		for verb, secret := range secrets {
			srv.Try("laptop", verb+" --wrong "+secret)
			srv.Run("laptop", verb+" "+secret)
			srv.Try("eve", verb+" "+secret)

			logged := strings.ReplaceAll(srv.Log.String(), "-", "")
			if strings.Contains(logged, strings.ReplaceAll(secret, "-", "")) {
				t.Errorf("%s is in the log:\n%s", secret, srv.Log)
			}
		}
	})
}
