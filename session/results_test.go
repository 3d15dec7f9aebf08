package session

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
)

// comeback is a race that ben leads at first and ana wins. Both are left on its results.
func (w *world) comeback() (ana, ben *player) {
	ana = w.connect("ana", "race maze --size small --seed lunch --room friday")
	ben = w.connect("ben", "join friday")
	ana.press("enter")
	pass(room.Countdown)

	way := route("small", "lunch")
	ben.press(way[:20])
	pass(5 * time.Second)
	ana.press(way)
	ben.press(way[20:])
	pass(3 * time.Second)
	return ana, ben
}

func (p *player) copiesWithY(t *testing.T, want string) {
	t.Helper()
	p.mu.Lock()
	defer p.mu.Unlock()
	_, send := p.model.Update(tea.KeyPressMsg{Code: 'y', Text: "y"})
	if send == nil {
		t.Fatal("nothing was copied")
	}
	if got := fmt.Sprint(send()); !strings.Contains(got, ansi.SetSystemClipboard(want)) {
		t.Errorf("the terminal was sent %q, want a copy of %q", got, want)
	}
}

func TestGoldenResults(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		ana, ben := w.comeback()
		pass(2 * time.Second)
		ana.golden(t, "results-won")
		ben.golden(t, "results-lost")
		ben.press("p", "space", "right")
		ben.golden(t, "race-replay")

		cy := w.connect("cy", "maze --size small --seed lunch")
		cy.press(route("small", "lunch"))
		pass(5 * time.Second)
		cy.golden(t, "results-alone")
	})
}

func TestACelebrationStops(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, _ := w.comeback()
		during := ana.screen()
		pass(2 * time.Second)
		if ana.screen() == during {
			t.Error("nothing moved")
		}
		frames := ana.frames
		pass(time.Minute)
		if ana.frames != frames {
			t.Errorf("%d more frames", ana.frames-frames)
		}
	})
}

func TestARaceReplayHasTheStandingsOfItsMoment(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, _ := w.comeback()
		ana.press("p", "right")
		ana.sees(t, "Replay: ana, behind ben")
		pass(time.Minute)
		ana.sees(t, "1st of 2")
	})
}

func TestTabFollowsAnotherRacerInAReplay(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, _ := w.comeback()
		ana.press("p", "tab")
		ana.sees(t, "Replay: ben")
	})
}

func TestABotMovesInARaceReplay(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --size small --seed lunch")
		ana.update(tea.WindowSizeMsg{Width: 140, Height: 40})
		ana.press("+", "enter")
		pass(room.Countdown)
		ana.press("gy")
		pass(4 * time.Second)
		ana.press("up", "p")
		ana.sees(t, "[bot]")
		pass(5 * time.Second)
		if !regexp.MustCompile(`\[bot\].* [1-9]\d?%`).MatchString(ana.screen()) {
			t.Errorf("the bot has made no progress on:\n%s", ana.screen())
		}
	})
}

func TestAClickOnTheProgressBarSeeks(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, _ := w.comeback()
		ana.press("p", "space")
		ana.tapOn(t, "- 0.0")
		ana.sees(t, "end")
	})
}

func TestAClickOnARowShowsThatRacersBoard(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, _ := w.comeback()
		ana.tapOn(t, "B ben")
		ana.sees(t, "ben's board")
	})
}

func TestTheWheelChoosesWhoseRunIsReviewed(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, _ := w.comeback()
		ana.update(tea.MouseWheelMsg{Button: tea.MouseWheelDown})
		ana.sees(t, "ben's run")
	})
}

func TestEnterStartsTheNextSoloGameBeforeTheResultsCome(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "maze --size small --seed lunch")
		ana.press(route("small", "lunch"))
		pass(time.Second)
		ana.press("enter")
		ana.sees(t, "give up")
	})
}

func TestYCopiesADailysShareLine(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "daily maze")
		ana.press(route("medium", w.scores.Dailies.Seed("maze", scores.DayOf(time.Now()))))
		ana.copiesWithY(t, ana.model.visit.Player.ExitLines(w.config.Address)[0])
	})
}

func TestYCopiesAReplaysLine(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		replay := "replay " + w.solveLunch("ana").String()
		w.connect("ben", replay).copiesWithY(t, "ssh -t play.example -p 2222 "+replay)
	})
}

func TestAGhostIsInTheReplayOfItsRace(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ben := w.connect("ben", "replay "+w.solveLunch("ana").String())
		ben.press("v")
		pass(room.Countdown)
		ben.press("gy")
		pass(4 * time.Second)
		ben.press("p")
		pass(time.Second)
		ben.sees(t, "Replay: ben, behind ana [ghost]")
	})
}

func TestBothRacersOfADeadHeatWin(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		racers := w.raceMany(2, "race maze --size small")
		for _, step := range route("small", "lunch") {
			for _, p := range racers {
				p.update(tea.KeyPressMsg{Code: step, Text: string(step)})
			}
			pass(time.Second / 10)
		}
		pass(5 * time.Second)
		for _, p := range racers {
			p.sees(t, `\o/ A dead heat in`)
			p.sees(t, "the win is shared")
		}
	})
}

func TestTheReplayOfALostRunOffersNoGhostInItsHelp(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.sweep("mines")
		ana.lose()
		pass(time.Second)
		ana.press("p", "?")
		ana.sees(t, "every move")
		ana.lacks(t, "ghost")
	})
}

func TestConfettiKeepsAwayFromTheWords(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, _ := w.comeback()
		var during []string
		for range 10 {
			during = append(during, ana.screen())
			pass(100 * time.Millisecond)
		}
		pass(2 * time.Second)
		atRest := ana.screen()
		if during[0] == atRest {
			t.Fatal("there was no confetti")
		}

		for _, screen := range during {
			rows := strings.Split(screen, "\n")
			for y, row := range strings.Split(atRest, "\n") {
				words := strings.TrimSpace(row)
				if words != "" && !strings.Contains(" "+rows[y]+" ", " "+words+" ") {
					t.Fatalf("confetti is in or at %q on:\n%s", words, screen)
				}
			}
		}
	})
}

func TestANarrowFooterOffersTheChallenge(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		racer, _ := w.comeback()
		alone := w.connect("cy", "maze --size small --seed lunch")
		alone.press(route("small", "lunch"))
		pass(5 * time.Second)
		for _, p := range []*player{racer, alone} {
			p.update(tea.WindowSizeMsg{Width: 45, Height: 20})
			p.sees(t, "v challenge")
		}
	})
}
