package session

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/room"
	"play.example/warren/keys"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

const takeoverQuestion = "Take that seat over?"

// secondWindows has the ways in which a player who has a seat can ask for another in the same room.
var secondWindows = map[string]struct {
	first string
	open  func(*world) *player
}{
	"by a command": {
		first: "race maze --room friday",
		open:  func(w *world) *player { return w.connect("ana", "join friday") },
	},
	"from the menu": {
		first: "race maze --room friday",
		open: func(w *world) *player {
			p := w.connect("ana", "profile")
			p.press("q")
			p.choose("Friends", "Join a room")
			p.press("friday", "enter")
			return p
		},
	},
	"in a quick match": {
		first: "quick maze",
		open:  func(w *world) *player { return w.connect("ana", "quick maze") },
	},
	"in a quick match from the menu": {
		first: "quick maze",
		open: func(w *world) *player {
			p := w.connect("ana", "profile")
			p.press("q")
			p.choose("Quick match")
			return p
		},
	},
}

// withTwoWindows runs f on each of secondWindows, once it has asked its question.
func withTwoWindows(t *testing.T, f func(t *testing.T, w *world, first, second *player)) {
	t.Helper()
	for name, windows := range secondWindows {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w *world) {
				first := w.connect("ana", windows.first)
				second := windows.open(w)
				second.sees(t, takeoverQuestion)
				w.hasSeats(t, 1)
				f(t, w, first, second)
			})
		})
	}
}

func (w *world) hasSeats(t *testing.T, want int) {
	t.Helper()
	seats := 0
	for _, r := range w.config.Lobby.Control.Rooms() {
		seats += r.Racers + r.Watchers
	}
	if seats != want {
		t.Errorf("%d seats are taken, want %d", seats, want)
	}
}

// isSeated checks for the player's own marker, in a waiting room or in a quick match's countdown.
func (p *player) isSeated(t *testing.T) {
	t.Helper()
	if p.model.stack.room() != nil && p.model.stack.room().View().Kind.Rolls {
		p.sees(t, "@ you")
	} else {
		p.sees(t, "@ ana")
	}
}

func TestASecondWindowTakesTheSeatOverIfItIsToldTo(t *testing.T) {
	withTwoWindows(t, func(t *testing.T, w *world, first, second *player) {
		second.press("enter")
		w.hasSeats(t, 1)
		second.isSeated(t)
		first.sees(t, "Quick match")
	})
}

func TestASecondSeatNeedsAYesToThat(t *testing.T) {
	withTwoWindows(t, func(t *testing.T, w *world, first, second *player) {
		second.sees(t, "n take a second seat")
		second.press("n")
		pass(time.Second)
		w.hasSeats(t, 2)
		first.sees(t, "ana2")
	})
}

func TestGoingBackFromTheQuestionTakesNoSeat(t *testing.T) {
	withTwoWindows(t, func(t *testing.T, w *world, first, second *player) {
		second.press("q")
		w.hasSeats(t, 1)
		first.isSeated(t)
	})
}

// screensWithCleo has Cleo chat and win a race. It returns every kind of screen that then shows her to others.
func (w *world) screensWithCleo(t *testing.T) map[string]*player {
	t.Helper()
	cleo := w.connect("Cleo", "race maze --size small --seed lunch --room friday")
	screens := map[string]*player{
		"results":     w.connect("ana", "join friday"),
		"race replay": w.connect("ben", "join friday"),
		"watcher":     w.connect("fan", "watch friday"),
		"stage":       w.connect("wall", "stage friday"),
	}
	cleo.press("c", "my secret", "enter", "enter")
	pass(room.Countdown)
	for _, p := range []*player{cleo, screens["results"], screens["race replay"]} {
		p.press(route("small", "lunch"))
	}
	pass(10 * time.Second)
	screens["race replay"].press("p", "space")

	w.recordTimes("Cleo", 10)
	screens["leaderboard"] = w.connect("dee", "leaderboard")
	screens["leaderboard"].press("enter")
	screens["profile"] = w.connect("eve", "profile Cleo")
	screens["replay"] = w.connect("fay", fmt.Sprint("replay ", w.scores.Recent(cleo.identity())[1].ID))
	screens["replay"].press("space")

	w.connect("Cleo", "race maze --room other").press("c", "my secret", "enter")
	screens["waiting room"] = w.connect("gus", "join other")
	screens["waiting stage"] = w.connect("hal", "stage other")
	screens["closed stage"], screens["replay of a closed room"] = w.screensThatOutliveARoom(t)
	pass(time.Second)
	for _, p := range screens {
		p.sees(t, "Cleo")
	}
	return screens
}

