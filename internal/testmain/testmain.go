// Package testmain is the TestMain that packages share.
package testmain

import (
	"flag"
	"runtime/debug"
	"slices"
	"testing"

	"go.uber.org/goleak"
)

// Run makes property tests repeatable, and fails if a goroutine outlives the
// tests. Pass -rapid.seed=0 to explore with a fresh seed.
func Run(m *testing.M) {
	// This fails, harmlessly, in a package that has no property tests.
	_ = flag.Set("rapid.seed", "1")
	// Tests spend most of their time waiting, so more can run at once than there are cores.
	_ = flag.Set("test.parallel", "6")
	if RaceDetectorIsOn() { // It needs the code's paths, and not every case that a run without it has tried.
		_ = flag.Set("rapid.checks", "10")
	}
	flag.Parse() // the command line overrides these

	fuzzing := flag.Lookup("test.fuzz").Value.String() != ""
	if fuzzing {
		m.Run() // leaks are not checked, since the fuzzer leaves a goroutine of its own
		return
	}
	goleak.VerifyTestMain(m)
}

// RaceDetectorIsOn reports whether the tests were built with -race, which makes all work cost many times more.
func RaceDetectorIsOn() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}
