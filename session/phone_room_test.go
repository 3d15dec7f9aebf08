package session

import (
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/term"
)

// takePhone moves a player to the narrowest upright touch screen.
func (p *player) takePhone() *player {
	p.update(term.Abilities{Unicode: true, Touch: true})
	p.update(tea.WindowSizeMsg{Width: 45, Height: 36})
	return p
}

func (p *player) hasButton(label string) bool {
	return slices.ContainsFunc(p.notes().Buttons, func(b frame.Button) bool { return b.Label == label })
}

func TestAPhoneGivesEachOfAFewRacersARow(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, _ := hostAndMeasuredFriend(w)

		ana.takePhone().sees(t, "ben")

		for row := range strings.Lines(ana.screen()) {
			if strings.Contains(row, "ana") && strings.Contains(row, "ben") {
				t.Errorf("they share the row %q", row)
			}
		}
	})
}

func TestAPhoneKeepsTheGamesNameAndTheStarInARace(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --size small --carrots --room friday").takePhone()
		w.connect("ben", "join friday")

		ana.press("enter")
		pass(4 * time.Second)

		ana.sees(t, "★ you")
		ana.sees(t, "Maze, small-carrots ")
	})
}

func TestLookIsOfferedOnlyWhileThereIsSomethingToLookAt(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		c := w.startCrew("beginner", 2)
		ben := c.players[1].takePhone()
		if ben.hasButton("look") {
			t.Error("it is offered before anyone points")
		}

		c.ana.press("right", "x")

		if !soon(func() bool { return ben.hasButton("look") }) {
			t.Error("it is not offered when ana points")
		}
	})
}

func TestEveryoneIsOfferedOnlyToATeamThatDoesNotFit(t *testing.T) {
	for size, want := range map[int]bool{2: false, 16: true} {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.startCrew("beginner", size).ana.takePhone()

			if got := ana.hasButton("everyone"); got != want {
				t.Errorf("in a team of %d it is offered: %t\n%s", size, got, ana.screen())
			}
		})
	}
}

func TestANarrowHeaderDropsTheSeedAndNoFigureIsSplit(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		c := w.startCrew("beginner", 2)
		c.win()
		ben := c.players[1].takePhone()
		ben.update(tea.WindowSizeMsg{Width: 40, Height: 36})

		ben.press("b")

		ben.sees(t, "Solved together in")
		ben.lacks(t, "seed")
		ben.lacks(t, "..")
		for row := range strings.Lines(ben.screen()) {
			if strings.HasSuffix(strings.TrimSpace(row), "efficiency") {
				t.Errorf("the row %q ends before its figure", row)
			}
		}
	})
}
