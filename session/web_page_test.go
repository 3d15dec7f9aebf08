package session

import (
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/room"
	"play.example/warren/internal/term"
)

func (p *player) goBack() { p.update(term.BackMsg{}) }

func (p *player) isAt(t *testing.T, path string) {
	t.Helper()
	if got := p.notes().Path; got != path {
		t.Errorf("the path is %q; want %q for:\n%s", got, path, p.screen())
	}
}

func TestBackGoesOneScreenBackAndNeverEndsTheVisit(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectBrowser("ana", "settings")
		ana.press("?")

		ana.goBack()
		ana.isAt(t, "/settings")
		ana.goBack()
		ana.isAt(t, "/")
		ana.goBack()

		if ana.quit || ana.notes().Inside {
			t.Errorf("the visit is not at its menu:\n%s", ana.screen())
		}
	})
}

func TestBackAsksBeforeAGameIsLostAndThenWithdrawsTheQuestion(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectBrowser("ana", "maze --size small --seed lunch")
		ana.press(route("small", "lunch")[:2])

		ana.goBack()
		ana.sees(t, "Leave this game?")
		ana.goBack()
		ana.lacks(t, "Leave this game?")
		ana.sees(t, "@")
	})
}

func TestATabsTitleSaysWhereThePlayerIsAndWhenARoundStarts(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --room den")
		ben := w.connectBrowser("ben", "join den")
		wantTitle := func(p *player, want string) {
			t.Helper()
			if got := p.notes().Title; got != want {
				t.Errorf("the title is %q; want %q", got, want)
			}
		}

		wantTitle(w.connectBrowser("cy", ""), "Warren")
		wantTitle(w.connectBrowser("di", "leaderboard"), "Leaderboards - Warren")
		wantTitle(ben, "Room den - Warren")
		ana.press("enter")
		wantTitle(ben, "Get ready! Room den - Warren")
		pass(room.Countdown)
		wantTitle(ben, "Round on: room den - Warren")
	})
}

func TestABrowserSpendsItsDailyTryOnlyOnceItIsReady(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectBrowser("ana", "daily maze")
		ana.sees(t, "Ready for your one try?")
		ana.goBack()
		ana.sees(t, "one board, one try")

		ana.choose("Daily")
		ana.press("enter")
		ana.sees(t, "Daily maze, ")
	})
}

func TestABrowserMayWatchARoomThatItCannotJoin(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		host := w.connect("ana", "race maze --room den")
		host.press("m")
		host.clickLowest(t, "Lock")

		ben := w.connectBrowser("ben", "join den")
		ben.sees(t, "The host has locked room den")
		ben.isAt(t, "/join/den")
		ben.press("enter")
		ben.isAt(t, "/watch/den")
	})
}

func TestAReplayOfTodaysDailyOpensAfterTheBrowsersOwnTry(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "daily maze")
		ana.finishMaze()
		id := ana.model.stack.room().View().Own().Verdict.Replay.String()

		// One gives up and then goes back. The other leaves, so that the try is stored only after the screen is back.
		for name, keys := range map[string]string{"ben": "gyq", "cy": "qy"} {
			friend := w.connectBrowser(name, "replay "+id)
			friend.sees(t, "Play today's first")
			friend.isAt(t, "/replay/"+id)
			friend.press("enter")
			friend.sees(t, "Daily maze, ")
			friend.press(keys)
			pass(time.Second)

			friend.sees(t, "Replay of ana")
			friend.goBack()
			friend.isAt(t, "/")
		}
	})
}

func TestATapOnMoreShowsMoreRowsAndChangesNothing(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectBrowser("ana", "race mines")
		ana.press("o")
		ana.update(tea.WindowSizeMsg{Width: 45, Height: 14})
		setup := ana.model.stack.room().View().Setup
		before := ana.screen()

		ana.clickLowest(t, "+more")

		if now := ana.model.stack.room().View().Setup; now != setup || ana.screen() == before {
			t.Errorf("the setup went from %+v to %+v, on:\n%s", setup, now, ana.screen())
		}
	})
}

var wordsForTerminals = regexp.MustCompile(
	`(?i)\bssh\b|terminal|ctrl|\bpress|\bkeys?\b|\besc\b|(on|with|presses) enter`)

func TestAPhoneIsToldOfNoKeyAndNoCommand(t *testing.T) {
	for _, c := range []struct{ line, keys string }{
		{}, {keys: "o"}, {line: "maze"}, {line: "maze", keys: "gy"}, {line: "mines"}, {line: "mines", keys: "gy"},
		{line: "race maze"}, {line: "race maze", keys: "m"}, {line: "race mines --rounds 3"}, {line: "coop mines"},
		{line: "quick maze"}, {line: "daily maze"}, {line: "daily maze", keys: "enter gy"},
		{line: "leaderboard"}, {line: "leaderboard maze"}, {line: "profile"}, {line: "settings"},
		{line: "settings", keys: "up up enter"}, {line: "settings", keys: "up up enter enter"},
	} {
		inWorldWithPage(t, func(t *testing.T, w *world) {
			ana := w.connectBrowser("ana", c.line)
			ana.update(term.Abilities{Unicode: true, Touch: true})
			ana.update(tea.WindowSizeMsg{Width: 80, Height: 40})
			ana.press(strings.Fields(c.keys)...)
			shown := ana.screen()
			ana.press("?")
			shown += ana.screen() + ana.model.CloseForShutdown()

			if found := wordsForTerminals.FindString(shown); found != "" {
				t.Errorf("%+v says %q:\n%s", c, found, strings.Join(strings.Fields(shown), " "))
			}
		})
	}
}
