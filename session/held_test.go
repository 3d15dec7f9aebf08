package session

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/room"
)

// keyboard is how a desktop repeats a key.
type keyboard struct{ wait, gap time.Duration }

var keyboards = map[string]keyboard{
	"Windows":     {wait: 250 * time.Millisecond, gap: 33 * time.Millisecond},
	"macOS":       {wait: 500 * time.Millisecond, gap: 90 * time.Millisecond},
	"X11":         {wait: 660 * time.Millisecond, gap: 40 * time.Millisecond},
	"a short one": {wait: 30 * time.Millisecond, gap: 30 * time.Millisecond},
}

func onEveryKeyboard(t *testing.T, test func(*testing.T, *world, keyboard)) {
	for name, k := range keyboards {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w *world) { test(t, w, k) })
		})
	}
}

func keyNamed(name string) tea.KeyPressMsg {
	if code, named := namedKeys[name]; named {
		return tea.KeyPressMsg{Code: code}
	}
	return tea.KeyPressMsg{Code: rune(name[0]), Text: name}
}

// hold keeps a key down for several seconds, and calls meanwhile after each time that it is sent.
func (k keyboard) hold(p *player, name string, meanwhile ...func()) {
	pause := k.wait
	for end := time.Now().Add(8 * time.Second); time.Now().Before(end); pause = k.gap {
		p.update(keyNamed(name))
		for _, each := range meanwhile {
			each()
		}
		pass(pause)
	}
	pass(time.Second)
}

func TestAnEnterHeldAsARoundEndsLeavesItsStandings(t *testing.T) {
	onEveryKeyboard(t, func(t *testing.T, w *world, k keyboard) {
		ana := w.connect("ana", "race maze --room den --rounds 3")
		ben := w.connect("ben", "join den")
		ana.press("enter")
		pass(room.Countdown)
		first := ana.roundStart()
		ana.press("gy")
		k.hold(ana, "enter", func() { ben.model.stack.room().Seat().GiveUp() })
		ana.sees(t, "next round")
		if !ana.roundStart().Equal(first) {
			t.Error("the next round has begun")
		}

		ana.update(keyNamed("enter"))
		ana.sees(t, "Ears up")
	})
}

func TestAHeldKeyChangesTheScreenOnce(t *testing.T) {
	for _, c := range []struct{ line, before, key, want string }{
		{line: "maze", key: "q", want: "Quick match"},
		{line: "maze", key: "esc", want: "Leave this game?"},
		{line: "maze", key: "g", want: "Give up?"},
		{line: "maze", key: "?", want: "Help"},
		{line: "settings", key: "q", want: "Quick match"},
		{line: "", before: strings.Repeat("s", len(registered)), key: "enter", want: "Join a room"},
		{line: "race maze", key: "m", want: "Lock the room"},
		{line: "race maze", before: "chi", key: "enter", want: "enter start"},
	} {
		t.Run(fmt.Sprint(c.line, " ", c.key), func(t *testing.T) {
			onEveryKeyboard(t, func(t *testing.T, w *world, k keyboard) {
				ana := w.connect("ana", c.line)
				ana.press(c.before)
				k.hold(ana, c.key, func() { ana.sees(t, c.want) })
				if ana.quit {
					t.Error("the visit has ended")
				}
			})
		})
	}
}

func TestAHeldKeyDoesNotTypeIntoThePromptThatItOpened(t *testing.T) {
	onEveryKeyboard(t, func(t *testing.T, w *world, k keyboard) {
		ana := w.connect("ana", "race maze")
		k.hold(ana, "c")
		ana.lacks(t, "Say: c")
		k.hold(ana, "o")
		ana.sees(t, "ooo")
	})
}

func TestAHeldFlagKeyDoesNotFlicker(t *testing.T) {
	onEveryKeyboard(t, func(t *testing.T, w *world, k keyboard) {
		ana := w.connect("ana", "mines")
		k.hold(ana, "f", func() { ana.sees(t, "9 mines left") })
		ana.sees(t, "9 mines left")
	})
}

func TestAHeldRestartKeyDealsOneBoard(t *testing.T) {
	onEveryKeyboard(t, func(t *testing.T, w *world, k keyboard) {
		ana := w.connect("ana", "maze")
		starts := map[time.Time]bool{}
		k.hold(ana, "u", func() { starts[ana.roundStart()] = true })
		if len(starts) != 1 {
			t.Errorf("%d boards were dealt", len(starts))
		}
	})
}

func TestAHeldArrowMovesAtEveryRepeat(t *testing.T) {
	onEveryKeyboard(t, func(t *testing.T, w *world, k keyboard) {
		ana := w.connect("ana", "")
		rows := len(registered) + 5
		moves := 0
		k.hold(ana, "down", func() {
			moves++
			ana.sees(t, fmt.Sprint("> ", moves%rows+1))
		})
	})
}

func TestTwoQuickPressesBothCount(t *testing.T) {
	for _, gap := range []time.Duration{0, 80 * time.Millisecond, 500 * time.Millisecond} {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.connect("ana", "maze")
			ana.update(keyNamed("q"))
			pass(gap)
			ana.update(keyNamed("q"))
			pass(longestRepeat + 50*time.Millisecond)
			if !ana.quit {
				t.Errorf("two presses %v apart left:\n%s", gap, ana.screen())
			}
		})
	}
}

func TestASecondPressActsWhereTheMouseWas(t *testing.T) {
	inOpenedField(t, func(t *testing.T, ana sweeper, mine image.Point) {
		ana.update(keyNamed("space"))
		pass(200 * time.Millisecond)
		ana.update(keyNamed("space"))
		ana.hover(mine)
		pass(time.Second)
		ana.sees(t, "[:)]")
	})
}

func TestCtrlCIsNeverTakenForAHeldC(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.wire(t, "ana", "")
		ana.send("ccc\x03")
		ana.Exit()
	})
}

func TestAKeyThatIsMarkedAsARepeatDoesNothingOnANewScreen(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "maze")
		ana.update(keyNamed("q"))
		pass(time.Minute)
		ana.update(tea.KeyPressMsg{Code: 'q', Text: "q", IsRepeat: true})
		if ana.quit || !strings.Contains(ana.screen(), "Quick match") {
			t.Errorf("the repeat left:\n%s", ana.screen())
		}
	})
}
