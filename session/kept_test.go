package session

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/lease"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
)

// reads is sees for words that may be wrapped.
func (p *player) reads(t *testing.T, want string) {
	t.Helper()
	if !soon(func() bool { return strings.Contains(strings.Join(strings.Fields(p.screen()), " "), want) }) {
		t.Errorf("no %q on:\n%s", want, p.screen())
	}
}

func (p *player) isIn(t *testing.T, phase room.Phase) {
	t.Helper()
	if view, _ := p.model.stack.roomView(); view.Phase != phase {
		t.Errorf("the phase is %d, not %d:\n%s", view.Phase, phase, p.screen())
	}
}

// keptCup plays a cup of one round in a room that ana keeps, and leaves its podium up.
func (w *world) keptCup(racers int) cupField {
	field := w.gatherField(racers, "--rounds 1 --keep")
	for _, p := range field {
		p.press("backspace") // Only ana could keep it, and the others were told so.
	}
	field.race("lunch-1")
	return field
}

// keptDen is openDen for a room that ana keeps.
func (w *world) keptDen() (ana, ben *player) {
	ana = w.connect("ana", "race maze --size small --room den --keep")
	ben = w.connect("ben", "join den")
	pass(10 * time.Second)
	return ana, ben
}

func TestAHostKeepsARoomFromItsMenu(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, ben := w.openDen()
		ana.pick(t, "Keep this room")
		ana.reads(t, "You can keep 3 rooms, and each lapses after 180 days unused.")
		ben.lacks(t, "kept by")
		ana.press("y")
		ana.sees(t, "You keep this room.")
		ben.sees(t, "Room den, kept by ana")
		ben.lacks(t, "season")
		ben.press("m")
		ben.lacks(t, "eep this room")
	})
}

func TestKeepingByCommandSaysSo(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.connect("ana", "race maze --room den --keep").sees(t, "You keep this room. Find it under Friends")
	})
}

func TestAGuestIsToldInFullWhyTheyCannotKeepARoom(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		byMenu := w.connect("~ana", "race maze --room den")
		byMenu.pick(t, "Keep this room")
		byCommand := w.connect("~ben", "race maze --room sett --keep")
		for _, guest := range []*player{byMenu, byCommand} {
			for _, size := range []tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: 40, Height: 12}} {
				guest.update(size)
				guest.reads(t, text.Sentence(lease.ErrGuest.Error()))
			}
		}
	})
}

func TestAnOwnerGivesTheRoomAway(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, ben := w.keptDen()
		ana.pick(t, "Manage your room")
		ana.golden(t, "room-menu-kept")
		ana.press("down", "enter", "enter")
		ana.sees(t, "Give the room to ben?")
		ana.press("y")
		ben.sees(t, "Room den, kept by ben")
		ana.sees(t, "ben host")
	})
}

func TestAnOwnerAmongGuestsIsToldThatNobodyCanBeGivenTheRoom(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --room den --keep")
		w.fillDen(2)
		ana.pick(t, "Manage your room")
		ana.tapOn(t, "Give the room to someone")
		ana.sees(t, "Nobody else here can keep a room.")
	})
}

func TestAnOwnerIsAskedBeforeSheStopsKeepingARoom(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, ben := w.keptDen()
		ana.pick(t, "Manage your room")
		ana.tapOn(t, "Stop keeping the room")
		pass(time.Second)
		ben.sees(t, "kept by ana")
		ana.press("y")
		ben.lacks(t, "kept by")
	})
}

func TestANewSeasonStartsWithNoRows(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		field := w.keptCup(2)
		field[0].press("o")
		field[0].pick(t, "Manage your room")
		field[0].tapOn(t, "Start a new season")
		pass(time.Second)
		field[1].sees(t, "season of 1 event")
		field[0].press("y")
		pass(time.Second)
		field[1].lacks(t, "season of")
	})
}

func TestAnOwnerFindsHerRoomUnderFriends(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.connect("ana", "race maze --room den --keep").press("q")
		w.connect("ben", "friends").lacks(t, "den")

		ana := w.connect("ana", "friends")
		ana.tapOn(t, "a room that you keep")
		ana.sees(t, "kept by")
	})
}

func TestThoseWhoComeBeforeTheOwnerAreToldSo(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.connect("ana", "race maze --room den --keep").press("q")
		w.connect("fan", "watch den").sees(t, "ana is not here.")
		ben := w.connect("ben", "join den")
		cy := w.connect("cy", "join den")
		pass(time.Second)
		ben.sees(t, "ana is not here. You stand in.")
		cy.sees(t, "ana is not here. ben stands in.")
		w.connect("ana", "join den")
		pass(time.Second)
		ben.sees(t, "Waiting for ana to start.")
	})
}

func TestGoldenSeasonOfTwentyFour(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		field := w.keptCup(24)
		field[0].press("o")
		field[0].golden(t, "waiting-season-host")
		field[19].golden(t, "waiting-season")
		field[19].reads(t, "20 @ tam 5 1 0")
		field[19].update(tea.WindowSizeMsg{Width: 45, Height: 20})
		field[19].reads(t, "1 ana 24 1 1 20 @ tam 5 1 0")
	})
}

func TestAGuestWhoComesBackSeesTheirRowInTheSeason(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		for _, p := range w.keptCup(4) {
			p.press("esc", "y")
		}
		w.connect("~dee", "join friday").reads(t, "4 @ ~dee 1 1 0")
	})
}

func TestTheStageShowsTheSeasonInTurnWithThePodiumAndTheArrivals(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		field := w.keptCup(3)
		stage := w.connect("~projector", "stage friday")
		stage.lacks(t, "Season")
		pass(stagePage)
		stage.reads(t, "1 ana 3 1 1")
		stage.golden(t, "stage-season")
		pass(stagePage)
		stage.lacks(t, "Season")

		field[0].press("o")
		pass(time.Second)
		stage.sees(t, "3 racers here")
		pass(stagePage)
		stage.sees(t, "Season of 1 event")
		stage.sees(t, "join friday")
	})
}

func TestResultsNameTheEventFromTheSecondOn(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		field := w.keptCup(2)
		stage := w.connect("~projector", "stage friday")
		field[1].lacks(t, "event 1")
		field[0].press("enter", "y")
		pass(room.Countdown)
		for _, p := range field {
			p.press(p.hiddenRoute())
		}
		pass(5 * time.Second)
		stage.sees(t, "(event 2)")
		field[1].sees(t, "friday, event 2")
		field[1].press("tab")
		field[1].sees(t, "event 2, seed")
	})
}

func TestAKeptRoomDoesNotCloseForItsWatchers(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --room den --keep")
		fan := w.connect("fan", "watch den")
		pass(time.Second)
		ana.press("q")
		ana.lacks(t, "kept by ana")
		fan.sees(t, "kept by ana")
	})
}
