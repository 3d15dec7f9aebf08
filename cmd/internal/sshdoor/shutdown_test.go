package sshdoor

import (
	"testing"
	"time"

	"play.example/warren/internal/sshtest"
)

func TestShutdownLetsARoundFinishAndRestoresEveryTerminal(t *testing.T) {
	t.Parallel()
	srv := startServer(t, func(s *setup) { s.core.Drain = time.Minute })
	racer := srv.Connect("ana", "maze --size small")
	idler := srv.Connect("ben", "")
	racer.Route()
	idler.WaitFor("Quick match")
	srv.openSocket() // which never shakes hands, and must not hold the shutdown up

	srv.stop()
	idler.WaitFor("shutting down")
	idler.Press("1")
	idler.WaitFor("no new round")
	racer.Solve()
	racer.WaitFor("Solved in")

	for _, screen := range []*sshtest.Terminal{racer, idler} {
		screen.Exit()
		screen.WaitFor("come back in a moment")
	}
	<-srv.stopped

	if _, runs := srv.scores.Size(); runs != 1 {
		t.Errorf("%d runs were kept; want 1", runs)
	}
	if err := Probe(srv.address); err == nil {
		t.Error("the server still answers")
	}
}
