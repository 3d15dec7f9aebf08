package room

import (
	"fmt"
	"testing"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room/format"
)

func TestAKeyKeepsItsPointsAfterItsSeatHasLapsed(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "ben")
		seats[1].Drop()
		pass(holdSeat)

		elsewhere := visitor("ben")
		elsewhere.Origin = "there"
		w.playRound(seats[0], w.join(elsewhere), seats[0])
		w.wantPoints(seats[0], "ana:3 ben:3")
	})
}

func TestAGuestAtAnotherAddressGetsNobodysPoints(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.gatherFor(threeRounds, "ana")[0]
		guest := w.join(student("first"))
		w.playRound(host, guest, host)
		guest.Drop()

		stranger := student("second")
		stranger.Origin = "there"
		wantEqual(t, "rows", len(w.view(w.join(stranger)).Tally.Standings), 3)
	})
}

func TestAFinisherWhoLeavesAndReturnsInOneRoundHasOneRow(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.gatherFor(threeRounds, "ana", "ben")
		w.playRound(seats[0], seats[1])
		seats[1].Leave()
		w.join(visitor("ben"))
		w.solve(seats[0])
		w.wantPoints(seats[0], "ben:2 ana:1")
	})
}

func TestALateArrivalJoinsWithNoPoints(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		w.afterOneRound(threeRounds, "ana", "ben")
		w.wantPoints(w.join(visitor("cy")), "ana:2 ben:1 cy:0")
	})
}

func TestALateArrivalIsOutOfAKnockout(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.afterOneRound(knockout, "ana", "ben", "cy")
		wantEqual(t, "out", w.view(w.join(visitor("dee"))).Members[3].Out, true)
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
			w.join(visitor(name)).Leave()
		}
		wantEqual(t, "contestants", len(host.member.room.contestants), 1)
	})
}

func TestThoseWhoRacedLongAgoAreForgotten(t *testing.T) {
	for name, plan := range map[string]format.Plan{"single rounds": {}, "a knockout": {Knockout: true}} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w world) {
				host := w.gatherFor(Setup{Rules: smallMaze, Plan: plan}, "ana")[0]
				for i := range 3 * format.MaxRounds {
					passerBy := w.join(visitor(fmt.Sprint("p", i)))
					w.startRace(host)
					passerBy.Leave()
					host.GiveUp()
				}

				if count := len(host.member.room.contestants); count > format.MaxRounds+2 {
					t.Errorf("%d contestants are remembered", count)
				}
			})
		})
	}
}

func TestAClassThatDropsInMidRoundComesBackToItsCup(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "~ben")
		w.startRace(seats[0])
		seats[0].Drop()
		seats[1].Drop()
		pass(holdSeat + holdCup - time.Second)

		ben := w.join(visitor("~ben"))
		ana := w.join(visitor("ana"))
		pass(time.Hour)
		wantEqual(t, "rounds that count", w.view(ana).Tally.Played, 1)

		w.playRound(ana, ana, ben)
		w.wantPoints(ana, "ana:4 ~ben:2")
	})
}

func TestADesertedCupIsGivenUpInTheEnd(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.afterOneRound(threeRounds, "ana")[0].Leave()
		watcher := w.seated(w.lobby.Watch(visitor("ben"), "den"))
		pass(holdCup)

		_, err := watcher.View()
		wantError(t, err, errEmpty)
		wantEqual(t, "held cups", w.lobby.heldCups.Load(), 0)
	})
}

func TestADesertedRoomWithNoCupUnderWayClosesAtOnce(t *testing.T) {
	for name, plan := range map[string]format.Plan{"single rounds": {}, "a cup that is over": {Rounds: 1}} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w world) {
				w.afterOneRound(Setup{Rules: smallMaze, Plan: plan}, "ana")[0].Leave()
				rooms, _ := w.lobby.Size()
				wantEqual(t, "rooms", rooms, 0)
			})
		})
	}
}

func TestOnlySoManyDesertedCupsAreHeld(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.lobby.heldCups.Store(maxHeldCups)
		w.afterOneRound(threeRounds, "ana")[0].Leave()
		rooms, _ := w.lobby.Size()
		wantEqual(t, "rooms", rooms, 0)
	})
}

func TestNobodyTakesTheNameOfARowInTheStandings(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "ben")
		seats[1].Leave()
		w.join(visitor("other/ben"))
		w.must(seats[0].Rename(players.Name{Text: "ben"}))
		w.join(visitor("ben"))
		w.wantPoints(seats[0], "ben3:2 ben:1 ben2:0")
	})
}
