package sshdoor

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/internal/sshtest"
)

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
	synctest.Test(t, func(t *testing.T) {
		srv := startServer(t, inMemory)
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

		<-time.After(3 * time.Minute)
		eventually(t, "only the quiet player is left", func() bool { return srv.ClientCount() == 1 })
		quiet.Choose("Leaderboards")
		quiet.WaitFor("nobody yet")
	})
}

func TestAClientThatFillsAStreamWhichNothingReadsIsClosed(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	channel, _, err := srv.Dial("ana").OpenChannel("session", nil)
	must(t, err)

	_, _ = channel.Stderr().Write(make([]byte, 2*watchLimit)) // It fails if the server closes first.

	eventually(t, "the connection is closed", func() bool { return srv.ClientCount() == 0 })
}

func TestANewcomerDisplacesNobodyWhoAnswers(t *testing.T) {
	t.Parallel()
	srv := startServer(t, func(s *setup) { s.Config.Admission.MaxSessionsPerIP = 1 })
	ana := srv.Dial("ana")
	_, err := srv.tryDial(sshtest.Config("late"))
	wantError(t, err, "too many connections")
	wantText(t, ana.Run("whoami").Stdout, "ana")
}
