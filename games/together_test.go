package games

import (
	"testing"

	"pgregory.net/rapid"
)

func TestAMoveKeepsItsMeaningAndOnlyItsLatestTeammate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		move := Move(rapid.Uint32Max(1<<teammateShift-1).Draw(t, "move"))
		earlier := Teammate(rapid.Uint8().Draw(t, "earlier"))
		latest := Teammate(rapid.Uint8().Draw(t, "latest"))

		signed := move.By(earlier).By(latest)
		if signed.Anonymous() != move || signed.Teammate() != latest {
			t.Fatalf("got move %d by %d", signed.Anonymous(), signed.Teammate())
		}
	})
}
