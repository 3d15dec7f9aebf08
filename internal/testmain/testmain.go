// Package testmain is the TestMain that packages share.
package testmain

import (
	"flag"
	"testing"

	"go.uber.org/goleak"
)

// Run makes property tests repeatable, and fails if a goroutine outlives the
// tests. Pass -rapid.seed=0 to explore with a fresh seed.
func Run(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")    // a package without property tests has no such flag
	_ = flag.Set("test.parallel", "6") // visits mostly wait, for a countdown or the pace
	if flag.Parse(); flag.Lookup("test.fuzz").Value.String() != "" {
		m.Run() // the fuzzer leaves a goroutine of its own
		return
	}
	goleak.VerifyTestMain(m)
}
