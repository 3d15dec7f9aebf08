package session

import (
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/internal/room"
)

// standInDen seats ben and cy in a room whose owner has not come.
func (w *world) standInDen(flags string) (ben, cy *player) {
	w.connect("ana", "race maze --size small --room den --keep "+flags).press("q")
	ben = w.connect("ben", "join den")
	cy = w.connect("cy", "join den")
	pass(time.Second)
	return ben, cy
}

func TestAStandInIsOfferedNothingButToStartAndEndRounds(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ben, _ := w.standInDen("")
		for _, offer := range []string{"Bots", "+ bot", "x remove"} {
			ben.lacks(t, offer)
		}
		before := ben.screen()
		for _, key := range []string{"right", "down", "e", "+", "-", "x"} {
			if ben.press(key); ben.screen() != before {
				t.Errorf("%s did something:\n%s", key, ben.screen())
			}
		}
		if ben.tapOn(t, "small"); ben.screen() != before {
			t.Errorf("a click on an option did something:\n%s", ben.screen())
		}
		ben.press("?")
		ben.reads(t, "you can start and end rounds, and nothing else")
		ben.lacks(t, "bot")
		ben.press("q", "m")
		ben.sees(t, "1 Change your name")

		ben.press("q", "enter")
		pass(room.Countdown)
		ben.press("m")
		ben.lacks(t, "Lock")
		ben.press("1", "y")
		pass(5 * time.Second)
		ben.sees(t, "You stand in.")
		ben.sees(t, "enter rematch")
		ben.lacks(t, "o options")
		ben.press("o")
		ben.sees(t, "You stand in.")
	})
}

func TestAStandInIsAskedBeforeEachRoundOfACup(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ben, cy := w.standInDen("--rounds 3")
		ben.press("enter")
		ben.sees(t, "Start round 1 without ana?")
		ben.press("y")
		pass(room.Countdown)
		ben.press(ben.hiddenRoute())
		cy.press(cy.hiddenRoute())
		pass(5 * time.Second)
		ben.press("enter")
		ben.sees(t, "Start round 2 without ana?")
	})
}

func TestTheFirstBackAfterARestartSeesTheCupAndCannotStartItByAStrayEnter(t *testing.T) {
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		before := newWorld(t, dir)
		before.gatherField(4, "--rounds 3").race("lunch-1")
		before.config.Lobby.Control.Close()
		before.close()

		w := newWorld(t, dir)
		defer w.close()
		w.config.Lobby.Reopen()
		cy := w.connect("cy", "")
		cy.golden(t, "waiting-restarted")
		cy.sees(t, "Round 2 of 3 is next. You have 2 points.")
		cy.reads(t, "ana away 4")
		cy.press("enter")
		cy.sees(t, "Start round 2 without the 3 who are away?")
		cy.press("enter")
		cy.isIn(t, room.Waiting)
	})
}
