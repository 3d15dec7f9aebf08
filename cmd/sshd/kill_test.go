//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"runtime"
	"sync"
	"testing"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/sshtest"
)

// A result is acknowledged once its player has seen its rank.
func TestEveryAcknowledgedResultSurvivesSIGKILL(t *testing.T) {
	t.Parallel()
	const kills = 25
	dataDir := t.TempDir()
	random := games.Seed("kill").Rand("")

	var acknowledged []string
	srv := start(t, dataDir, "--max-sessions-per-ip=0")
	for kill := 1; kill <= kills; kill++ {
		results := 1 + random.IntN(15)
		acknowledged = append(acknowledged, playAndKill(srv, fmt.Sprint("p", kill), results)...)

		srv = start(t, dataDir, "--max-sessions-per-ip=0")
		replays := storedReplays(srv)
		for _, name := range acknowledged {
			if replays[name] == "" {
				t.Fatalf("after %d kills, the result of %s is gone", kill, name)
			}
		}
	}
}

// playAndKill has several players solve mazes, each under a new name, and kills the
// server after that many results, while others are on their way. It returns the
// names whose results were acknowledged.
func playAndKill(srv *process, namePrefix string, results int) []string {
	const players = 6
	var mu sync.Mutex
	var acknowledged []string
	acknowledge := func(name string) {
		mu.Lock()
		defer mu.Unlock()
		acknowledged = append(acknowledged, name)
		if len(acknowledged) >= results {
			_ = srv.Process.Kill() // another player may have done it
		}
	}

	var playing sync.WaitGroup
	for player := range players {
		playing.Go(func() {
			// The loop ends when the kill makes a visit fail.
			for game := 0; ; game++ {
				name := fmt.Sprintf("%s-%d-%d", namePrefix, player, game)
				client := sshtest.Dial(stopQuietly{T: srv.t}, srv.address, name)
				screen := client.Open("maze --size 2x2 --seed x")
				screen.Solve()
				screen.WaitFor("on this seed")
				acknowledge(name)
				client.Close()
			}
		})
	}
	playing.Wait()

	if len(acknowledged) < results {
		srv.t.Fatal("the players stopped before the kill")
	}
	return acknowledged
}

// stopQuietly is an sshtest.T for a visit that is meant to be cut short. A failure
// ends the visit's goroutine, and does not fail the test.
type stopQuietly struct{ *testing.T }

func (stopQuietly) Fatalf(string, ...any) { runtime.Goexit() }

// storedReplays reads every page of the seed's leaderboard, and returns the replay ID of each name.
func storedReplays(srv *process) map[string]string {
	reader := srv.dial("reader")
	replays := map[string]string{}
	for number := 1; ; number++ {
		var page struct {
			Entries []struct{ Name, Replay string }
		}
		output := reader.Run(fmt.Sprint("leaderboard maze/2x2 --seed x --json --page ", number))
		must(srv.t, json.Unmarshal([]byte(output.Stdout), &page))

		for _, entry := range page.Entries {
			replays[entry.Name] = entry.Replay
		}
		if len(page.Entries) < command.PageRows {
			return replays
		}
	}
}
