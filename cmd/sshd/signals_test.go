//go:build unix

package main

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"play.example/warren/internal/sshtest"
)

func TestARunThatEndsDuringShutdownIsKept(t *testing.T) {
	t.Parallel()
	srv := start(t, t.TempDir())
	ana := srv.dial("ana").Open("maze --size 5x4 --seed lunch")
	route := ana.Route()

	srv.signal(syscall.SIGTERM)
	ana.WaitFor("shutting down")
	ana.Walk(route)
	ana.Exit()
	must(t, srv.Wait())

	restarted := start(t, srv.dataDir)
	leaderboard := restarted.dial("ben").Run("leaderboard maze/5x4 --seed lunch").Stdout
	if !strings.Contains(leaderboard, "ana") {
		t.Errorf("ana is missing from:\n%s", leaderboard)
	}
}

func TestASecondSignalStopsTheServerAtOnce(t *testing.T) {
	t.Parallel()
	srv := start(t, t.TempDir())
	srv.dial("ana").Open("maze").Route() // shutdown would wait for this game

	srv.signal(syscall.SIGINT)
	srv.awaitLog("shutting down")
	srv.signal(syscall.SIGINT)
	srv.awaitLog("stopping at once")
}

func TestShutdownIsOrderlyWhenTheLogsReaderHasGone(t *testing.T) {
	t.Parallel()
	srv := start(t, t.TempDir())
	ana := srv.dial("ana").Open("")
	ana.WaitFor("Leaderboard")

	must(t, srv.logPipe.Close())
	srv.signal(syscall.SIGINT)
	ana.Exit()
	must(t, srv.Wait())
}

func TestAnAdminAddedBySIGHUPMakesABanThatSurvivesSIGKILL(t *testing.T) {
	t.Parallel()
	admins := tempFile(t, "admins", "")
	srv := start(t, t.TempDir(), "--admin-keys", admins)
	must(t, os.WriteFile(admins, []byte(keyLine("root")), 0o600))
	srv.signal(syscall.SIGHUP)
	srv.awaitLog("reloaded")

	evesKey := ssh.FingerprintSHA256(sshtest.Key("eve").PublicKey())
	srv.dial("root").Run("admin ban " + evesKey)
	srv.signal(syscall.SIGKILL)

	restarted := start(t, srv.dataDir)
	output := restarted.dial("eve").Run("whoami")
	if !strings.Contains(output.Stderr, "banned") {
		t.Errorf("eve was not told of a ban: %+v", output)
	}
}

func TestALongDrainIsAnnouncedAndEndsWithTheLastRound(t *testing.T) {
	t.Parallel()
	srv := start(t, t.TempDir(), "--drain", "1000s")
	ana := srv.dial("ana").Open("maze --size 5x4 --seed lunch")
	route := ana.Route()

	srv.signal(syscall.SIGTERM)
	ana.WaitFor("Running rounds have 99")
	ana.Walk(route)
	ana.Exit()
	must(t, srv.Wait())
}

func TestADrainOfZeroStopsInOrderDuringARound(t *testing.T) {
	t.Parallel()
	srv := start(t, t.TempDir(), "--drain", "0")
	ana := srv.dial("ana").Open("maze")
	ana.Route()

	srv.signal(syscall.SIGTERM)
	ana.Exit()
	must(t, srv.Wait())
}
