package session

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
)

const idleTimeout = 10 * time.Minute

func TestWatchingARoomInUseIsNotIdling(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.config.IdleTimeout = idleTimeout
		ana := w.wire(t, "ana", "race maze --room den")
		projector := w.wire(t, "~projector", "watch den")
		for range 6 {
			pass(idleTimeout / 2)
			ana.send("down")
		}
		projector.doesNotSee("disconnected")
		projector.WaitFor("Room den")

		pass(3 * idleTimeout)
		projector.WaitFor("disconnected after")
	})
}

func TestAWatcherHasTheWholeTimeoutOnceTheRacersHaveGone(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.config.IdleTimeout = idleTimeout
		ana := w.connect("ana", "race maze --room den")
		watcher := w.connect("ben", "watch den")
		pass(idleTimeout * 8 / 10)
		ana.press("c", "bye", "enter")
		pass(time.Second)
		ana.update(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl})

		pass(idleTimeout * 9 / 10)
		if watcher.quit {
			t.Error("the time for which the room was in use counted as idle")
		}
	})
}

func TestAnAdminsScreenIsNotIdle(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.config.IdleTimeout = idleTimeout
		w.config.Admin = func() bool { return true }
		projector := w.wire(t, "root", "leaderboard maze/medium")
		pass(10 * idleTimeout)
		projector.doesNotSee("disconnected")
		projector.WaitFor("No times yet")
	})
}

func TestTheWayBackFromIdlingNamesTheRoom(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.config.IdleTimeout = idleTimeout
		ana := w.connect("ana", "race maze --room den")
		pass(idleTimeout)
		want := "You were disconnected after 10m0s without a key. Your place is held for 30 minutes.\n" +
			"Come back with: ssh -t play.example -p 2222 join den"
		if !ana.quit || strings.Join(ana.model.farewell.afterIdling(w.config.IdleTimeout), "\n") != want {
			t.Errorf("quit is %t, and the goodbye %q", ana.quit, ana.model.farewell.afterIdling(w.config.IdleTimeout))
		}
	})
}

func TestTheIdleWarningCountsDown(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.config.IdleTimeout = idleTimeout
		ana := w.connect("ana", "")
		pass(idleTimeout - 38*time.Second)
		ana.sees(t, "within 38 s")
		pass(time.Second)
		ana.sees(t, "within 37 s")
	})
}

func TestTheShutdownCountsDown(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "")
		ana.model.AnnounceShutdown(time.Now().Add(10 * time.Second))
		pass(time.Millisecond)
		ana.sees(t, "rounds have 10 s")
		pass(3 * time.Second)
		ana.sees(t, "rounds have 7 s")
	})
}
