package session

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"pgregory.net/rapid"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/term"
)

// place returns where a text first begins on the screen.
func (p *player) place(t rapid.TB, text string) image.Point {
	t.Helper()
	for y, line := range strings.Split(p.screen(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			return image.Pt(frame.Width(before), y)
		}
	}
	t.Fatalf("no %q on:\n%s", text, p.screen())
	return image.Point{}
}

func (p *player) tap(at image.Point) {
	mouse := tea.Mouse{X: at.X, Y: at.Y, Button: tea.MouseLeft}
	p.update(tea.MouseClickMsg(mouse))
	p.update(tea.MouseReleaseMsg(mouse))
	pass(0)
}

func (p *player) tapOn(t rapid.TB, text string) {
	t.Helper()
	p.tap(p.place(t, text))
}

func TestAClickDoesWhatItLooksLike(t *testing.T) {
	for _, visit := range []struct {
		command string
		clicks  []string
		want    string
	}{
		{clicks: []string{"Minesweeper"}, want: "10 mines left"},
		{clicks: []string{"medium"}, want: "< medium-carrots >"},
		{clicks: []string{"< medium"}, want: "< small-carrots >"},
		{clicks: []string{"o options", "off"}, want: "< on >"},
		{clicks: []string{"o options", "random"}, want: "Seed (or none):"},
		{clicks: []string{"You  ", "Settings", "Bell"}, want: "> Bell"},
		{clicks: []string{"You  ", "Settings", "q back"}, want: "Quick match"},
		{clicks: []string{"? help", "Press a number"}, want: "Quick match"},
		{command: "race maze", clicks: []string{"+ bot"}, want: "2 racers"},
		{command: "race maze", clicks: []string{"enter start"}, want: "Ears up"},
		{command: "maze", clicks: []string{"g give up", "y yes"}, want: "You gave up"},
	} {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.connect("ana", visit.command)
			for _, text := range visit.clicks {
				ana.tapOn(t, text)
			}
			ana.sees(t, visit.want)
		})
	}
}

func TestAClickBehindAQuestionDoesNotAnswerIt(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "")
		ana.choose("Friends", "Join a room")
		ana.press("den")
		before := ana.screen()
		ana.tapOn(t, "Race")
		if ana.screen() != before {
			t.Errorf("the screen became:\n%s", ana.screen())
		}
	})
}

func TestTheWheelStopsAtTheEndOfTheMenu(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "")
		ana.update(tea.MouseWheelMsg{Button: tea.MouseWheelUp})
		ana.update(tea.MouseWheelMsg{Button: tea.MouseWheelDown})
		ana.sees(t, "> 2 Minesweeper")
	})
}

func TestATapInAMazeRunsThatWay(t *testing.T) {
	first := route("medium", "x")[:1]
	towards := map[string]image.Point{"d": {X: 30}, "s": {Y: 10}}[first]
	inWorld(t, func(t *testing.T, w *world) {
		byTap := w.connect("ana", "maze --seed x")
		byKey := w.connect("ben", "maze --seed x")
		start := byTap.place(t, "@")
		byTap.tap(start.Add(towards))
		byKey.press("tab", first)
		pass(room.Countdown)
		if got, want := byTap.place(t, "@"), byKey.place(t, "@"); got != want || got == start {
			t.Errorf("from %v the tap led to %v, and the key to %v", start, got, want)
		}
	})
}

func TestALongPressInAMazeDoesNotRun(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "maze --seed x")
		start := ana.place(t, "@")
		ana.buttonDown(start.Add(image.Pt(30, 10)), tea.MouseRight)
		pass(room.Countdown)
		if got := ana.place(t, "@"); got != start {
			t.Errorf("the press led from %v to %v", start, got)
		}
	})
}

func TestTheMouseCanBeTurnedOff(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "")
		ana.choose("You", "Settings")
		ana.tapOn(t, "Mouse")
		ana.press("right")
		if ana.model.View().MouseMode != tea.MouseModeNone {
			t.Error("the screen still asks for clicks")
		}
	})
}

func TestAnInviteLineNeverWrapsInsideAWord(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.config.Address.Host = "games.long-company-name.example"
		ana := w.connect("ana", "race maze --room friday-team-lunch")
		for width := 40; width <= 80; width++ {
			ana.update(tea.WindowSizeMsg{Width: width, Height: 20})
			shown := strings.Fields(ana.screen())
			for word := range strings.FieldsSeq(w.config.Address.Line("join friday-team-lunch")) {
				if !slices.Contains(shown, word) {
					t.Fatalf("no %q on:\n%s", word, ana.screen())
				}
			}
		}
	})
}

func (p *player) heard(t *testing.T, want ...term.Signal) {
	t.Helper()
	pass(room.Countdown / 10)
	p.mu.Lock()
	defer p.mu.Unlock()
	if fmt.Sprintf("%#v", p.signals) != fmt.Sprintf("%#v", want) {
		t.Errorf("the terminal got %#v; want %#v", p.signals, want)
	}
	p.signals = nil
}

func TestOneKeyCopiesTheInviteLine(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --room den")
		ana.press("y")
		ana.heard(t, term.Copy{Text: "ssh -t play.example -p 2222 join den"})
	})
}

func TestTheBellRingsForAFriendAndACountdownButNotForABot(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --room den")
		ana.press("+")
		ana.heard(t)
		ben := w.connect("ben", "join den")
		ana.heard(t, term.Bell{})
		ana.press("enter")
		ben.heard(t, term.Bell{})
	})
}

func TestTheBellCanBeTurnedOff(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "")
		ana.choose("You", "Settings")
		ana.tapOn(t, "Bell")
		ana.press("right", "q")
		ana.choose("Friends", "Race")
		ana.press("enter")
		ana.sees(t, "Ears up")
		ana.heard(t)
	})
}

func TestTheMouseIsOffWhileAPromptTakesText(t *testing.T) {
	for _, c := range []struct {
		line, keys string
		rows       []string
	}{
		{rows: []string{"Friends", "Join a room"}},
		{line: "settings", keys: "e"},
		{line: "", keys: "oe"},
		{line: "race maze", keys: "c"},
	} {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.connect("ana", c.line)
			ana.choose(c.rows...)
			ana.press(c.keys)
			if mode := ana.model.View().MouseMode; mode != tea.MouseModeNone {
				t.Errorf("the mouse is reported on:\n%s", ana.screen())
			}
			ana.press("esc")
			if mode := ana.model.View().MouseMode; mode == tea.MouseModeNone {
				t.Errorf("the mouse is not reported on:\n%s", ana.screen())
			}
		})
	}
}

func TestATapOnDoneInABrowserShowsWhyAnAnswerIsRefused(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectBrowser("ana", "")
		ana.choose("You", "Settings")
		ana.press("e")
		ana.tapOn(t, "enter done")
		ana.sees(t, "A name needs a letter or two.")
	})
}
