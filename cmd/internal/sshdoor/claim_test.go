package sshdoor

import (
	"strings"
	"testing"
	"time"

	"play.example/warren/keys"
)

// rankGuest gives ~ben a time on maze/small, and returns their ticket.
func (s *testServer) rankGuest(took time.Duration) string {
	s.t.Helper()
	guest := keys.Identify(nil, "ben")
	s.finishSmallMaze(guest, took)
	ticket, ok := s.scores.Ticket(guest)
	if !ok {
		s.t.Fatal("the guest has no ticket")
	}
	return ticket.String()
}

func TestAClaimMovesAGuestsBetterTimeToTheKey(t *testing.T) {
	withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
		srv.finishSmallMaze(playerOn("ana"), time.Minute)
		ticket := srv.rankGuest(10 * time.Second)
		srv.restartIfPersistent()

		wantText(t, srv.run("ana", "claim "+strings.ToLower(ticket)), "1 run now belongs to ana")
		srv.nowAndAfterRestart(func() { srv.wantOnlyRow("ana", 10*time.Second) })
	})
}

func TestATicketWorksOnce(t *testing.T) {
	withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
		ticket := srv.rankGuest(time.Minute)
		srv.run("ana", "claim "+ticket)
		srv.nowAndAfterRestart(func() { wantFailure(t, srv.try("eve", "claim "+ticket), "has been claimed") })
	})
}

func TestCodesAndTicketsAreNeverLogged(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	secrets := map[string]string{"link": srv.linkCode("ana"), "claim": srv.rankGuest(time.Minute)}

	for verb, secret := range secrets {
		srv.try("laptop", verb+" --wrong "+secret)
		srv.run("laptop", verb+" "+secret)
		srv.try("eve", verb+" "+secret)

		logged := strings.ReplaceAll(srv.log.String(), "-", "")
		if strings.Contains(logged, strings.ReplaceAll(secret, "-", "")) {
			t.Errorf("%s is in the log:\n%s", secret, srv.log)
		}
	}
}
