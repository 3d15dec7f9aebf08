package server

import (
	"fmt"
	"sync"
	"testing"

	"play.example/warren/internal/sshtest"
)

func (s *testServer) dialOverLink(name string) (*sshtest.Client, *deadLink) {
	s.t.Helper()
	link := &deadLink{Conn: s.socket()}
	c, err := sshtest.Over(s.t, link, sshtest.Config(name))
	must(s.t, err)
	return c, link
}

func TestAClassThatLosesItsNetworkGetsBackInAtOnce(t *testing.T) {
	t.Parallel()
	const class = 128
	for name, limit := range map[string]func(*Server){
		"at the address's limit": func(s *Server) { s.MaxSessionsPerIP = class },
		"at the server's limit": func(s *Server) {
			s.MaxSessions = class
			s.MaxSessionsPerIP = 0
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			srv := startServer(t, limit)
			var links []*deadLink
			for i := range class {
				mistaken := srv.Dial(fmt.Sprint("pupil", i))
				fails(t, mistaken.Run("mase"), "no command")
				mistaken.Close()

				c, link := srv.dialOverLink(fmt.Sprint("pupil", i))
				c.Run("whoami")
				links = append(links, link)
			}
			for _, link := range links {
				link.dead.Store(true)
			}

			var returning sync.WaitGroup
			for i := range class {
				socket := srv.socket()
				returning.Go(func() {
					if _, err := sshtest.Over(t, socket, sshtest.Config(fmt.Sprint("pupil", i))); err != nil {
						t.Error(err)
					}
				})
			}
			returning.Wait()
		})
	}
}

func TestANewcomerCostsTheLivingNothing(t *testing.T) {
	t.Parallel()
	srv := startServer(t, func(s *Server) { s.MaxSessionsPerIP = 1 })
	ana := srv.Dial("ana")
	_, err := sshtest.Over(t, srv.socket(), sshtest.Config("late"))
	contains(t, fmt.Sprint(err), "too many connections")
	contains(t, ana.Run("whoami").Stdout, "ana")
}

func TestAKeyThatComesBackTakesItsSeatFromItsDeadConnection(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	c, link := srv.dialOverLink("ana")
	lost := c.Open("race maze --room den")
	lost.WaitFor("Room den")
	link.dead.Store(true)

	srv.Connect("ana", "").WaitFor("Room den")
	if _, visits := srv.open(); visits != 1 {
		t.Errorf("%d screens are open", visits)
	}
}
