package session

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/room"
)

const freshField = "Open S with space"

func (p *player) roundStart() time.Time {
	view, _ := p.model.stack.roomView()
	return view.Round.Start
}

func TestEachWayToRestartDealsAtOnce(t *testing.T) {
	ways := map[string]func(*testing.T, *player){
		"the key":    func(_ *testing.T, p *player) { p.press("u") },
		"F2":         func(_ *testing.T, p *player) { p.update(tea.KeyPressMsg{Code: tea.KeyF2}) },
		"the face":   func(_ *testing.T, p *player) { p.tap(image.Pt(2, 0)) },
		"the footer": func(t *testing.T, p *player) { p.tapOn(t, " new") },
	}
	moments := map[string][]string{"before a move": nil, "after a game": {"space", "gy"}}
	for way, restart := range ways {
		for moment, keys := range moments {
			for _, game := range []string{"mines", "maze"} {
				inWorld(t, func(t *testing.T, w *world) {
					ana := w.connect("ana", game)
					ana.press(keys...)
					pass(time.Second)
					before := ana.roundStart()
					restart(t, ana)
					if ana.roundStart().Equal(before) || !strings.Contains(ana.screen(), "[:)]") {
						t.Errorf("%s, %s, left:\n%s", way, moment, ana.screen())
					}
				})
			}
		}
	}
}

func TestARestartAsksBeforeEndingARankedDaily(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "daily mines")
		ana.press("space", "u")
		ana.sees(t, "Start again?")
		ana.press("y")
		ana.sees(t, "practice")
	})
}

func TestGivingUpARankedDailySaysWhatIsLost(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "daily mines")
		ana.press("g")
		ana.sees(t, "Give up? This is your one ranked try today.")
	})
}

func TestTheRestartKeyDoesNothingInARace(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := freezeInARace(w)
		ana.press("u")
		ana.sees(t, "frozen")
	})
}

func TestTheRestartKeyStartsAGhostRaceAgain(t *testing.T) {
	for moment, keys := range map[string]string{"in the race": route("small", "lunch")[:2] + "uy", "after it": "gyu"} {
		t.Run(moment, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w *world) {
				ben := w.connect("ben", "ghost "+w.solveLunch("ana").String())
				pass(room.Countdown)
				ben.press(keys)
				ben.sees(t, "Ears up")
				pass(room.Countdown)
				ben.press("gy")
				ben.sees(t, "ana [ghost] wins")
			})
		})
	}
}

func TestTheRestartKeyDoesNothingInAGhostsCountdown(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ben := w.connect("ben", "ghost "+w.solveLunch("ana").String())
		first := ben.roundStart()
		pass(time.Second)
		ben.press("u")
		if !ben.roundStart().Equal(first) {
			t.Error("the countdown began again")
		}
	})
}

func TestNoSingleKeyThrowsAGameAway(t *testing.T) {
	firstMoves := map[string]string{"mines --seed x": "space", "maze --seed x": route("medium", "x")[:1]}
	keys := []tea.KeyPressMsg{{Code: tea.KeyF2}}
	for _, code := range namedKeys {
		keys = append(keys, tea.KeyPressMsg{Code: code})
	}
	for r := '!'; r <= '~'; r++ {
		keys = append(keys, tea.KeyPressMsg{Code: r, Text: string(r)})
	}

	for line, move := range firstMoves {
		inWorld(t, func(t *testing.T, w *world) {
			for i, key := range keys {
				ana := w.connect(fmt.Sprint("p", i), line)
				began := ana.roundStart()
				ana.press(move)
				ana.update(key)
				view, inRoom := ana.model.stack.roomView()
				if !inRoom || view.Own().Outcome != room.OnCourse || !view.Round.Start.Equal(began) {
					t.Errorf("%v ended %s", key, line)
				}
			}
		})
	}
}

func TestLeavingOrRestartingAsksOnceAMoveIsMade(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "mines")
		ana.press("space", "u")
		ana.sees(t, "Start again? That ends this game.")
		ana.press("n", "q")
		ana.sees(t, "Leave this game?")
		ana.press("n", "uy")
		ana.sees(t, freshField)
		ana.press("q")
		ana.sees(t, "Quick match")
	})
}

func TestARefusedRestartKeepsTheGame(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.config.Budget = limits.NewBudget(limits.DefaultShares).Open(w.config.Origin)
		ana := w.sweep("mines")
		ana.press("space", "nf")
		for w.config.Budget.Debt() < time.Second {
			w.config.Budget.Spend(time.Second)
		}
		ana.press("uy")
		ana.sees(t, "9 mines left")
		ana.sees(t, "[:)]")
	})
}

func TestAFieldWonWithTheMouseStays(t *testing.T) {
	inOpenedField(t, func(t *testing.T, ana sweeper, _ image.Point) {
		for _, c := range ana.cells(false) {
			ana.tap(ana.placeOf(t, c))
		}
		pass(time.Minute)
		ana.sees(t, "[B)]")
		ana.sees(t, "+---+")
	})
}

func TestClicksThatRunOnAfterAMineDoNotRestart(t *testing.T) {
	inOpenedField(t, func(t *testing.T, ana sweeper, mine image.Point) {
		for range 10 {
			ana.tap(mine)
			pass(300 * time.Millisecond)
		}
		ana.sees(t, "[:(]")
	})
}

func TestAClickOnAFinishedFieldRestarts(t *testing.T) {
	inOpenedField(t, func(t *testing.T, ana sweeper, mine image.Point) {
		ana.tap(mine)
		pass(time.Second)
		ana.tap(mine)
		ana.sees(t, freshField)
	})
}

func TestARestartIsRecordedAsGivingUpIs(t *testing.T) {
	for _, keys := range []string{"uy", "gy"} {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.connect("ana", "mines")
			ana.press("space", keys)
			statistics := w.scores.Profile(ana.identity()).Levels
			if len(statistics) != 1 || statistics[0].Games != 1 {
				t.Errorf("%q left %+v", keys, statistics)
			}
		})
	}
}
