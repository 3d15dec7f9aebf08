package session

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"play.example/warren/games"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/sshtest"
)

// fits requires a view within the window.
func (p *player) fits(t rapid.TB) {
	t.Helper()
	lines := strings.Split(p.screen(), "\n")
	for _, line := range lines {
		if size := p.model.size; ansi.StringWidth(strings.TrimRight(line, " ")) > size.X || len(lines) > size.Y {
			t.Fatalf("this does not fit %v:\n%s", size, p.screen())
		}
	}
}

func TestRandomKeysNeverBreakAScreen(t *testing.T) {
	keys := strings.Fields("enter enter enter space space tab esc backspace up down down left right right pgdown " +
		"1 2 3 4 5 6 7 8 9 q g y n f i r b t c x e o p v m + - ? den")
	lines := []string{"race maze --size 3x2 --room den", "race mines --level 5x5/3 --room den", "maze --size 2x2", "mines --level evil", ""}
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			w, rng := newWorld(t, ""), games.Seed(rapid.String().Draw(t, "keys")).Rand("")
			defer w.close()
			w.config.Profile = colorprofile.ANSI256
			for _, name := range []string{"a-name-of-sixteen", "~ben", "cy"} {
				w.connect(name, lines[rng.IntN(len(lines))])
			}
			for range 250 {
				p := w.players[rng.IntN(len(w.players))]
				switch key := keys[rng.IntN(len(keys))]; rng.IntN(25) {
				case 0:
					p.update(tea.WindowSizeMsg{Width: 40 + rng.IntN(3)*rng.IntN(50), Height: 12 + rng.IntN(3)*rng.IntN(15)})
				case 1:
					pass(room.Countdown)
				case 2:
					p.update(tea.MouseClickMsg{X: rng.IntN(80), Y: rng.IntN(24), Button: tea.MouseButton(rng.IntN(4))})
				default:
					if key != "q" || len(p.model.stack.screens) > 1 {
						p.press(key)
					}
				}
				if p.fits(t); strings.ContainsFunc(p.screen(), func(r rune) bool { return r > '~' }) {
					t.Fatalf("not ASCII:\n%s", p.screen())
				}
			}
		})
	})
}

func TestAScreenAtRestIsNotDrawnAndRivalsAreDrawnAtMost20TimesASecond(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, ben, cy := w.connect("ana", "race maze --seed x --room den"), w.connect("ben", "join den"), w.connect("cy", "join den")
		pass(time.Second)
		before := cy.frames
		if pass(time.Hour); cy.frames != before {
			t.Errorf("%d frames in an hour of waiting", cy.frames-before)
		}
		ana.press("enter")
		pass(room.Countdown)
		before = cy.frames
		for _, key := range route("medium", "x")[:40] {
			ben.update(tea.KeyPressMsg{Code: key})
			pass(25 * time.Millisecond)
			ana.update(tea.KeyPressMsg{Code: key})
			pass(25 * time.Millisecond)
		}
		if frames := cy.frames - before; frames < 10 || frames > 40 {
			t.Errorf("%d frames in two seconds", frames)
		}
	})
}

func TestTheDailyRollsOverForThoseWhoStay(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		day := scores.DayOf(time.Now())
		pass(24*time.Hour - 10*time.Second)
		early := w.connect("ana", "daily maze")
		early.press(route("medium", w.config.Scores.DailySeed("maze", day)), "q")
		early.sees(t, "played; new at")
		late, reader := w.connect("ben", "daily maze"), w.connect("cy", "leaderboard daily/maze")
		reader.sees(t, "ana")
		pass(10 * time.Second)
		early.sees(t, "one board, one try")
		reader.sees(t, "Nobody has finished today's")
		late.press(route("medium", w.config.Scores.DailySeed("maze", day)))
		late.sees(t, "#2 of 2 on daily/maze")
		reader.press("tab")
		reader.sees(t, "ben")
		late.press("r")
		late.sees(t, "Daily maze, "+(day+1).String())
	})
}

