package room

import (
	"testing"
	"time"

	"play.example/warren/internal/room/format"
	"play.example/warren/internal/scores"
)

// beforeTheFinal plays the first round of a knockout, which rude wins and in which cy goes out.
func (w world) beforeTheFinal(setup Setup) (ana, rude *Seat) {
	w.t.Helper()
	seats := w.gatherFor(setup, "ana", "rude", "cy")
	w.playRound(seats[0], seats[1], seats[0], seats[2])
	return seats[0], seats[1]
}

func (w world) wantKnockoutWonByAna(viewer *Seat) {
	w.t.Helper()
	tally := w.view(viewer).Tally
	wantEqual(w.t, "over", tally.Over, true)
	wantEqual(w.t, "the winner", tally.Standings[0].Racer.Name.Text, "ana")
	wantEqual(w.t, "the winner is out", tally.Standings[0].Out, false)
	wantEqual(w.t, "the last is disqualified", tally.Standings[2].Disqualified, true)

	kept, _ := viewer.Standings()
	wantEqual(w.t, "over in the results", kept.Over, true)
	wantEqual(w.t, "the winner in the results", kept.Standings[0].Name().Text, "ana")
}

func TestRemovingAFinalistBeforeTheFinalEndsTheKnockout(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		setup := knockout
		setup.Pause = 10 * time.Second
		ana, rude := w.beforeTheFinal(setup)
		w.must(w.remove(ana, rude))
		pass(2 * setup.Pause) // in which no new knockout may start

		w.wantKnockoutWonByAna(ana)
	})
}

func TestAFinalistWhoIsRemovedAfterFinishingWinsNothing(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana, rude := w.beforeTheFinal(knockout)
		w.playRound(ana, rude)
		w.must(w.remove(ana, rude))
		w.solve(ana)
		pass(minGrace)

		w.wantKnockoutWonByAna(ana)
		round := w.view(ana).Round
		wantEqual(t, "the winner of the final", round.Winners()[0].Name.Text, "ana")
	})
}

func TestTheTitleOfARemovedWinnerPassesToTheRunnerUp(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		ana, rude := w.beforeTheFinal(knockout)
		w.playRound(ana, rude, ana)
		pass(minGrace)
		w.must(w.remove(ana, rude))

		w.wantKnockoutWonByAna(ana)
	})
}

func TestASeriesThatARemovedRacerTookPassesOn(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gatherFor(Setup{Rules: smallMaze, Plan: format.Plan{FirstTo: 1}}, "ana", "rude")
		w.playRound(seats[0], seats[1], seats[0])
		w.must(w.remove(seats[0], seats[1]))

		wantEqual(t, "the champion", w.view(seats[0]).Champion.Name.Text, "ana")
	})
}

func TestAHostGainsNoRatingByRemovingTheWinner(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.race(smallMaze, "ana", "ben")
		w.solve(seats[1])
		w.must(w.remove(seats[0], seats[1]))
		w.solve(seats[0])

		people := w.ledger.recordedRaces()[0].People
		wantEqual(t, "the first", people[0], scores.Finish{Player: w.visitor("ben").Player, Won: true})
		wantEqual(t, "the second", people[1], scores.Finish{Player: w.visitor("ana").Player, Place: 1})
	})
}
