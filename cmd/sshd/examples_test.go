//go:build unix

package main

import (
	"bytes"
	"context"
	"net"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"play.example/warren/internal/sshtest"
)

// finishedRound matches what an example prints of a round that it finished.
var finishedRound = regexp.MustCompile(`(?m)^round 1: rank [12], \d+ ms$`)

func TestTheExamplesFinishACupInFogAndLeave(t *testing.T) {
	t.Parallel()
	requireProgram(t, "ssh")
	requireProgram(t, "python3")
	explorer := filepath.Join(t.TempDir(), "explorer")
	runProgram(t, "go", "build", "-o", explorer, "../../examples/explorer")
	examples := map[string][]string{
		"explorer": {explorer},
		"follower": {"python3", "../../examples/follower.py"},
	}

	srv := start(t, t.TempDir())
	ana := srv.dial("ana").Open("race maze --size 4x3 --fog --seed lunch --rounds 1 --room friday --programs")
	ana.WaitFor("@ ana host")
	var running []*example
	for name, command := range examples {
		running = append(running, startExample(srv, name, command))
	}
	ana.WaitFor("explorer", "follower")

	ana.Press("enter")
	ana.WaitFor("give up")
	ana.Press("g")
	ana.WaitFor("Give up?")
	ana.Press("y")
	for _, e := range running {
		err := e.Wait()
		if err != nil || !finishedRound.Match(e.output.Bytes()) {
			t.Errorf("%s ended with the error %v, and said:\n%s", e.name, err, &e.output)
		}
	}
}

// example is a running program from examples/.
type example struct {
	*exec.Cmd
	name   string
	output bytes.Buffer // to be read only after Wait
}

// startExample sends a program to the room friday, as a guest.
func startExample(srv *process, name string, command []string) *example {
	t := srv.t
	host, port, err := net.SplitHostPort(srv.address)
	must(t, err)
	args := slices.Concat(command[1:], openSSHOptions(srv, port, ""))
	args = append(args, name+"@"+host, "bot", "friday")

	ctx, cancel := context.WithTimeout(t.Context(), 2*sshtest.Patience)
	t.Cleanup(cancel)
	e := &example{Cmd: exec.CommandContext(ctx, command[0], args...), name: name}
	e.Stdout = &e.output
	e.Stderr = &e.output
	e.WaitDelay = time.Second // its ssh may outlive it, and hold the output open
	must(t, e.Start())
	return e
}
