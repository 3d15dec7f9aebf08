package servertest

import (
	"strings"
	"testing"
	"time"

	"play.example/warren/internal/sshtest"
)

// Eventually polls for something that no screen shows.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	deadline := time.After(sshtest.Patience)
	for poll := time.Tick(20 * time.Millisecond); !holds(); {
		select {
		case <-poll:
		case <-deadline:
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// WantText requires that got contains want.
func WantText(t testing.TB, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("no %q in:\n%s", want, got)
	}
}

// WantError requires an error that contains want.
func WantError(t testing.TB, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v; want %q", err, want)
	}
}

// WantFailure requires that a command failed, and printed only a reason that contains want.
func WantFailure(t testing.TB, out sshtest.Output, want string) {
	t.Helper()
	if out.Status != 1 || out.Stdout != "" || !strings.Contains(out.Stderr, want) {
		t.Errorf("got %+v; want status 1 and %q", out, want)
	}
}

// WantExit waits for a terminal's command to end with a status.
func WantExit(t testing.TB, terminal interface{ Exit() int }, want int) {
	t.Helper()
	if status := terminal.Exit(); status != want {
		t.Errorf("the status was %d; want %d", status, want)
	}
}
