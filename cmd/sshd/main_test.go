//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"play.example/warren/games"
	"play.example/warren/internal/sshtest"
)

func TestABadStartStopsWithAPlainMessage(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	srv := start(t, data, "--persist")
	for want, args := range map[string][]string{
		"address already in use": {"--listen", srv.address},
		"host key":               {"--data", filepath.Dir(write(t, "host_ed25519", []byte("junk")))},
		"is locked":              {"--data", data, "--persist"},
		"is damaged":             {"--data", filepath.Dir(write(t, "warren.db", []byte("junk"))), "--persist"},
		"line 2":                 {"--admin-keys", write(t, "admins", []byte("\r\nssh-ed25519 oops"))},
		"HOST:PORT":              {"--public-address", "ssh://a b"},
		"no '/'":                 {"--proxy-protocol", "10.0.0.1"},
	} {
		out, err := warren(t, append([]string{"--listen", "127.0.0.1:0"}, args...)...).CombinedOutput()
		if err == nil || !strings.Contains(string(out), want) || strings.Contains(string(out), "goroutine") {
			t.Errorf("%v: %v: %s", args, err, out)
		}
	}
	must(t, warren(t, "--health-check", "--listen", srv.address).Run())
	if out, _ := warren(t, "--version").Output(); !strings.HasPrefix(string(out), "warren ") {
		t.Errorf("the version is %q", out)
	}
}

func TestASignalStopsTheServerInOrderAndASecondAtOnce(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	srv := start(t, data, "--persist")
	ana := srv.dial("ana").Open("maze --size small")
	ana.Route()
	must(t, srv.Process.Signal(syscall.SIGTERM))
	ana.WaitFor("shutting down")
	ana.Solve()
	ana.Exit()
	must(t, srv.Wait())

	srv = start(t, data, "--persist")
	if out := srv.dial("ben").Run("leaderboard maze/small").Stdout; !strings.Contains(out, "ana") {
		t.Error(out)
	}
	srv.dial("ana").Open("maze").Route()
	must(t, srv.Process.Signal(syscall.SIGINT))
	srv.logs("shutting down")
	must(t, srv.Process.Signal(syscall.SIGINT))
	srv.logs("stopping at once")
}

func TestShutdownIsOrderlyWhenTheLogsReaderHasGone(t *testing.T) {
	t.Parallel()
	srv := start(t, t.TempDir())
	ana := srv.dial("ana").Open("")
	ana.WaitFor("Leaderboard")

	must(t, srv.logPipe.Close())
	must(t, srv.Process.Signal(syscall.SIGINT))
	ana.Exit()
	must(t, srv.Wait())
}

func TestHangUpReloadsKeysAndBansLast(t *testing.T) {
	t.Parallel()
	data, admins := t.TempDir(), write(t, "admins", nil)
	srv := start(t, data, "--persist", "--admin-keys", admins)
	must(t, os.WriteFile(admins, ssh.MarshalAuthorizedKey(sshtest.Key("root").PublicKey()), 0o600))
	must(t, srv.Process.Signal(syscall.SIGHUP))
	srv.logs("reloaded")
	srv.dial("root").Run("admin ban " + ssh.FingerprintSHA256(sshtest.Key("eve").PublicKey()))
	must(t, srv.Process.Kill())
	if out := start(t, data, "--persist").dial("eve").Run("whoami"); !strings.Contains(out.Stderr, "banned") {
		t.Errorf("%+v", out)
	}
}

// doomed is a T for a visit that the server's death is meant to cut short.
type doomed struct{ *testing.T }

func (doomed) Fatalf(string, ...any) { panic(doomed{}) }

func TestEveryAcknowledgedResultSurvivesSIGKILL(t *testing.T) {
	t.Parallel()
	const kills, players = 25, 6
	data, rng := t.TempDir(), games.Seed("kill").Rand("")
	var mu sync.Mutex
	acknowledged := map[string]bool{}
	for life := 0; ; life++ {
		srv := start(t, data, "--persist", "--max-sessions-per-ip=0")
		stored := map[string]bool{}
		for page, reader := 1, srv.dial("reader"); len(stored) == (page-1)*100; page++ {
			var board struct {
				Entries []struct{ Name, Replay string }
			}
			must(t, json.Unmarshal([]byte(reader.Run(fmt.Sprint("leaderboard maze/2x2 --seed x --json --page ", page)).Stdout), &board))
			for _, e := range board.Entries {
				stored[e.Name] = e.Replay != ""
			}
		}
		for name := range acknowledged {
			if !stored[name] {
				t.Fatalf("after %d kills, the result of %s is gone", life, name)
			}
		}
		if life == kills {
			t.Logf("%d results were acknowledged, and %d stored", len(acknowledged), len(stored))
			return
		}
		// The kill falls after a random number of results, while the others are on their way.
		target := len(acknowledged) + 1 + rng.IntN(15)
		var playing sync.WaitGroup
		for player := range players {
			playing.Go(func() {
				defer func() {
					if cause := recover(); cause != (doomed{}) {
						panic(cause)
					}
				}()
				for game := 0; ; game++ {
					name := fmt.Sprintf("p%d-%d-%d", life, player, game)
					screen := sshtest.Dial(doomed{t}, srv.address, name).Open("maze --size 2x2 --seed x")
					screen.Solve()
					screen.WaitFor("on this seed")
					mu.Lock()
					if acknowledged[name] = true; len(acknowledged) >= target {
						_ = srv.Process.Kill() // another player may have done it
					}
					mu.Unlock()
					screen.Client.Close()
				}
			})
		}
		if playing.Wait(); len(acknowledged) < target {
			t.Fatal("the players stopped before the kill")
		}
	}
}
