package room

import (
	"strings"
	"testing"
)

// inDanger names those who would go out, in the order of the standings.
func (w world) inDanger(viewer *Seat) string {
	w.t.Helper()
	round := w.view(viewer).Round
	var names []string
	for place, racer := range round.Racers {
		if round.InDanger(place) {
			names = append(names, racer.Name.String())
		}
	}
	return strings.Join(names, " ")
}

func TestTheSlowestOfAKnockoutIsInDanger(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gatherFor(knockout, "ana", "ben", "cy")
		w.startRace(seats[0])
		w.step(seats[1], seats[2])
		wantEqual(t, "in danger", w.inDanger(seats[0]), "ana")
	})
}

func TestNobodyIsInDangerWhileAllAreLevel(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gatherFor(knockout, "ana", "ben", "cy")
		w.startRace(seats[0])
		wantEqual(t, "in danger", w.inDanger(seats[0]), "")
	})
}

func TestWhoeverGaveUpIsInDangerAboveTheCutToo(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gatherFor(knockout, "ana", "ben", "cy")
		w.startRace(seats[0])
		seats[1].GiveUp()
		seats[2].GiveUp()
		wantEqual(t, "in danger", w.inDanger(seats[0]), "ben cy")
	})
}

func TestARacerWhoIsOutTakesNobodysPlace(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.afterOneRound(knockout, "ana", "ben", "cy")
		w.playRound(seats[0], seats[2], seats[1])
		wantEqual(t, "in danger", w.inDanger(seats[0]), "ana")

		w.solve(seats[0])
		wantEqual(t, "over", w.view(seats[0]).Tally.Over, true)
		w.wantPoints(seats[0], "ben:4 ana:4 cy:1")
	})
}

func TestARacerWhoIsOutDoesNotHurryThoseWhoAreIn(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.afterOneRound(knockout, "ana", "ben", "cy")
		w.playRound(seats[0], seats[2])
		pass(2 * minGrace)
		wantEqual(t, "a finalist races on", w.onCourse(seats[0]), true)
	})
}

func TestARacerWhoIsOutStartsTheGraceOnceThoseWhoAreInHaveStopped(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.afterOneRound(knockout, "ana", "ben", "cy")
		w.join(w.visitor("idle"))
		w.playRound(seats[0], seats[2])
		seats[0].GiveUp()
		seats[1].GiveUp()
		pass(minGrace)
		wantEqual(t, "the phase", w.view(seats[0]).Phase, Results)
	})
}

func TestTheResultsSayInWhichRoundARacerWentOut(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		kept, _ := w.afterOneRound(knockout, "ana", "ben", "cy")[0].Standings()
		last := kept.Summary(nil)[4]
		if !strings.Contains(last, "cy [out in R1]") {
			t.Errorf("the last row is %q", last)
		}
	})
}

func TestALatecomerIsInAKnockoutThatIsRestarted(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.afterOneRound(knockout, "ana", "ben", "cy")[0]
		w.join(w.visitor("late"))
		w.must(host.Host.RestartCup())
		wantEqual(t, "in the knockout", w.view(host).Tally.Alive, 4)
	})
}
