package room

import (
	"testing"

	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
)

func TestAQuickMatchOfTwoHasNoBots(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.quick("ana", mines.Game{})
		w.quick("ben", mines.Game{})
		pass(Quick.gathers)

		wantEqual(t, "racers", len(w.view(ana).Round.Racers), 2)
	})
}

func TestALatecomerGetsANewQuickMatch(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.quick("ana", mines.Game{})
		pass(Quick.gathers)
		w.quick("cy", mines.Game{})

		wantEqual(t, "public rooms", len(w.lobby.Public()), 2)
	})
}

func TestAQuickMatchOfOneHasBotsThatFinish(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		cy := w.quick("cy", mines.Game{})
		w.startRace(cy)
		cy.GiveUp()

		winner := w.view(cy).Round.Racers[0]
		wantEqual(t, "the winner's role", winner.Role, Bot)
		wantEqual(t, "the winner's outcome", winner.Outcome, Finished)
	})
}

func TestAQuickMatchWhoseOtherMemberIsAwayHasBots(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.quick("ana", maze.Game{})
		w.quick("ben", maze.Game{}).Drop()
		pass(Quick.gathers)

		wantEqual(t, "racers", len(w.view(ana).Round.Racers), 4)
	})
}
