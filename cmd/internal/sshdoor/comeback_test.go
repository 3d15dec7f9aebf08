package sshdoor

import (
	"fmt"
	"sync"
	"testing"

	"play.example/warren/internal/sshtest"
)

func TestAClassThatLosesItsNetworkGetsBackInAtOnce(t *testing.T) {
	t.Parallel()
	const class = 128
	for name, limit := range map[string]func(*setup){
		"at the address's limit": func(s *setup) { s.core.MaxSessionsPerIP = class },
		"at the server's limit": func(s *setup) {
			s.core.MaxSessions = class
			s.core.MaxSessionsPerIP = 0
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			srv := startServer(t, limit)

			var links []*breakableLink
			for i := range class {
				mistaken := srv.Dial(fmt.Sprint("pupil", i))
				wantFailure(t, mistaken.Run("mase"), "no command")
				mistaken.Close()

				client, link := srv.dialBreakable(fmt.Sprint("pupil", i))
				client.Run("whoami")
				links = append(links, link)
			}
			for _, link := range links {
				link.broken.Store(true)
			}

			var returning sync.WaitGroup
			for i := range class {
				socket := srv.openSocket()
				returning.Go(func() {
					_, err := sshtest.Over(t, socket, sshtest.Config(fmt.Sprint("pupil", i)))
					if err != nil {
						t.Error(err)
					}
				})
			}
			returning.Wait()
		})
	}
}

func TestANewcomerDisplacesNobodyWhoAnswers(t *testing.T) {
	t.Parallel()
	srv := startServer(t, func(s *setup) { s.core.MaxSessionsPerIP = 1 })
	ana := srv.Dial("ana")
	_, err := srv.tryDial(sshtest.Config("late"))
	wantError(t, err, "too many connections")
	wantText(t, ana.Run("whoami").Stdout, "ana")
}

func TestAKeyThatComesBackTakesItsSeatFromItsDeadConnection(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	client, link := srv.dialBreakable("ana")
	lost := client.Open("race maze --room den")
	lost.WaitFor(" ms") // Its delay is known, so no answer to a keepalive is still on its way.
	link.broken.Store(true)

	srv.Connect("ana", "").WaitFor("Room den")
	if visits := srv.visitCount(); visits != 1 {
		t.Errorf("%d screens are open", visits)
	}
}
