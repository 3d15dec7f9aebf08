package session

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/room"
	"play.example/warren/internal/term"
)

// connectAt connects on a Unicode terminal of a size.
func (w *world) connectAt(name, line string, width, height int) *player {
	p := w.connect(name, line)
	p.update(term.Abilities{Unicode: true})
	p.update(tea.WindowSizeMsg{Width: width, Height: height})
	return p
}

func (p *player) scrolls() bool { return strings.ContainsAny(p.screen(), "▲▼◄►") }

func TestNamedMazesAreWholeInARace(t *testing.T) {
	for _, race := range []struct {
		size          string
		width, height int
	}{
		{size: "small", width: 80, height: 24},
		{size: "medium", width: 80, height: 24},
		{size: "large", width: 80, height: 24},
		{size: "medium", width: 45, height: 20},
	} {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.connectAt("ana", "race maze --size "+race.size, race.width, race.height)
			ana.press("+++", "enter")
			pass(room.Countdown)
			ana.sees(t, "[]")
			if ana.scrolls() {
				t.Errorf("%+v scrolls:\n%s", race, ana.screen())
			}
		})
	}
}

func TestAMazeGrowsToFillALargeWindow(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectAt("ana", "maze", 200, 50)
		if span := ana.place(t, "[]").Sub(ana.place(t, "@")); span.X < 160 || span.Y < 35 {
			t.Errorf("from the start to the exit is only %v", span)
		}
	})
}

func TestAMazeThatScrollsPointsToWhereThereIsMore(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectAt("ana", "maze --size 200x100", 80, 24)
		ana.sees(t, "►")
		ana.sees(t, "▼")
		if strings.ContainsAny(ana.screen(), "▲◄") {
			t.Errorf("it points beyond the start:\n%s", ana.screen())
		}
	})
}

func TestZoomIsRememberedOnTheNextVisit(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.connectAt("ana", "maze --size large", 80, 24).press("z", "q")
		if again := w.connectAt("ana", "maze --size large", 80, 24); !again.scrolls() {
			t.Errorf("it is not zoomed:\n%s", again.screen())
		}
	})
}

func TestTheStandingsNameWhoIsJustAheadAndBehind(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		var racers []*player
		for _, name := range []string{"ana", "ben", "cy", "dee"} {
			racers = append(racers, w.connect(name, "race maze --seed x --room den"))
		}
		racers[0].press("enter")
		pass(room.Countdown)
		for i, p := range racers {
			p.press(route("medium", "x")[:20-5*i])
		}
		racers[2].sees(t, "3rd  behind B ben  ahead of D dee")
	})
}

func TestGoldenMazeScales(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "maze --size large --seed lunch")
		ana.press(route("large", "lunch")[:60])
		ana.golden(t, "maze-large")
		ana.press("gy")
		ana.golden(t, "maze-given-up")
	})
}
