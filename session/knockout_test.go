package session

import (
	"testing"
	"time"

	"play.example/warren/internal/room"
)

func TestTheFastestRacerDoesNotWinARoundOfAKnockoutThatTheyAreOutOf(t *testing.T) {
	afterFirstRound(t, "--knockout", func(t *testing.T, _ *world, field cupField) {
		field[0].press("enter")
		pass(room.Countdown)
		for _, p := range []*player{field[3], field[1], field[0], field[2]} {
			p.press(route("small", "lunch-2"))
		}
		pass(5 * time.Second)

		field[3].press("tab")
		field[3].sees(t, "Round 2: ben wins")
		field[3].lacks(t, "You win")
	})
}

func TestTheStageSaysWhetherARoundOrTheKnockoutWasWon(t *testing.T) {
	afterFirstRound(t, "--knockout", func(t *testing.T, w *world, field cupField) {
		stage := w.connect("~projector", "stage friday")
		stage.sees(t, "ana wins round 1")
		field.race("lunch-2")
		field.race("lunch-3")
		stage.sees(t, "ana wins the knockout")
	})
}

func TestTheHelpOfAKnockoutDoesNotRankByPoints(t *testing.T) {
	afterFirstRound(t, "--knockout", func(t *testing.T, _ *world, field cupField) {
		field[1].press("?")
		field[1].sees(t, "The slowest go out in each round")
	})
}
