package session

import (
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/players"
	"play.example/warren/internal/sshtest"
	"play.example/warren/keys"
)

func (w *world) openDevices(name string) *player {
	p := w.connect(name, "")
	p.choose("You", "Settings")
	p.press("up", "up", "enter")
	return p
}

func (p *player) getLinkCode() string {
	p.press("enter")
	return regexp.MustCompile(`link (\w{4}-\w{4})`).FindStringSubmatch(p.screen())[1]
}

func TestEnteringACodeAsksAndThenLinksBothScreens(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.openDevices("ana")
		ana.golden(t, "devices")
		code := ana.getLinkCode()

		laptop := w.openDevices("laptop")
		laptop.press("down", "enter", strings.ToLower(code), "enter")
		laptop.golden(t, "link-question")
		laptop.press("y")

		pass(time.Second) // Other screens hear of a change a moment later.
		laptop.sees(t, "was laptop, and is now ana")
		ana.sees(t, "The other device is now ana too")
		ana.press("enter")
		ana.sees(t, "Other key")
	})
}

func TestUnlinkingTheKeyInUseAsksAndThenTakesItFromThePlayer(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		code := w.openDevices("ana").getLinkCode()
		laptop := w.openDevices("laptop")
		laptop.press("down", "enter", code, "enter", "y", "q", "up", "up", "enter")
		laptop.golden(t, "unlink-question")
		laptop.press("y")

		if name := w.meet("laptop").Name().String(); name != "laptop" {
			t.Errorf("the key comes back as %s", name)
		}
	})
}

func TestTheCodeScreenSaysWhenTheCodeHasEnded(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.openDevices("ana")
		ana.getLinkCode()
		pass(players.CodeLife)
		ana.sees(t, "has expired")
	})
}

func TestAGuestIsToldThatDevicesNeedAKey(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) { w.openDevices("~ben").golden(t, "devices-guest") })
}

func TestAPlayerIsDeletedOnlyByTypingTheirName(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.recordTimes("ana", 10)
		ana := w.connect("ana", "")
		ana.choose("You", "Settings")
		ana.press("up", "enter", "enter", "an", "enter")
		ana.golden(t, "delete")
		ana.press("A", "enter")

		if _, runs := w.scores.Size(); runs != 0 || !ana.quit {
			t.Errorf("%d runs are left, and quit is %v", runs, ana.quit)
		}
	})
}

func TestADeletedPlayerLeavesWithALineThatHasTheirChosenName(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "")
		ana.choose("You", "Settings")
		ana.press("e", "Anita", "enter", "up", "enter", "enter", "anita", "enter")

		if said := strings.Join(ana.model.farewell.keepsakes(), ""); !strings.Contains(said, "Deleted Anita") {
			t.Errorf("the last line is %q", said)
		}
	})
}

func TestADeletionThatCannotBeSavedEndsTheVisitAndSaysSo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, t.TempDir())
		defer w.close()
		w.recordTimes("ana", 10)
		ana := w.connect("ana", "")
		w.diskFull.Store(true)

		ana.choose("You", "Settings")
		ana.press("up", "enter", "enter", "ana", "enter")
		said := strings.Join(ana.model.farewell.keepsakes(), "")
		if !ana.quit || !strings.Contains(said, "a restart may bring them back") {
			t.Errorf("quit is %v, and the last lines are %q", ana.quit, said)
		}
	})
}

func TestANumberedPlayerWhoNeverSawTheMenuIsToldOnLeaving(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.recordTimes("ana", 10)
		second := w.run(w.modelWith(keys.Identify(sshtest.Key("laptop").PublicKey(), "ana"), "ana", "profile"))
		second.update(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl})
		if said := w.endVisit(second); !strings.Contains(said, "another player has the name ana") {
			t.Errorf("the last lines are %q", said)
		}
	})
}

func TestALeaderboardRowLeadsToItsPlayersProfile(t *testing.T) {
	inRankedWorld(t, "leaderboard maze/medium", func(t *testing.T, ana *player) {
		ana.press("down", "p")
		ana.sees(t, "Profile of cy")
		ana.golden(t, "profile-other")
	})
}

func TestAProfileOpensByNameInAnyCase(t *testing.T) {
	inRankedWorld(t, "profile BEN", func(t *testing.T, ana *player) { ana.sees(t, "Profile of ben") })
}

func TestATicketMakesAGuestsRunThePlayers(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		guest := w.connect("~ben", "maze --seed lunch")
		guest.press(route("medium", "lunch"))
		ticket, _ := w.config.Archive.Ticket(guest.identity())

		ana := w.openDevices("ana")
		ana.press("down", "down", "enter", ticket.String(), "enter")
		ana.sees(t, "1 run now belongs to ana")
	})
}

func TestANumberedPlayerIsToldOnTheMenuAndNotAgain(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.recordTimes("ana", 10)
		second := w.run(w.modelWith(keys.Identify(sshtest.Key("laptop").PublicKey(), "ana"), "ana", ""))
		second.golden(t, "menu-numbered")
		second.press("q")
		if said := w.endVisit(second); said != "" {
			t.Errorf("the last lines are %q", said)
		}
	})
}

func TestAClickOnTheChosenRowsButtonOpensTheProfile(t *testing.T) {
	inRankedWorld(t, "leaderboard maze/medium", func(t *testing.T, ana *player) {
		ana.tapOn(t, "[p profile]")
		ana.sees(t, "Profile of ben")
	})
}

func TestTheWholeOfALongQuestionCanBeReadInTheLeastWindow(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		code := w.openDevices("ana").getLinkCode()
		laptop := w.openDevices("laptop")
		laptop.update(tea.WindowSizeMsg{Width: 40, Height: 12})
		laptop.press("down", "enter", code, "enter", "pgdown")
		laptop.sees(t, "code of your own.")
	})
}
