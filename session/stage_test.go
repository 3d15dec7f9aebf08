package session

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/room"
	"play.example/warren/internal/term"
)

// stagePage is how long the stage shows each page.
const stagePage = 8 * time.Second

// staged is a room named den, with a stage.
type staged struct {
	racers []*player // the host first
	stage  *player
}

func (w *world) stageRoom(race string, racers int) staged {
	var s staged
	for i := range racers {
		s.racers = append(s.racers, w.connect(fmt.Sprintf("racer%03d", i), "race "+race+" --room den"))
	}
	s.stage = w.connect("~projector", "stage den")
	return s
}

func (s staged) start() {
	pass(5 * time.Second) // results take no Enter at first
	s.racers[0].press("enter")
	pass(room.Countdown + time.Second)
}

// finish has the racers solve a small maze in their order.
func (s staged) finish(way string) {
	for _, p := range s.racers {
		p.press(way)
	}
	pass(time.Second)
}

func TestTheStageGivesTheLineThatJoins(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.stageRoom("maze", 1).stage.sees(t, "ssh -t play.example -p 2222 join den")
	})
}

func TestAStageWithTheHostsKeyTakesNoSeat(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.connect("ana", "race maze --room den")
		stage := w.connect("ana", "stage den")
		stage.press("enter", "s", "j", "m")
		stage.sees(t, "1 racer here")
	})
}

func TestTheStageRingsNoBell(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		s := w.stageRoom("maze", 1)
		w.connect("ben", "join den")
		s.start()
		if len(s.stage.signals) > 0 {
			t.Errorf("it sent %v", s.stage.signals)
		}
	})
}

// If two seeds give the same screens, then those screens say nothing of the board or its seed.
func TestTheStageShowsNothingOfAHiddenBoard(t *testing.T) {
	for name, c := range map[string]struct {
		race  string
		after time.Duration
	}{
		"a maze in the countdown": {race: "maze", after: time.Second},
		"a maze in fog":           {race: "maze --fog", after: room.Countdown + time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			var screens []string
			for _, seed := range []string{"lunch", "supper"} {
				inWorld(t, func(_ *testing.T, w *world) {
					s := w.stageRoom(c.race+" --seed "+seed, 2)
					s.racers[0].press("enter")
					pass(c.after)
					screens = append(screens, s.stage.screen())
				})
			}
			if screens[0] != screens[1] {
				t.Errorf("the seed shows in the difference between:\n%s\n%s", screens[0], screens[1])
			}
		})
	}
}

func TestTheStageShowsNothingOfAMinefield(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		s := w.stageRoom("mines --level expert --seed lunch", 2)
		s.start()
		s.racers[0].press(strings.Repeat("n ", 10))
		pass(time.Second)

		lines := strings.Split(s.stage.screen(), "\n")
		for _, line := range lines[1 : len(lines)-2] {
			if strings.TrimSpace(line) != "" && !strings.Contains(line, "racer00") && !strings.Contains(line, "done") {
				t.Errorf("%q is neither a lane nor their heading", line)
			}
		}
	})
}

func TestTheStagePagesToTheEndOfTheStandings(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		s := w.stageRoom("maze --size small --seed lunch --rounds 1", 20)
		s.stage.update(tea.WindowSizeMsg{Width: 45, Height: 20})
		s.start()
		s.finish(route("small", "lunch-1"))
		s.stage.lacks(t, "racer019")
		pass(3 * stagePage)
		s.stage.sees(t, "racer019")
	})
}

func TestTheStageShowsNoTrailThroughAMaze(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		s := w.stageRoom("maze --size small --seed lunch", 2)
		s.stage.update(term.Abilities{Unicode: true})
		s.start()
		s.racers[0].press(route("small", "lunch")[:15])
		pass(time.Second)
		s.stage.lacks(t, "•")
	})
}

func TestNobodyOnTheStageIsTheViewer(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		s := w.stageRoom("maze", 3)
		s.start()
		s.stage.lacks(t, "@")
	})
}

