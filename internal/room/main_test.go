package room

import (
	"flag"
	"testing"

	"play.example/warren/internal/testmain"
)

func TestMain(m *testing.M) {
	// A room needs more than rapid's default of 30 steps to get through several rounds.
	if err := flag.Set("rapid.steps", "200"); err != nil {
		panic(err)
	}
	testmain.Run(m)
}
