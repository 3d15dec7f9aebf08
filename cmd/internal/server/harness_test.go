package server_test

import (
	"testing"
	"testing/synctest"

	"play.example/warren/cmd/internal/server/servertest"
	"play.example/warren/internal/sshtest"
)

type testServer = servertest.Server

var (
	startServer  = servertest.Start
	forFriends   = servertest.ForFriends
	credentialOf = servertest.CredentialOf
	keyOf        = servertest.KeyOf

	must        = sshtest.Must
	eventually  = servertest.Eventually
	wantText    = servertest.WantText
	wantError   = servertest.WantError
	wantFailure = servertest.WantFailure
	wantExit    = servertest.WantExit
)

func noLimitByAddress(s *testServer) { s.Config.Admission.MaxSessionsPerIP = 0 }

// onServer runs a test on a new server, with a clock that skips every wait.
func onServer(t *testing.T, test func(*testing.T, *testServer), changes ...servertest.Change) {
	synctest.Test(t, func(t *testing.T) { test(t, startServer(t, changes...)) })
}

// onEitherKey links ana and laptop, and runs a test with each of them in each part.
func onEitherKey(t *testing.T, test func(t *testing.T, srv *testServer, one, other string)) {
	for one, other := range map[string]string{"ana": "laptop", "laptop": "ana"} {
		t.Run(one, func(t *testing.T) {
			onServer(t, func(t *testing.T, srv *testServer) {
				srv.Link("ana", "laptop")
				test(t, srv, one, other)
			})
		})
	}
}

// forPlayerAndGuest runs a test on a player with a key and on a guest.
func forPlayerAndGuest(t *testing.T, test func(t *testing.T, srv *testServer, mark string)) {
	for kind, mark := range map[string]string{"key": "", "guest": "~"} {
		t.Run(kind, func(t *testing.T) {
			onServer(t, func(t *testing.T, srv *testServer) { test(t, srv, mark) })
		})
	}
}

// startWithRecord starts a server on which ana holds the record on maze/small.
func startWithRecord(t *testing.T) *testServer {
	srv := startServer(t)
	ana := srv.Connect("ana", "maze --size small")
	ana.Solve()
	ana.WaitFor("New record!")
	return srv
}
