package session

import (
	"strings"
	"testing"
	"time"
)

func TestAPagesPathFollowsThePlayer(t *testing.T) {
	for line, want := range map[string]string{
		"":                       "/",
		"maze":                   "/",
		"daily mines":            "/daily/mines",
		"race maze --room den":   "/join/den",
		"leaderboard maze/small": "/leaderboard/maze/small",
		"profile":                "/profile",
		"friends":                "/friends",
		"you":                    "/you",
		"news":                   "/news",
		"settings":               "/settings",
	} {
		inWorld(t, func(t *testing.T, w *world) {
			f := w.connectBrowser("ana", line).model.painter.frame()
			defer f.Release()
			if f.Notes.Path != want {
				t.Errorf("%q is at %q; want %q", line, f.Notes.Path, want)
			}
		})
	}
}

func TestALeaderboardsPathFollowsItsPeriodAndSeed(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectBrowser("ana", "leaderboard maze/small")
		leadsTo := func(want string, keys ...string) {
			t.Helper()
			ana.press(keys...)
			f := ana.model.painter.frame()
			defer f.Release()
			if f.Notes.Path != want {
				t.Errorf("%q leads to %q; want %q", keys, f.Notes.Path, want)
			}
		}
		leadsTo("/leaderboard/maze/small?period=today", "tab")
		leadsTo("/leaderboard/maze/small", "tab", "tab")
		leadsTo("/leaderboard/maze/small?seed=tea+time", "e", "tea time", "enter")
	})
}

func TestAShutdownSaysWhatIsKeptAndHowToComeBack(t *testing.T) {
	const back = "Come back with: ssh -t play.example -p 2222 "
	const uncounted = "The game that you were playing does not count against you.\n"
	for line, want := range map[string]string{
		"":                        "Come back with: ssh play.example -p 2222",
		"maze":                    uncounted + back + "maze",
		"maze --fog --size small": uncounted + back + "maze --size small --fog",
		"quick mines":             uncounted + back + "quick mines",
		"daily maze":              "Your try at the daily is not spent: you can play it again.\n" + back + "daily maze",
		"join den":                "Room den will go on with its points.\n" + back + "join den",
		"watch den":               "Room den will go on with its points.\n" + back + "watch den",
		"stage den":               back + "stage den",
	} {
		inWorld(t, func(t *testing.T, w *world) {
			w.connect("host", "race maze --room den")
			ana := w.connect("ana", line)
			pass(time.Second)
			if got := strings.TrimSpace(ana.model.CloseForShutdown()); got != want {
				t.Errorf("%q is told %q; want %q", line, got, want)
			}
		})
	}
}
