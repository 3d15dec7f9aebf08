package sshdoor

import (
	"fmt"
	"testing"
	"time"

	"play.example/warren/internal/sshtest"
)

func TestConnectionsAreLimitedBeforeTheHandshake(t *testing.T) {
	t.Parallel()
	const places = 40
	for want, limit := range map[string]func(*setup){
		"the server is full": func(s *setup) { s.core.MaxSessions = places },
		"from your address":  func(s *setup) { s.core.MaxSessionsPerIP = places },
	} {
		srv := startServer(t, limit)
		var class []*sshtest.Client
		for range places {
			class = append(class, srv.Dial("~pupil"))
		}
		_, err := srv.tryDial(sshtest.Config("late"))
		wantError(t, err, want)

		class[0].Close()
		eventually(t, "a place is free", func() bool { return srv.clientCount() < places })
		srv.Dial("late")
	}
}

// dialAfterBurst uses up the connections that an address may make at once, and then makes one more.
func (s *testServer) dialAfterBurst() error {
	const burst = 512
	for range burst {
		must(s.t, Probe(s.address))
	}
	eventually(s.t, "the probes have left", func() bool { return s.clientCount() == 0 })

	_, err := s.tryDial(sshtest.Config("late"))
	return err
}

func TestAnAddressThatConnectsTooFastIsRefused(t *testing.T) {
	t.Parallel()
	wantError(t, startServer(t).dialAfterBurst(), "too fast")
}

func TestNoLimitByAddressMeansNoLimitOnItsRate(t *testing.T) {
	t.Parallel()
	srv := startServer(t, func(s *setup) { s.core.MaxSessionsPerIP = 0 })
	must(t, srv.dialAfterBurst())
}

func TestAConnectionHasAtMostEightChannels(t *testing.T) {
	t.Parallel()
	ana := startServer(t).Dial("ana")
	for range 8 {
		_, err := ana.NewSession()
		must(t, err)
	}

	_, err := ana.NewSession()
	wantError(t, err, "too many sessions")
}

func TestAChannelsVariablesAreCapped(t *testing.T) {
	t.Parallel()
	session, err := startServer(t).Dial("ana").NewSession()
	must(t, err)
	for i := range maxEnvRequests {
		must(t, session.Setenv(fmt.Sprint("COLOR", i), "x"))
	}

	if err := session.Setenv("ONE_MORE", "x"); err == nil {
		t.Error("the cap did not hold")
	}
}

func TestSilentSocketsUnusedConnectionsAndDeadPeersAreClosed(t *testing.T) {
	t.Parallel()
	srv := startServer(t, func(s *setup) {
		s.timeouts.handshake = 3 * time.Second
		s.timeouts.keepalive = time.Second
	})
	quiet := srv.Connect("quiet", "")

	gone, link := srv.dialBreakable("~gone")
	gone.Open("maze").Route() // whose clock keeps the server writing
	link.broken.Store(true)

	srv.openSocket()
	srv.Dial("unused")

	hoarder := srv.Dial("hoarder")
	hoarder.Open("")
	_, err := hoarder.NewSession() // which never gets a command
	must(t, err)

	eventually(t, "only the quiet player is left", func() bool { return srv.clientCount() == 1 })
	quiet.Press("7")
	quiet.WaitFor("No times yet")
}

func TestAnIdlePlayerIsWarnedEvenWhileTheClockTicks(t *testing.T) {
	t.Parallel()
	ana := startServer(t, func(s *setup) { s.core.IdleTimeout = 4 * time.Second }).Dial("ana")
	screen := ana.Open("maze")
	plain := ana.Open("mines plain")

	screen.WaitFor("Still there?", "disconnected after 4s")
	plain.WaitFor("Still there?", "idle")
	screen.Exit()
}

func TestAClientThatFillsAStreamWhichNothingReadsIsClosed(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	channel, _, err := srv.Dial("ana").OpenChannel("session", nil)
	must(t, err)

	_, _ = channel.Stderr().Write(make([]byte, 2*watchLimit)) // It fails if the server closes first.

	eventually(t, "the connection is closed", func() bool { return srv.clientCount() == 0 })
}