func TestYourOwnRowIsAlwaysInView(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		var last *player
		for i := range 20 {
			last = w.connect(fmt.Sprint("p", i), "maze --size 2x2 --seed x")
			last.press(route("2x2", "x"))
		}
		last.press("t")
		last.sees(t, "page 1/2")
		last.sees(t, "20  p19 (you)")
	})
}

func TestAPlayerIsToldWhenAResultWasNotSaved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, t.TempDir())
		defer w.close()
		_ = w.config.Scores.Close() // so that every write fails
		ana := w.connect("ana", "maze --size 2x2 --seed x")
		ana.press(route("2x2", "x"))
		ana.sees(t, "Result not saved")
	})
}

func TestAChatLineThatTheStartCutsOffIsKept(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, ben := w.connect("ana", "race maze --room den"), w.connect("ben", "join den")
		ben.press("c", "wait for m")
		ana.press("enter")
		pass(room.Countdown)
		ana.press("gy")
		ben.press("gy", "c", "e", "enter")
		ben.sees(t, "ben: wait for me")
	})
}

func TestTheStockRendererRunsTheSameModel(t *testing.T) {
	w := newWorld(t, "")
	defer w.close()
	m := w.model("ana", "maze --size small")
	defer m.Close()
	in, keyboard := io.Pipe()
	defer keyboard.Close()
	term := sshtest.NewTerminal(t, keyboard, 80, 24)
	go func() {
		_, err := tea.NewProgram(m, tea.WithInput(in), tea.WithOutput(crlf{term}), tea.WithWindowSize(80, 24),
			tea.WithoutSignalHandler(), tea.WithEnvironment([]string{"TERM=xterm", "SSH_TTY=x"})).Run()
		term.Ended(map[bool]int{false: 1}[err == nil])
	}()
	term.Solve()
	term.WaitFor("New record!")
	if term.Press("ctrl+c"); term.Exit() != 0 {
		t.Error("the program failed")
	}
}

// crlf does what a terminal driver does to a newline, which the stock renderer counts on.
type crlf struct{ io.Writer }

func (w crlf) Write(p []byte) (int, error) {
	_, err := io.WriteString(w.Writer, strings.ReplaceAll(string(p), "\n", "\r\n"))
	return len(p), err
}

func TestAHintAsksBeforeItSpendsTheDailyRank(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "daily mines")
		ana.press("space", "i")
		ana.sees(t, "Go on?")
		ana.press("y")
		ana.sees(t, "S is safe")
		ana.sees(t, ", unranked")
	})
}

func TestHelpScrollsOnTheSmallestScreen(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "mines")
		ana.update(tea.WindowSizeMsg{Width: 40, Height: 12})
		ana.press("?", strings.Repeat("j", 30))
		ana.sees(t, "leave Warren")
		ana.press("q")
		ana.sees(t, "space open")
	})
}

func TestASeriesStaysWonWhenItsWinnerLeaves(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, ben := w.connect("ana", "race maze --size 2x2 --seed x --room den"), w.connect("ben", "join den")
		ana.press("up", "up", "up", "right")
		for _, start := range []string{"enter", "r"} {
			ana.press(start)
			pass(room.Countdown)
			ana.press(route("2x2", "x"))
			ben.press("gy")
		}
		ana.press("q")
		pass(3 * time.Second)
		ben.sees(t, "ana takes the series!")
	})
}

func TestARenameReachesThePlayersOtherTerminal(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		one, other := w.connect("ana", ""), w.connect("ana", "")
		one.press("9", "e", "bea", "enter")
		other.press("down")
		other.sees(t, "bea")
	})
}

func TestInACrowdOneArrivalWakesNoMenu(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		for range 1000 {
			defer w.config.Lobby.Arrive()()
		}
		ana := w.connect("ana", "")
		ana.sees(t, "1000+ online")
		w.connect("ben", "")
		if pass(time.Hour); ana.frames != 1 {
			t.Errorf("%d frames", ana.frames)
		}
	})
}