// screensThatOutliveARoom has Cleo win a race, and then leaves a stage and a replay without their seats.
func (w *world) screensThatOutliveARoom(t *testing.T) (stage, replay *player) {
	t.Helper()
	cleo := w.connect("Cleo", "race maze --size small --seed x --room gone")
	stage = w.connect("ivy", "stage gone")
	replay = w.connect("jo", "watch gone")
	cleo.press("+", "enter")
	pass(room.Countdown)
	cleo.press(route("small", "x"))
	pass(10 * time.Second)

	replay.press("p", "space")
	cleo.press("q", "y")
	pass(time.Hour)
	stage.sees(t, "closed")
	replay.sees(t, "Replay")
	return stage, replay
}

// openMenu connects a player who may have a seat elsewhere.
func (w *world) openMenu(name string) *player {
	p := w.connect(name, "profile")
	p.press("q")
	return p
}

func TestARenameShowsAtOnceOnEveryScreen(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		screens := w.screensWithCleo(t)
		screens["other window"] = w.openMenu("Cleo")

		cleo := w.openMenu("Cleo")
		cleo.choose("You", "Settings")
		cleo.press("e", "Mira", "enter")
		pass(time.Second)
		for name, p := range screens {
			if drawn := p.screen(); !strings.Contains(drawn, "Mira") || strings.Contains(drawn, "Cleo") {
				t.Errorf("the %s has:\n%s", name, drawn)
			}
		}
	})
}

func TestADeletionLeavesNoTraceOnAnyScreen(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		screens := w.screensWithCleo(t)

		cleo := w.openMenu("Cleo")
		cleo.choose("You", "Settings")
		cleo.press("up", "enter", "enter", "cleo", "enter")
		pass(time.Second)
		for name, p := range screens {
			shown := p.screen() + w.endVisit(p)
			if strings.Contains(shown, "Cleo") || strings.Contains(shown, "my secret") {
				t.Errorf("the %s has:\n%s", name, shown)
			}
		}
	})
}

func TestSettingsChangedOnTwoDevicesBothHold(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		desktop := w.openDevices("ana")
		laptop := w.openDevices("laptop")
		laptop.press("down", "enter", desktop.getLinkCode(), "enter", "y", "q", "q")
		desktop.press("q", "q")

		desktop.tapOn(t, "WASD")
		laptop.tapOn(t, "default")

		later := w.connect("ana", "")
		later.choose("You", "Settings")
		later.sees(t, visit.ZQSD.On)
		later.sees(t, ui.RedGreenSafe)
	})
}

func TestDevicesTellsBrowsersApartByKindAndDates(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		openDevices := func(device string) *player {
			credential := keys.IdentifyBrowser("token of " + device)
			credential.Device = device
			p := w.run(w.modelWith(credential, "Cleo", ""))
			p.choose("You", "Settings")
			p.press("up", "up", "enter")
			return p
		}
		for _, device := range []string{"Safari on iPhone", "Firefox on Android", "Chrome on Windows"} {
			openDevices(device).press("down", "enter", w.openDevices("ana").getLinkCode(), "enter", "y")
			pass(24 * time.Hour)
		}
		openDevices("Firefox on Android")

		ana := w.openDevices("ana")
		ana.press("up")
		ana.sees(t, "inked 2000-01-03, last used 2000-01-03")
		ana.press("up")
		ana.golden(t, "devices-browsers")
		ana.sees(t, "inked 2000-01-02, last used 2000-01-04")
		ana.press("enter")
		ana.sees(t, "Firefox on Android, linked 2000-01-02")
	})
}

func TestACodeOnAServerForFriendsSaysWhereItWillNotWork(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		const caveat = "for friends only"
		open := w.openDevices("ana")
		open.getLinkCode()
		open.lacks(t, caveat)

		w.config.FriendsOnly = true
		private := w.openDevices("ben")
		private.getLinkCode()
		private.sees(t, caveat)
		private.sees(t, "host's list")
		private.update(tea.WindowSizeMsg{Width: ui.LeastWidth, Height: ui.LeastHeight})
		private.sees(t, "list.")
	})
}
