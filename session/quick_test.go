package session

import (
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/hosting"
	"play.example/warren/internal/room/round"
)

// raceQuickly has a player in the first round of a quick match.
func (w *world) raceQuickly(name, game string) *player {
	p := w.connect(name, "quick "+game)
	pass(room.Countdown + time.Second)
	return p
}

func TestANewcomerWatchesAQuickMatchAndRacesInItsNextRound(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.raceQuickly("ana", "maze")
		ana.sees(t, "[bot]")
		ben := w.connectBrowser("ben", "quick maze")
		pass(time.Second)
		ben.sees(t, "You race next round.")
		ana.sees(t, "ben races you next.")
		ana.sees(t, "ends in")

		ana.press(ana.hiddenRoute())
		pass(4 * time.Second)
		ana.sees(t, "s, with ben.")
		ana.lacks(t, "race now")
		ana.lacks(t, "options")

		pass(hosting.Interval)
		ben.isIn(t, room.Racing)
		ben.sees(t, "ana")
		ben.lacks(t, "[bot]")
	})
}

func TestEnterStartsTheNextRoundOfSomeoneAloneInAQuickMatch(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.raceQuickly("ana", "maze")
		ana.press(ana.hiddenRoute())
		pass(4 * time.Second)
		ana.sees(t, "enter race now")
		ana.press("enter")
		pass(time.Second)
		ana.isIn(t, room.Counting)
	})
}

func TestSomeoneIdleSitsOutOfAQuickMatchUntilTheyPressAKey(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.raceQuickly("ana", "mines")
		pass(2 * round.LeastRound)
		ana.sees(t, "You made no move. Press any key to race.")
		ana.press("x")
		pass(time.Second)
		ana.isIn(t, room.Counting)
	})
}

func TestResultsOfferAQuickMatchAndAGameNeverDoes(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ben := w.connect("ben", "maze --size small --seed lunch")
		w.raceQuickly("ana", "maze")
		ben.lacks(t, "ana")

		ben.press(route("small", "lunch"))
		pass(4 * time.Second)
		ben.sees(t, "ana is racing mazes.")
		w.connect("cy", "quick maze")
		pass(time.Second)
		ben.sees(t, "ana and 1 other are racing mazes.")

		ben.press("i")
		pass(time.Second)
		ben.sees(t, "You race next round.")
	})
}

func TestAMutedNameIsNotOfferedAsCompany(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ben := w.connect("ben", "maze --size small --seed lunch")
		ben.press(route("small", "lunch"))
		w.config.Muted = players.Forever.AsMute
		w.raceQuickly("rude", "mines")
		ben.sees(t, "someone is racing minefields.")
	})
}

func TestAPhoneHasRoomToSayThatItRacesNext(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.raceQuickly("ben", "maze")
		phone := w.connectPhone("quick maze")
		phone.update(tea.WindowSizeMsg{Width: 48, Height: 40})
		phone.sees(t, "You race next round.")
	})
}
