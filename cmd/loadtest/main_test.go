package main

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"
)

// TestMain lets the test binary stand in for the echo server.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == "echo" {
		main()
		return
	}
	m.Run()
}

// The generator knows frames by a few bytes, so a change to a screen can blind it.
func TestEveryScenarioRunsAndHasEveryKeyAnswered(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "warren.exe")
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", binary, "../sshd").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	const answered = ` +[\d.]+ +[\d.]+ +[\d.]+ +[1-9]\d* +0 `
	for scenario, want := range map[string]string{
		"mines": "warren" + answered, "race": "warren" + answered, "crowd": "warren watched" + answered,
		"idle": "warren +4 connected", "logins": "warren +4 logins, 0 failed", "churn": `all gone +1 .* 0\n`,
	} {
		t.Run(scenario, func(t *testing.T) {
			t.Parallel()
			var out bytes.Buffer
			err := run(t.Context(), options{Scenario: scenario, Players: 4, Duration: time.Second, Rate: 12, Binary: binary}, &out, io.Discard)
			if err != nil || !regexp.MustCompile(want).Match(out.Bytes()) {
				t.Errorf("%v\n%s", err, &out)
			}
		})
	}
}
