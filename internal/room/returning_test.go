package room

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/roster"
)

func TestAKeyKeepsItsPointsAfterItsSeatHasLapsed(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "ben")
		seats[1].Drop()
		pass(roster.ShortHold)

		elsewhere := w.visitor("ben")
		elsewhere.Origin = "there"
		w.playRound(seats[0], w.join(elsewhere), seats[0])
		w.wantPoints(seats[0], "ana:3 ben:3")
	})
}

func TestAFinisherWhoLeavesAndReturnsInOneRoundHasOneRow(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.gatherFor(threeRounds, "ana", "ben")
		w.playRound(seats[0], seats[1])
		seats[1].Leave()
		w.join(w.visitor("ben"))
		w.solve(seats[0])
		w.wantPoints(seats[0], "ben:2 ana:1")
	})
}

func TestALateArrivalJoinsWithNoPoints(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		w.afterOneRound(threeRounds, "ana", "ben")
		w.wantPoints(w.join(w.visitor("cy")), "ana:2 ben:1 cy:0")
	})
}

func TestASecondSeatHasPointsOfItsOwn(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "ana")
		w.wantPoints(seats[0], "ana:2 ana2:1")
	})
}

func TestThoseWhoComeAndGoWithoutRacingAreForgotten(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.gatherFor(threeRounds, "ana")[0]
		w.startRace(host)
		for _, name := range numbered(50) {
			w.join(w.visitor(name)).Leave()
		}
		wantEqual(t, "remembered", countRemembered(host), 1)
	})
}

func TestThoseWhoRacedLongAgoAreForgotten(t *testing.T) {
	for name, plan := range map[string]format.Plan{"single rounds": {}, "a knockout": {Knockout: true}} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w world) {
				host := w.gatherFor(Setup{Rules: smallMaze, Plan: plan}, "ana")[0]
				for i := range 3 * format.MaxRounds {
					passerBy := w.join(w.visitor(fmt.Sprint("p", i)))
					w.startRace(host)
					passerBy.Leave()
					host.GiveUp()
				}

				if count := countRemembered(host); count > format.MaxRounds+2 {
					t.Errorf("%d contestants are remembered", count)
				}
			})
		})
	}
}

func TestAClassThatDropsInMidRoundComesBackToItsCup(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "~ben")
		w.startRace(seats[0])
		seats[0].Drop()
		seats[1].Drop()
		pass(Hold - time.Second)

		ben := w.acceptOnlyOffer(w.guest("ben again", "ben"))
		ana := w.comeBack("ana")
		w.finishInOrder(ana, ben)
		w.wantPoints(ana, "ana:4 ~ben:2")
	})
}

func TestADesertedCupIsGivenUpInTheEnd(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.afterOneRound(threeRounds, "ana")[0].Leave()
		watcher := w.seated(w.lobby.Watch(w.visitor("ben"), "den"))
		pass(Hold)

		_, err := watcher.View()
		wantError(t, err, errEmpty)
		wantEqual(t, "deserted rooms", w.lobby.deserted.count, 0)
	})
}

func TestADesertedRoomWithNoCupUnderWayClosesAtOnce(t *testing.T) {
	for name, plan := range map[string]format.Plan{"single rounds": {}, "a cup that is over": {Rounds: 1}} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w world) {
				w.afterOneRound(Setup{Rules: smallMaze, Plan: plan}, "ana")[0].Leave()
				rooms, _ := w.lobby.Control.Size()
				wantEqual(t, "rooms", rooms, 0)
			})
		})
	}
}

func TestNobodyTakesTheNameOfARowInTheStandings(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "~ana", "~ben")
		seats[1].Leave()
		w.join(w.guest("other", "ben"))
		w.rename("~ana", "ben")
		w.join(w.visitor("~ben"))
		w.wantPoints(seats[0], "~ben3:2 ~ben:1 ~ben2:0")
	})
}

// countRemembered returns how many the room knows, besides those whom its chat mentions.
func countRemembered(host *Seat) int {
	onlyMentioned := func(e *roster.Entrant) bool { return e.Gone() && !e.MayReturn() && host.room.chat.Mentions(e) }
	return len(slices.DeleteFunc(host.room.roster.All(), onlyMentioned))
}
