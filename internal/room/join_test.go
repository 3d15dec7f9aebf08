package room

import (
	"errors"
	"fmt"
	"testing"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/room/roster"
)

func TestAPrivateRoomIsNotListed(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.gather(smallMaze, "ana")
		wantEqual(t, "public rooms", len(w.lobby.Public.List()), 0)
	})
}

func TestARoomTakesOnlySoManyWatchers(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.gather(smallMaze, "ana")
		for i := range roster.MaxWatchers {
			w.seated(w.lobby.Watch(w.visitor(fmt.Sprint("~", i)), "den"))
		}

		_, err := w.lobby.Watch(w.visitor("ben"), "den")
		wantErrorSaying(t, err, "250 watchers")
	})
}

func TestAKeyIsInAtMostEightRoomsUnderAnyLogin(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.gather(smallMaze, "ana", "ana") // Many seats in one room count as one room.
		for range limits.RoomsPerPlayer - 1 {
			w.solo("ana", smallMaze)
		}

		_, err := w.lobby.Solo(w.visitor("ana/other"), smallMaze, "")
		wantErrorSaying(t, err, "8 rooms")
	})
}

func TestTooManyWrongCodesCloseEveryWayIn(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.gather(smallMaze, "ana") // Naming a new room is the address's first guess.
		eve := w.visitor("eve")
		for i := range limits.Guesses.Burst - 1 {
			_, err := w.lobby.Join(eve, Code(fmt.Sprint(i)))
			wantErrorSaying(t, err, "no room")
		}

		_, err := w.lobby.Join(eve, "den")
		wantErrorSaying(t, err, "too many tries")
		_, err = w.lobby.Watch(eve, "den")
		wantErrorSaying(t, err, "too many tries")
		_, err = w.lobby.Open(eve, Setup{Rules: smallMaze}, "den")
		wantErrorSaying(t, err, "too many tries")
	})
}

func TestTheSameWrongCodeIsOneGuess(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		for try := range 2 * limits.Guesses.Burst {
			if _, err := w.lobby.Join(w.visitor("ana"), "friday"); errors.Is(err, ErrGuessing) {
				t.Fatalf("try %d: %v", try, err)
			}
		}
	})
}

func TestAClassGetsInAfterWrongCodes(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		for i := range classSize {
			pupil := w.visitor(fmt.Sprint("~", i))
			for _, wrong := range []Code{"friday", "FRIDAY", "friday", Code(fmt.Sprint("typo", i))} {
				_, err := w.lobby.Watch(pupil, wrong)
				wantErrorSaying(t, err, "no room")
			}
			w.seated(w.lobby.Open(pupil, Setup{Rules: smallMaze}, Code(fmt.Sprint("desk", i))))
		}

		w.seated(w.lobby.Open(w.visitor("teacher"), Setup{Rules: smallMaze}, "friday"))
		for i := range classSize {
			seat := w.seated(w.lobby.Watch(w.visitor(fmt.Sprint("~", i)), "friday"))
			seat.Leave()
		}
	})
}
