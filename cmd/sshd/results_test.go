//go:build unix

package main

import (
	"strings"
	"testing"
	"time"
)

// awaitInOutput runs a command until its output has the words.
func awaitInOutput(t *testing.T, srv *process, command, words string) {
	t.Helper()
	admin := srv.dial("admin")
	deadline := time.Now().Add(30 * time.Second)
	for !strings.Contains(admin.Run(command).Stdout, words) {
		if time.Now().After(deadline) {
			t.Fatalf("%s never printed %q", command, words)
		}
	}
}

func TestACupGoesOnAfterSIGKILL(t *testing.T) {
	t.Parallel()
	dataDir := t.TempDir()
	srv := start(t, dataDir, "--admin-keys", tempFile(t, "admins", keyLine("admin")))
	screen := srv.dial("ana").Open("race maze --size 4x4 --seed x --rounds 3 --room friday")
	screen.WaitFor("friday")
	screen.Press("\r")
	screen.WaitFor("give up")
	screen.Solve()

	// Whatever is in a backup is on the disk too.
	awaitInOutput(t, srv, "admin backup", `"standings":[`)
	before := srv.dial("reader").Run("results friday --json").Stdout
	must(t, srv.Process.Kill())

	srv = start(t, dataDir)
	after := srv.dial("reader").Run("results FRIDAY --json").Stdout
	if after != before || !strings.Contains(after, `"name":"ana","points":1`) {
		t.Errorf("before the kill: %s\nafter it: %s", before, after)
	}
	srv.dial("ana").Open("").WaitFor("Round 2 of 3 is next")
}
