//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestTheMenuShowsTheNameAndTheWelcome(t *testing.T) {
	t.Parallel()
	welcome := tempFile(t, "welcome", "\uFEFFRaces\tat noon.\r\n\x1b[2JBe kind.\r\n")
	srv := start(t, t.TempDir(), "--name", " Lunch  Club ", "--welcome", welcome)
	srv.dial("ana").Open("").WaitFor("Lunch Club", "Races at noon.", "[2JBe kind.", "Minesweeper")
}

func TestTheStageShowsTheName(t *testing.T) {
	t.Parallel()
	srv := start(t, t.TempDir(), "--name", "Lunch Club")
	srv.dial("ana").Open("race maze --room friday").WaitFor("friday")
	srv.dial("ben").Open("stage friday").WaitFor("Room friday at Lunch Club")
}

func TestAnOpenMenuFollowsAReloadedWelcome(t *testing.T) {
	t.Parallel()
	welcome := tempFile(t, "welcome", "Races at noon.")
	srv := start(t, t.TempDir(), "--welcome", welcome)
	ana := srv.dial("ana").Open("")
	ana.WaitFor("Races at noon.")

	must(t, os.WriteFile(welcome, []byte("Races at one."), 0o600))
	srv.signal(syscall.SIGHUP)
	ana.WaitFor("Races at one.")
}

func TestABadReloadKeepsTheOldWelcomeAndLogsWhy(t *testing.T) {
	t.Parallel()
	welcome := tempFile(t, "welcome", "Races at noon.")
	srv := start(t, t.TempDir(), "--welcome", welcome)

	must(t, os.WriteFile(welcome, []byte(strings.Repeat("line\n", 7)), 0o600))
	srv.signal(syscall.SIGHUP)
	if why := srv.awaitLog("the reload changed nothing")["err"]; !strings.Contains(why, "7 lines") {
		t.Errorf("the reason is %q", why)
	}
	srv.dial("ana").Open("").WaitFor("Races at noon.")
}

func TestABadNameWelcomeOrDrainStopsTheStart(t *testing.T) {
	t.Parallel()
	pipe := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(pipe, 0o600))
	mistakes := []mistake{
		{args: []string{"--name", strings.Repeat("x", 33)}, want: "shorten it to 32"},
		{args: []string{"--name", " \t"}, want: "nothing to show"},
		{args: []string{"--welcome", "absent.txt"}, want: "no such file"},
		{args: []string{"--welcome", pipe}, want: "ordinary text file"},
		{args: []string{"--welcome", tempFile(t, "long", strings.Repeat("x", 2049))}, want: "2048 bytes"},
		{args: []string{"--drain=-1s"}, want: "cannot be negative"},
	}
	for _, m := range mistakes {
		m.wantRefused(t)
	}
}
