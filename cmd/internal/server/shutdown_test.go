package server_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/cmd/internal/server/servertest"
)

func TestShutdownLetsARoundFinishAndRestoresEveryTerminal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startServer(t, func(s *testServer) { s.Config.Drain = time.Minute })
		racer := srv.Connect("ana", "maze --size small")
		idler := srv.Connect("ben", "")
		racer.Route()
		idler.WaitFor("Quick match")

		srv.Stop()
		idler.WaitFor("shutting down")
		idler.Press("1")
		idler.WaitFor("no new round")
		racer.Solve()
		racer.WaitFor("Solved in")

		for _, screen := range []*servertest.Terminal{racer, idler} {
			screen.Exit()
			screen.WaitFor("come back in a moment")
		}
		<-srv.Stopped

		if _, runs := srv.Config.Archive.Scores.Size(); runs != 1 {
			t.Errorf("%d runs were kept; want 1", runs)
		}
		if _, err := srv.DialFrom(servertest.Loopback, credentialOf("cy")); err == nil {
			t.Error("the server still answers")
		}
	})
}

// idleDoor takes no connections.
type idleDoor struct{ stopped bool }

func (d *idleDoor) Serve(ctx context.Context) {
	<-ctx.Done()
	d.stopped = true
}

func TestShutdownStopsEveryDoor(t *testing.T) {
	var first, second idleDoor
	srv := servertest.New(t)
	srv.Serve(&first, &second)
	srv.Stop()
	<-srv.Stopped
	if !first.stopped || !second.stopped {
		t.Errorf("the first stopped: %t; the second: %t", first.stopped, second.stopped)
	}
}

func TestShutdownInACupLeavesItsStandingsAndTheWayBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startServer(t)
		ana := srv.Connect("ana", "race maze --size small --rounds 3 --room friday")
		ana.WaitFor("ana host")
		ana.Press("enter")
		ana.Solve()
		ana.WaitFor("after round 1 of 3")
		<-time.After(4 * time.Second)
		ana.Press("enter")
		ana.Route()

		srv.Stop()
		ana.Exit()
		ana.WaitFor("3 rounds: standings after 1 round", "Only this round will be played again", "join friday")
	})
}
