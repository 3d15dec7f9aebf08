package server_test

import (
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/cmd/internal/server/servertest"
	"play.example/warren/internal/limits"
)

func TestAnIdlePlayerIsWarnedEvenWhileTheClockTicks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ana := startServer(t, func(s *testServer) { s.Config.IdleTimeout = 4 * time.Second }).Dial("ana")
		screen := ana.Open("maze")
		plain := ana.Open("mines plain")

		screen.WaitFor("Still there?", "isconnected after 4s")
		plain.WaitFor("Still there?", "idle")
		screen.Exit()
	})
}

func tryDial(srv *testServer, address string) error {
	_, err := srv.DialFrom(address, credentialOf("~late"))
	return err
}

func TestANewcomerGetsOnlyAPlaceThatIsFreeOrDead(t *testing.T) {
	const places = 3
	for want, limit := range map[string]servertest.Change{
		"the server is full": func(s *testServer) { s.Config.Admission.MaxSessions = places },
		"from your address":  func(s *testServer) { s.Config.Admission.MaxSessionsPerIP = places },
	} {
		synctest.Test(t, func(t *testing.T) {
			srv := startServer(t, limit)
			leaving, dying, staying := srv.Dial("ana"), srv.Dial("ben"), srv.Dial("cy")
			wantError(t, tryDial(srv, servertest.Loopback), want)

			leaving.Close()
			dying.Dead.Store(true)
			srv.Dial("dee")
			srv.Dial("eve")
			wantError(t, tryDial(srv, servertest.Loopback), want)
			wantText(t, staying.Run("whoami").Stdout, "cy")
		})
	}
}

func TestAClassThatLosesItsNetworkGetsBackInAtOnce(t *testing.T) {
	fullServer := func(s *testServer) {
		s.Config.Admission.MaxSessions = limits.Class
		s.Config.Admission.MaxSessionsPerIP = 0
	}
	fullAddress := func(s *testServer) { s.Config.Admission.MaxSessionsPerIP = limits.Class }
	for _, limit := range []servertest.Change{fullServer, fullAddress} {
		synctest.Test(t, func(t *testing.T) {
			srv := startServer(t, limit)
			for i := range limits.Class {
				pupil := fmt.Sprint("pupil", i)
				wantFailure(t, srv.Try(pupil, "mase"), "no command")
				srv.Dial(pupil).Dead.Store(true)
			}

			var returning sync.WaitGroup
			for range limits.Class {
				returning.Go(func() {
					if err := tryDial(srv, servertest.Loopback); err != nil {
						t.Error(err)
					}
				})
			}
			returning.Wait()
		})
	}
}

// dialAfterBurst uses up the connections that an address may make at once, and then makes one more.
func dialAfterBurst(srv *testServer) error {
	for range limits.Connections.Burst {
		srv.Dial("~pupil").Close()
	}
	return tryDial(srv, servertest.Loopback)
}

func TestAnAddressThatConnectsTooFastIsRefused(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		wantError(t, dialAfterBurst(srv), "too fast")
		must(t, tryDial(srv, "192.0.2.1"))
	})
}

func TestNoLimitByAddressMeansNoLimitOnItsRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		must(t, dialAfterBurst(startServer(t, noLimitByAddress)))
	})
}

func TestAnIPv6SubscriberCountsAsOneAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startServer(t, func(s *testServer) { s.Config.Admission.MaxSessionsPerIP = 1 })
		must(t, tryDial(srv, "2001:db8:a::7"))
		wantError(t, tryDial(srv, "2001:db8:a::8"), "too many connections from your address")

		srv.Admin("ban 2001:db8:b::1")
		wantError(t, tryDial(srv, "2001:db8:b::2"), "banned")
	})
}

func TestABanOnIPv4HoldsAndIsLiftedInEitherSpelling(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		for _, spelling := range []string{"::ffff:192.0.2.0/120", "192.0.2.0/24"} {
			srv.Admin("ban ::ffff:192.0.2.0/120")
			srv.NowAndAfterRestart(func() {
				wantError(t, tryDial(srv, "192.0.2.5"), "banned")
				wantError(t, tryDial(srv, "::ffff:192.0.2.5"), "banned")
			})
			srv.Admin("unban " + spelling)
			must(t, tryDial(srv, "192.0.2.5"))
		}
	})
}

func TestAKeyThatComesBackTakesItsSeatFromItsDeadConnection(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		lost := srv.Connect("ana", "race maze --room den")
		lost.WaitFor("Room den")
		lost.Client.Dead.Store(true)

		srv.Connect("ana", "").WaitFor("Room den")
		if visits := srv.VisitCount(); visits != 1 {
			t.Errorf("%d screens are open", visits)
		}
	})
}
