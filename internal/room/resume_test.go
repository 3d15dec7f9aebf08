package room

import (
	"testing"
	"time"
)

// anaVia is ana, arriving by a command.
func (w world) anaVia(command string) Visitor {
	ana := w.visitor("ana")
	ana.Via = command
	return ana
}

func TestADroppedSeatIsHeldWhileTheClockRuns(t *testing.T) {
	const absence = seatHold - time.Second

	inWorld(t, func(t *testing.T, w world) {
		w.seated(w.lobby.Solo(w.anaVia("maze"), smallMaze, "")).Drop()
		pass(absence)

		held, found := w.lobby.Held(w.visitor("ana"))
		if !found {
			t.Fatal("the seat is not held")
		}
		wantEqual(t, "the seat is marked away", held.Away, true)

		w.solve(w.seated(w.lobby.Resume(w.anaVia("maze"), held)))
		wantEqual(t, "the time", w.ledger.recordedRuns()[0].Time, absence+smallMazeTime)
	})
}

func TestAnotherCommandDoesNotResumeASeat(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.seated(w.lobby.Solo(w.anaVia("maze"), smallMaze, "")).Drop()

		_, found := w.lobby.Held(w.anaVia("mines"))
		wantEqual(t, "a seat is offered", found, false)
	})
}

func TestADroppedSeatIsFreedAfterAMinute(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.solo("ana", smallMaze).Drop()
		pass(seatHold)

		rooms, _ := w.lobby.Size()
		wantEqual(t, "rooms", rooms, 0)
	})
}
