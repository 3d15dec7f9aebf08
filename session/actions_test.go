package session

import (
	"testing"
	"time"

	"play.example/warren/internal/room"
)

// openDen seats ana, who hosts, and ben.
func (w *world) openDen() (ana, ben *player) {
	ana = w.connect("ana", "race maze --size small --room den")
	ben = w.connect("ben", "join den")
	pass(time.Second)
	return ana, ben
}

// pick opens the room's menu and clicks a row.
func (p *player) pick(t *testing.T, label string) {
	t.Helper()
	p.press("m")
	p.tapOn(t, label)
	pass(time.Second)
}

func TestGoldenRoomMenu(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		ana, _ := w.openDen()
		ana.press("m")
		ana.golden(t, "room-menu")
		w.fillDen(40)
		ana.tapOn(t, "People")
		ana.press("right")
		ana.golden(t, "room-menu-remove")
	})
}

func TestOnlyTheHostsMenuRunsTheRoom(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		_, ben := w.openDen()
		ben.press("m")
		ben.sees(t, "1 Change your name")
		ben.lacks(t, "Lock")
	})
}

func TestEveryoneSeesThatTheHostSitsOut(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, ben := w.openDen()
		ana.pick(t, "Sit out")
		ben.sees(t, "ana host, sits out")
		ana.pick(t, "Stop sitting out")
		ben.lacks(t, "sits out")
	})
}

func TestAHostWhoSitsOutCanEndTheRound(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, _ := w.openDen()
		ana.pick(t, "Sit out")
		ana.press("enter")
		pass(room.Countdown)
		ana.pick(t, "End the round now")
		ana.press("y")
		if view, _ := ana.model.stack.room().Seat().View(); view.Phase != room.Results {
			t.Errorf("the round goes on:\n%s", ana.screen())
		}
	})
}

func TestARacerWhoDoesNotHostHasNoMenu(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, ben := w.openDen()
		ana.press("enter")
		pass(room.Countdown)
		ben.press("m")
		ben.lacks(t, "menu")
	})
}

func TestTheMenuClosesWhenARaceBegins(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, _ := w.openDen()
		ana.press("enter", "m")
		ana.sees(t, "Lock the room")
		pass(room.Countdown)
		ana.lacks(t, "Lock the room")
	})
}

func TestClosingTheMenuDoesNotLeaveTheRoom(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		_, ben := w.openDen()
		ben.press("m", "q")
		ben.sees(t, "Waiting for ana")
	})
}

func TestEveryoneSeesThatARoomIsLocked(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, ben := w.openDen()
		ana.pick(t, "Lock the room")
		ben.sees(t, "Room den (locked)")
		ana.pick(t, "Unlock the room")
		ben.lacks(t, "locked")
	})
}

func TestTheHostHandsOverFromAList(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, _ := w.openDen()
		ana.pick(t, "Hand over")
		ana.press("enter")
		ana.sees(t, "Waiting for ben to start.")
	})
}

func TestTheListToRemoveFromStaysOnItsPersonAsOthersArrive(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, ben := w.openDen()
		ana.pick(t, "People")
		w.connect("abe", "join den")
		pass(time.Second)
		ana.press("enter", "down", "enter", "y")
		ben.sees(t, "The host removed you")
	})
}

func TestALetterThatSeveralShareRemovesNobody(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --room den")
		w.fillDen(199)
		view, _ := ana.model.stack.room().Seat().View()
		ana.press("x", string(view.Members[199].Letter), "enter")
		ana.sees(t, "type a whole name")
		ana.sees(t, "200 racers")
	})
}

func TestANameChangedInARoomIsThePlayersName(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, ben := w.openDen()
		ben.press("m", "1", "Benedict", "enter")
		pass(time.Second)
		ana.sees(t, "B Benedict")
		ben.press("q")
		ben.choose("You", "Settings")
		ben.sees(t, "Benedict")
	})
}

func TestANameIsCheckedInARoomAsInSettings(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		_, ben := w.openDen()
		ben.press("m", "1", "Wolfeschlegelsteinhausen", "enter")
		ben.sees(t, "That takes 24 columns")
	})
}

func TestAWatcherTakesASeatWithEnter(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.openDen()
		cy := w.connect("cy", "watch den")
		cy.sees(t, "enter take a seat")
		cy.press("enter")
		cy.sees(t, "@ cy")
	})
}

func TestAWatcherOfALockedRoomIsToldWhyThereIsNoSeat(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, _ := w.openDen()
		ana.pick(t, "Lock the room")
		cy := w.connect("cy", "watch den")
		cy.pick(t, "Take a seat")
		cy.sees(t, "The host has locked room den.")
	})
}

func TestAHostWhoIsRacingCanEndTheRoundAndIsToldWhoIsLeft(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		field := w.gatherField(3, "")
		field[0].press("enter")
		pass(room.Countdown)
		field[1].press(route("small", "lunch"))
		pass(time.Second)

		field[0].pick(t, "End the round now")
		field[0].sees(t, "Still racing: ana, cy")
		field[0].press("y")
		pass(time.Second)
		field[2].sees(t, "ben wins")
	})
}

func TestAHostRemovesATeammateWithoutLeavingTheField(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		c := w.startCrew("beginner", 2)
		c.ana.pick(t, "People")
		c.ana.press("enter", "down", "enter", "y")
		pass(time.Second)
		c.players[1].sees(t, "The host removed you")
		c.ana.sees(t, "x point")
	})
}

func TestAHostRestartsACupAfterAPracticeRound(t *testing.T) {
	afterFirstRound(t, "--rounds 3", func(t *testing.T, _ *world, field cupField) {
		field[0].pick(t, "Restart the cup")
		field[0].sees(t, "Its points so far will not count.")
		field[0].press("y")
		pass(time.Second)
		field[1].sees(t, "Round 1 of 3 is next.")
	})
}
