package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"play.example/warren/internal/room"
	"play.example/warren/internal/testmain"
)

// TestMain lets the test binary stand in for the relay server.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == relayCommand {
		main()
		return
	}
	testmain.Run(m)
}

const (
	// everyKeyAnswered matches a report's three percentiles, then some keys, then none missed.
	everyKeyAnswered = ` +[\d.]+ +[\d.]+ +[\d.]+ +[1-9]\d* +0\b`
	// everyStepSeen matches the same and then, for rivals, two percentiles, some steps and none missed.
	everyStepSeen = everyKeyAnswered + ` *[\d.]+ +[\d.]+ +[1-9]\d* +0\n`
)

// expectedOutput has a regular expression for each scenario, when it is run with few players.
var expectedOutput = map[string]string{
	"mines":    "warren" + everyKeyAnswered,
	"race":     "relay" + everyStepSeen + "warren" + everyStepSeen,
	"browsers": "warren browsers" + everyStepSeen,
	"pings":    "warren" + everyStepSeen,
	"surge":    "warren surge .* missed 0",
	"idle":     "warren +4 connected",
	"cup":      "warren cup" + everyStepSeen,
	"logins":   "warren +4 logins, 0 failed",
	"churn":    `all gone +1 .* 0\n`,
}

// Clients recognise frames by markers, so this fails if a change to a screen removes one.
func TestEveryScenarioRunsAndHasEveryKeyAnswered(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "warren.exe")
	if err := buildWarren(t.Context(), binary); err != nil {
		t.Fatal(err)
	}

	// The scenarios mostly wait, so they all run at once. With t.Parallel, only one for each core would.
	var running sync.WaitGroup
	for _, name := range scenarioNames() {
		running.Go(func() {
			t.Run(name, func(t *testing.T) { checkScenario(t, name, binary) })
		})
	}
	running.Wait()
}

func checkScenario(t *testing.T, name, binary string) {
	want, listed := expectedOutput[name]
	if !listed {
		t.Fatal("this scenario needs an entry in expectedOutput")
	}
	if _, err := exec.LookPath("ssh"); err != nil && name == "pings" {
		t.Skip("this needs OpenSSH")
	}

	opts := options{SSH: "ssh", Scenario: name, Players: 4, Duration: time.Second / 4, Rate: maxRate, Binary: binary}
	if name == "cup" {
		opts.Players = room.SmallRoom + 1
	}
	opts.skipsBaselines = name == "cup" || name == "browsers" // Theirs are the trials of race.
	var out strings.Builder
	if err := run(t.Context(), opts, &out, io.Discard); err != nil {
		t.Fatalf("%v, after:\n%s", err, &out)
	}
	if !regexp.MustCompile(want).MatchString(out.String()) {
		t.Errorf("nothing matches %q in:\n%s", want, &out)
	}
}
