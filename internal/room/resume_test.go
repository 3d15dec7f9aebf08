package room

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/room/roster"
)

// anaVia is ana, arriving by a command.
func (w world) anaVia(command string) Visitor {
	ana := w.visitor("ana")
	ana.Via = command
	return ana
}

func TestADroppedSeatIsHeldWhileTheClockRuns(t *testing.T) {
	const absence = Hold - time.Second

	inWorld(t, func(t *testing.T, w world) {
		w.seated(w.lobby.Solo(w.anaVia("maze"), smallMaze, "")).Drop()
		pass(absence)

		held, found := w.lobby.Finder.Held(w.visitor("ana"))
		if !found {
			t.Fatal("the seat is not held")
		}
		wantEqual(t, "the seat is marked away", held.Away, true)

		w.solve(w.seated(held.Resume(w.anaVia("maze"))))
		wantEqual(t, "the time", w.ledger.recordedRuns()[0].Time, absence+smallMazeTime)
	})
}

func TestAnotherCommandDoesNotResumeASeat(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.seated(w.lobby.Solo(w.anaVia("maze"), smallMaze, "")).Drop()

		_, found := w.lobby.Finder.Held(w.anaVia("mines"))
		wantEqual(t, "a seat is offered", found, false)
	})
}

func (w world) wantRooms(want int) {
	w.t.Helper()
	synctest.Wait()
	rooms, _ := w.lobby.Control.Size()
	wantEqual(w.t, "rooms", rooms, want)
}

func (w world) isHeldFor(name string) bool {
	_, found := w.lobby.Finder.Held(w.visitor(name))
	return found
}

func TestWhatNobodyWaitsOnIsHeldForHalfAnHour(t *testing.T) {
	for name, enter := range map[string]func(world) *Seat{
		"a game alone":   func(w world) *Seat { return w.solo("ana", smallMaze) },
		"a waiting room": func(w world) *Seat { return w.gather(smallMaze, "ana")[0] },
		"results": func(w world) *Seat {
			seat := w.solo("ana", smallMaze)
			w.solve(seat)
			return seat
		},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w world) {
				seat := enter(w)
				phase := w.view(seat).Phase
				seat.Drop()
				pass(Hold - time.Second)
				seat = w.comeBack("ana")
				wantEqual(t, "the phase", w.view(seat).Phase, phase)

				seat.Drop()
				pass(Hold)
				w.wantRooms(0)
			})
		})
	}
}

func TestARunIsHeldUntilSomeoneHasWaitedAMinuteForIt(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gatherFor(Setup{Rules: smallMaze, Grace: 5 * time.Minute}, "ana", "ben")
		w.startRace(seats[0])
		seats[1].Drop()
		pass(10 * time.Minute)
		w.solve(seats[0])

		pass(roster.ShortHold - time.Second)
		wantEqual(t, "the phase", w.view(seats[0]).Phase, Racing)
		pass(time.Second)
		wantEqual(t, "the phase", w.view(seats[0]).Phase, Results)
	})
}

func TestAHostWhoseSeatWasFreedIsStillLedBackThroughALock(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(smallMaze, "ana", "ben", "cy")
		w.must(seats[0].Moderation.Lock(true))
		seats[0].Drop()
		seats[2].Drop()
		pass(Hold - time.Second)
		wantEqual(t, "seats", len(w.view(seats[1]).Members), 1)

		w.comeBack("cy")
		w.wantHost(w.comeBack("ana"))
	})
}

func TestAWatcherIsLedBackToWatching(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.gather(smallMaze, "ana")
		w.seated(w.lobby.Watch(w.visitor("ben"), "den")).Drop()
		pass(Hold - time.Second)

		ben := w.comeBack("ben")
		wantEqual(t, "watching", w.view(ben).IsWatcher, true)
		ben.Leave()
		wantEqual(t, "led back after leaving", w.isHeldFor("ben"), false)
	})
}

func TestAWatcherWhoAlsoHasASeatIsLedBackToItFromTheLatestLoss(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		racer := w.gather(smallMaze, "ana")[0]
		watcher := w.seated(w.lobby.Watch(w.visitor("ana"), "den"))
		alone := w.solo("ana", beginner)
		for _, lost := range []*Seat{racer, alone, watcher} {
			lost.Drop()
			pass(time.Second)
		}

		view := w.view(w.comeBack("ana"))
		wantEqual(t, "the game", view.Setup.Rules, smallMaze)
		wantEqual(t, "watching", view.IsWatcher, false)
	})
}

func TestStartingAnotherGameLetsGoOfResultsButNotOfAGame(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		w.solo("ana", beginner).Drop()
		finished := w.solo("ana", smallMaze)
		w.solve(finished)
		finished.Drop()

		w.solo("ana", smallMaze).Leave()
		w.wantRooms(1)
		wantEqual(w.t, "the game", w.view(w.comeBack("ana")).Setup.Rules, beginner)
	})
}

func TestAGuestIsOfferedTheirUnfinishedGame(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.seated(w.lobby.Solo(w.student("one"), smallMaze, "")).Drop()
		pass(Hold - time.Second)

		offers := w.lobby.Finder.Offers(w.student("two"), "")
		wantEqual(t, "offers", len(offers), 1)
		w.solve(w.seated(offers[0].Accept(w.student("two"))))
		wantEqual(t, "whose run it is", w.ledger.recordedRuns()[0].Player, w.student("two").Player)
	})
}

func TestAnAddressThatDesertsRoomAfterRoomLosesOnlyItsOwn(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		w.afterOneRound(threeRounds, "ana")[0].Drop()
		for i := range limits.DesertedPerAddress + 10 {
			flooder := w.guest(fmt.Sprint(i), "flood")
			flooder.Origin = "there"
			w.seated(w.lobby.Open(flooder, threeRounds, "")).Drop()
		}
		w.wantRooms(1 + limits.DesertedPerAddress)
		w.wantPoints(w.comeBack("ana"), "ana:1")
	})
}

func TestAFullServerClosesTheOldestRoomOfTheAddressWithMost(t *testing.T) {
	d := desertedRooms{byOpener: map[limits.Origin][]*room{}}
	oldest := new(room)
	d.add(new(room), "small")
	d.add(oldest, "large")
	d.add(new(room), "large")
	for i := d.count; i < limits.Deserted; i++ {
		wantEqual(t, "evicted", d.add(new(room), limits.Origin(fmt.Sprint(i))), nil)
	}
	wantEqual(t, "evicted", d.add(new(room), "new"), oldest)
}
