package sshdoor

import (
	"fmt"
	"sync"
	"testing"
	"testing/synctest"

	"play.example/warren/internal/sshtest"
)

func TestAClassThatLosesItsNetworkGetsBackInAtOnce(t *testing.T) {
	t.Parallel()
	const class = 128
	for name, limit := range map[string]func(*setup){
		"at the address's limit": func(s *setup) { s.Config.Admission.MaxSessionsPerIP = class },
		"at the server's limit": func(s *setup) {
			s.Config.Admission.MaxSessions = class
			s.Config.Admission.MaxSessionsPerIP = 0
		},
	} {
		t.Log(name)
		synctest.Test(t, func(t *testing.T) {
			srv := startServer(t, inMemory, limit)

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
	srv := startServer(t, func(s *setup) { s.Config.Admission.MaxSessionsPerIP = 1 })
	ana := srv.Dial("ana")
	_, err := srv.tryDial(sshtest.Config("late"))
	wantError(t, err, "too many connections")
	wantText(t, ana.Run("whoami").Stdout, "ana")
}