func TestTheStagePagesThroughTwoHundredNames(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		s := w.stageRoom("maze", room.MaxRacers)
		var shown strings.Builder
		for range 10 {
			pass(stagePage)
			shown.WriteString(s.stage.screen())
		}
		for i := range s.racers {
			if name := fmt.Sprintf("racer%03d", i); !strings.Contains(shown.String(), name) {
				t.Errorf("%s was never shown", name)
			}
		}
	})
}

func TestTheStandingsOutlastTheRoom(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		s := w.stageRoom("maze --size small --seed lunch --rounds 2", 2)
		s.start()
		s.finish(route("small", "lunch-1"))
		for _, p := range s.racers {
			p.update(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl})
		}
		pass(time.Hour)
		s.stage.sees(t, "The room has closed")
		s.stage.sees(t, "racer001")
	})
}

func TestAStageIsIdleOnlyOnceItsRoomIs(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.config.IdleTimeout = idleTimeout
		s := w.stageRoom("maze", 1)
		for range 6 {
			pass(idleTimeout / 2)
			s.racers[0].press("down")
		}
		if s.stage.quit {
			t.Fatal("it was dropped while the room was in use")
		}

		s.racers[0].update(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl})
		pass(idleTimeout + time.Second)
		if !s.stage.quit {
			t.Error("it stays for ever")
		}
	})
}

func TestTheStageFitsEverySizeInEveryPhase(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		s := w.stageRoom("maze --size small --seed lunch --rounds 1", 5)
		resize := func() {
			for _, unicode := range []bool{false, true} {
				s.stage.update(term.Abilities{Unicode: unicode})
				for _, width := range []int{40, 76, 115, 320} {
					for _, height := range []int{12, 33, 120} {
						s.stage.update(tea.WindowSizeMsg{Width: width, Height: height})
						s.stage.fits(t)
						s.stage.sees(t, "racer000")
					}
				}
			}
		}
		resize()
		s.start()
		resize()
		s.finish(route("small", "lunch-1"))
		resize()
	})
}

func TestGoldenStage(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		s := w.stageRoom("maze --size small --seed lunch --rounds 2", 24)
		s.stage.golden(t, "stage-waiting")
		s.racers[0].press("enter")
		s.stage.golden(t, "stage-countdown")
		pass(room.Countdown)

		way := route("small", "lunch-1")
		for i, p := range s.racers {
			p.press(way[:i])
		}
		s.stage.golden(t, "stage-race")
		for i, p := range s.racers {
			p.press(way[i:])
		}
		s.stage.golden(t, "stage-results")

		s.start()
		s.finish(route("small", "lunch-2"))
		s.stage.golden(t, "stage-podium")
	})
}

func TestGoldenStageOfAKnockoutInFog(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		s := w.stageRoom("maze --size small --fog --seed lunch --knockout", 24)
		s.start()
		way := route("small", "lunch-1")
		for i, p := range s.racers {
			p.press(way[:len(way)-i])
		}
		s.stage.golden(t, "stage-lanes")
	})
}

func TestTheStageIgnoresTheZoomOfItsKey(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		s := w.stageRoom("maze --size small", 2)
		w.connect("ana", "maze --size small").press("z", "q")
		zoomed := w.connect("ana", "stage den")
		s.start()
		zoomed.sees(t, s.stage.screen())
	})
}

func TestAStageWithNoPageToTurnSleeps(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		stage := w.stageRoom("maze", 2).stage
		pass(time.Second)
		frames := stage.frames
		pass(5 * stagePage)
		if stage.frames != frames {
			t.Errorf("%d more frames", stage.frames-frames)
		}
	})
}

func TestTheStageOfAFullTeamInvitesNewcomersToWatch(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		for i := range room.MaxTeam {
			w.connect(fmt.Sprint("player", i), "coop mines --room den")
		}
		w.connect("~projector", "stage den").sees(t, "watch den")
	})
}
