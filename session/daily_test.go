package session

import (
	"slices"
	"strings"
	"testing"
	"time"

	"play.example/warren/internal/term"
)

func TestTheDailysLineCanBeHadAllDay(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.solveDaily("ana").press("q")
		pass(time.Hour)
		ana := w.connect("ana", "daily maze")
		ana.sees(t, "#1 of 1. Your turn:")

		w.solveDaily("ben")
		ana.sees(t, "of 2. Your turn:")
		ana.press("y")
		isLine := func(signal term.Signal) bool {
			copied, ok := signal.(term.Copy)
			return ok && strings.Contains(copied.Text, "of 2. Your turn: ssh -t play.example -p 2222 daily maze")
		}
		if !slices.ContainsFunc(ana.signals, isLine) {
			t.Errorf("copied %v", ana.signals)
		}

		ana.press("enter")
		ana.sees(t, "practice")
	})
}

func TestATryThatWasGivenUpHasALineToo(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "daily maze")
		ana.press("q", "y")
		pass(time.Second)
		ana.choose("Daily")
		ana.sees(t, "stopped at 0%. Your turn:")
	})
}

func TestTheMenusDailyLeadsBackIntoATry(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		second := w.connect("ana", "")
		third := w.connect("ana", "")
		first := w.connect("ana", "daily maze")
		first.model.Close()

		second.choose("Daily")
		second.sees(t, "Daily maze, ")

		third.choose("Daily")
		third.sees(t, "Take that seat over?")
		third.press("enter")
		third.press("q")
		third.sees(t, "your one ranked try")
	})
}

func TestDecliningToTakeOverATryAsksNoMore(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		cleo := w.connect("ana", "")
		cleo.choose("Daily")
		cleo.press("enter")
		second := w.connect("ana", "daily maze")
		second.sees(t, "Take that seat over?")
		second.press("n")
		second.sees(t, "your try is under way")
	})
}

func TestTheMenuAsksBeforeItSpendsTheTry(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "")
		ana.choose("Daily")
		ana.sees(t, "Ready for your one try?")
		ana.press("q")
		ana.sees(t, "one board, one try")

		ana.choose("Daily")
		ana.press("enter")
		ana.sees(t, "Daily maze, ")

		guest := w.connect("~ben", "")
		guest.choose("Daily")
		guest.sees(t, "practice")
	})
}
