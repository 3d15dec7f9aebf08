package session

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/term"
	"play.example/warren/internal/testmain"
	"play.example/warren/session/internal/ui"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

var trailingSpace = regexp.MustCompile(`(?m) +$`)

// golden compares a screen with testdata/NAME.txt, in both tiers, at 80x24 and on a phone.
// It also checks the screen's contrast in every palette.
func (p *player) golden(t *testing.T, name string) {
	t.Helper()
	pass(time.Second / 4)
	if testmain.RaceDetectorIsOn() { // Drawing in every palette is slow under it, and starts no goroutine.
		p.update(term.Abilities{})
		p.update(tea.WindowSizeMsg{Width: 80, Height: 24})
		return
	}
	var got string
	for _, tier := range []string{ui.UnicodeGlyphs, ui.ASCIIGlyphs} {
		p.update(term.Abilities{Unicode: tier == ui.UnicodeGlyphs})
		for _, size := range []tea.WindowSizeMsg{{Width: 45, Height: 20}, {Width: 80, Height: 24}} {
			p.update(size)
			screen := trailingSpace.ReplaceAllString(p.fits(t), "")
			p.hasContrast(t, name)
			got = fmt.Sprintf("%dx%d %s\n%s\n\n", size.Width, size.Height, tier, screen) + got
		}
	}
	path := "testdata/" + name + ".txt"
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if want, _ := os.ReadFile(path); got != strings.ReplaceAll(string(want), "\r\n", "\n") {
		t.Errorf("%s is now as follows. If that is right, run: go test ./session -update\n%s", name, got)
	}
}

func TestGoldenSoloScreens(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "")
		ana.golden(t, "menu")
		ana.choose("Leaderboards")
		ana.press("enter")
		ana.golden(t, "leaderboard-empty")
		ana.press("q", "q")
		ana.choose("Friends")
		ana.golden(t, "friends")
		ana.press("q")
		ana.choose("You", "Settings")
		ana.golden(t, "settings")
		ana.press("q", "down", "o", "up", "e", "lunch", "enter")
		ana.golden(t, "options")
		way := route("medium", "lunch")
		ana.press("enter", way[:30])
		ana.golden(t, "maze")
		ana.press("?")
		ana.golden(t, "maze-help")
		ana.press("space", way[30:])
		ana.golden(t, "maze-solved")
		ana.press("p", "space", "right")
		ana.golden(t, "replay")
		ana.press("q", "q", "q")
		ana.choose("You", "Profile")
		ana.golden(t, "profile")

		ben := w.connect("~ben", "maze --fog --seed lunch")
		ben.press(way[:30])
		ben.golden(t, "maze-fog")

		cy := w.connect("cy", "mines --level expert --seed lunch")
		cy.press("space", "i")
		cy.golden(t, "mines-hint")
		cy.press("nf", strings.Repeat("n ", 30))
		cy.golden(t, "mines-lost")
		w.connect("dee", "maze --seed x")
		w.connect("dee", "").golden(t, "takeover")

		eve := w.connect("eve", "daily maze")
		eve.press(route("medium", w.scores.Dailies.Seed("maze", scores.DayOf(time.Now()))))
		pass(3 * time.Second)
		eve.golden(t, "daily")
	})
}

func TestGoldenRaceOfSixteen(t *testing.T) {
	t.Parallel()
	names := strings.Fields("ana 迷路の達人迷路の Wolfeschlegelsteinhausen ~Maximiliana-Josefina 김철수 Ανδρέας ~ben anna " +
		"Anatoly ~山田太郎 Zoë bob 0xC0FFEE ~root Guillaume-Étienne zed")
	inWorld(t, func(t *testing.T, w *world) {
		var racers []*player
		for _, name := range names {
			racers = append(racers, w.connect(name, "race maze --seed lunch --room friday"))
			if len(racers) == 2 {
				racers[1].golden(t, "waiting-two")
			}
		}
		const long = "よろしく! This line is long enough that it has to be wrapped, even on a screen of eighty columns."
		racers[1].press("c", long, "enter")
		racers[0].golden(t, "waiting")
		racers[0].press("enter")
		racers[0].golden(t, "countdown")
		pass(room.Countdown)
		way := route("medium", "lunch")
		for i, p := range racers {
			p.press(way[:3*i])
		}
		racers[5].golden(t, "race")
		for i, p := range racers {
			p.press(way[3*i:])
		}
		pass(3 * time.Second)
		racers[0].golden(t, "results")
		racers[15].press("t", "m", "up")
		racers[15].golden(t, "leaderboard")

		host := w.connect("host", "race mines --level expert --seed lunch --room field")
		rival := w.connect("~rival", "join field")
		host.press("enter")
		pass(room.Countdown)
		rival.press(strings.Repeat("n ", 10))
		rival.golden(t, "mines-race")
		w.connect("~fan", "watch field").golden(t, "mines-watching")
	})
}
