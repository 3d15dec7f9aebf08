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

	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/sshtest"
)

func TestAScreenAtRestIsNotDrawnAndRivalsAreDrawnAtMost20TimesASecond(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --seed x --room den")
		ben := w.connect("ben", "join den")
		cy := w.connect("cy", "join den")
		pass(time.Second)
		before := cy.frames
		pass(time.Hour)
		if cy.frames != before {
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
		if frames := cy.frames - before; frames < 10 || frames > 41 { // with one at each end
			t.Errorf("%d frames in two seconds", frames)
		}
	})
}

func TestTheDailyRollsOverForThoseWhoStay(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		day := scores.DayOf(time.Now())
		pass(24*time.Hour - 10*time.Second)
		early := w.connect("ana", "daily maze")
		early.press(route("medium", w.scores.Dailies.Seed("maze", day)), "q")
		early.sees(t, "played; now try mines")
		late := w.connect("ben", "daily maze")
		reader := w.connect("cy", "leaderboard daily/maze")
		reader.sees(t, "ana")
		pass(10 * time.Second)
		early.sees(t, "one board, one try")
		reader.sees(t, "Nobody has finished today's")
		late.press(route("medium", w.scores.Dailies.Seed("maze", day)))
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
		w.diskFull.Store(true)
		ana := w.connect("ana", "maze --size 2x2 --seed x")
		ana.press(route("2x2", "x"))
		ana.sees(t, "Result not saved")
	})
}

func TestAChatLineThatTheStartCutsOffIsKept(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --room den")
		ben := w.connect("ben", "join den")
		ben.press("c", "wait for m")
		ana.press("enter")
		pass(room.Countdown)
		ana.press("gy")
		ben.press("gy", "c", "e", "enter")
		ben.sees(t, "ben: wait for me")
	})
}

func TestTheStockRendererRunsTheSameModel(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	defer w.close()
	m := w.model("ana", "maze --size small")
	defer m.Close()
	in, keyboard := io.Pipe()
	defer keyboard.Close()
	term := sshtest.NewTerminal(t, keyboard, 80, 24)
	go func() {
		program := tea.NewProgram(m,
			tea.WithInput(in),
			tea.WithOutput(crlf{Writer: term}),
			tea.WithWindowSize(80, 24),
			tea.WithoutSignalHandler(),
			tea.WithColorProfile(colorprofile.ASCII),
			tea.WithEnvironment([]string{"TERM=xterm", "SSH_TTY=x"}),
		)
		m.WakeBy(program.Send)
		status := 0
		if _, err := program.Run(); err != nil {
			status = 1
		}
		term.Ended(status)
	}()
	term.Solve()
	term.WaitFor("New record!")
	term.Press("ctrl+c")
	if term.Exit() != 0 {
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
		ana := w.connect("ana", "race maze --size 2x2 --seed x --room den")
		ben := w.connect("ben", "join den")
		ana.turnTo("Format")
		ana.press("right")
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
		one := w.connect("ana", "")
		other := w.connect("ana", "")
		one.choose("You", "Settings")
		one.press("e", "bea", "enter")
		other.press("down")
		other.sees(t, "bea")
	})
}

func TestInACrowdOneArrivalWakesNoMenu(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		for range 1000 {
			defer w.config.Lobby.Crowd.Arrive()()
		}
		ana := w.connect("ana", "")
		ana.sees(t, "1000+ online")
		w.connect("ben", "")
		pass(time.Hour)
		if ana.frames != 1 {
			t.Errorf("%d frames", ana.frames)
		}
	})
}
