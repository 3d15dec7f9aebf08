//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// backedUpWithAna returns the data directory of a stopped server, which has backed up a result of ana's by itself.
func backedUpWithAna(t *testing.T) string {
	data := filepath.Join(t.TempDir(), "ana's data")
	_, err := restoreInto(t, data, backupWithAna(t))
	must(t, err)
	srv := start(t, data, "--backup-every", "1s")
	srv.awaitLog("made a backup")
	srv.signal(syscall.SIGTERM)
	must(t, srv.Wait())
	return data
}

func runInShell(t *testing.T, command string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "sh", "-c", command)
	cmd.Env = append(os.Environ(), "BE_WARREN=1")
	if said, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v: %s", command, err, said)
	}
}

func TestADamagedStoreEndsWithTheCommandThatRestoresIt(t *testing.T) {
	t.Parallel()
	data := backedUpWithAna(t)
	file := filepath.Join(data, "warren.db")
	whole, err := os.ReadFile(file)
	must(t, err)

	for _, damaged := range [][]byte{nil, make([]byte, len(whole)), whole[:9000]} {
		must(t, os.WriteFile(file, damaged, 0o600))
		said, err := warren(t, "--data", data, "--listen", "127.0.0.1:0").CombinedOutput()
		_, command, found := strings.Cut(string(said), "\n\n")
		if err == nil || !found {
			t.Fatalf("got %v: %s", err, said)
		}
		runInShell(t, command)
	}
	wantAnaIn(t, data)
}

func TestAMissingStoreSetsItsBackupsAsideAndLogsTheCommand(t *testing.T) {
	t.Parallel()
	data := backedUpWithAna(t)
	must(t, os.Remove(filepath.Join(data, "warren.db")))

	srv := launch(t, data)
	command := srv.awaitLog("a backup has some")["command"]
	if !strings.Contains(command, "-1-runs.kept.db") {
		t.Errorf("the command is %s", command)
	}
}

func TestEachOfThreeFlagsTurnsBackupsOff(t *testing.T) {
	for flag, want := range map[string]bool{
		"--backup-every=1h": true,
		"--backup-every=0":  false,
		"--backup-keep=0":   false,
		"--no-persist":      false,
	} {
		var f flags
		_, err := newParser(&f).Parse([]string{flag})
		must(t, err)
		if f.makesBackups() != want {
			t.Errorf("with %s, makesBackups is %v", flag, !want)
		}
	}
}
