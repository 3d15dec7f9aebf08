package session

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games/maze"
	"play.example/warren/internal/command"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
)

// solveLunch finishes the small maze of the seed "lunch", and returns the run.
func (w *world) solveLunch(name string) scores.RunID {
	p := w.connect(name, "maze --size small --seed lunch")
	p.press(route("small", "lunch"))
	return w.scores.Recent(p.identity())[0].ID
}

// solveDaily finishes today's maze, and waits for its results.
func (w *world) solveDaily(name string) *player {
	p := w.connect(name, "daily maze")
	p.press(route("medium", w.scores.Dailies.Seed("maze", scores.DayOf(time.Now()))))
	pass(5 * time.Second)
	return p
}

func TestRacingAGhostFromAWaitingRoomAsksFirst(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.solveLunch("ana")
		ana := w.connect("ana", "race maze --room den")
		ana.press("t", "v")
		ana.sees(t, "Leave room den to race this ghost?")
		ana.press("n", "q")
		ana.sees(t, "Room den")
		ana.press("t", "v", "y")
		ana.sees(t, "Ears up")
	})
}

func TestARoomThatIsSetUpDifferentlySaysSo(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.connect("ana", "race maze --room a")
		w.connect("ben", "race mines --room a").sees(t, "Room a was open already, and plays Maze, medium.")
		w.connect("cy", "race maze --size large --room a").sees(t, "and plays Maze, medium.")
		w.connect("dee", "race maze --seed x --room a").sees(t, "does not use your seed")
		w.connect("eve", "race maze --room a").sees(t, "Waiting for ana to start.")
	})
}

func TestAFirstTimeIsNotAPersonalBest(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		finish := func(p *player, dawdle time.Duration) {
			pass(dawdle)
			p.press(p.hiddenRoute())
		}
		ana := w.connect("ana", "maze --size small")
		finish(ana, 0)
		ana.sees(t, "New record!")

		ben := w.connect("ben", "maze --size small")
		finish(ben, 2*time.Second)
		ben.sees(t, "Your first time here: #2 of 2")

		pass(time.Second)
		ben.press("enter")
		finish(ben, time.Second)
		ben.sees(t, "New personal best!")
	})
}

// hiddenRoute returns the keys that solve the maze that the player is looking at.
func (p *player) hiddenRoute() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	view, _ := p.model.stack.room().Seat().View()
	var keys []byte
	for _, d := range view.Play(view.Own()).(*maze.Play).Maze().Solution() {
		keys = append(keys, "wsad"[d])
	}
	return string(keys)
}

func TestTheBoardOfAHiddenSeedOpensInMidRace(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --size 4x4 --room den")
		w.connect("ben", "join den")
		ana.press("enter")
		pass(room.Countdown)
		ana.press(ana.hiddenRoute(), "t")
		ana.sees(t, "a seed that is hidden until its round ends")
		ana.sees(t, "ana (you)")
	})
}

func TestADailyRankStaysPastMidnight(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.solveDaily("ana")
		pass(24 * time.Hour)
		ana.press("t")
		ana.sees(t, "[yesterday]")
		ana.press("q")
		ana.sees(t, "You are #1 of 1")

		pass(24 * time.Hour)
		ana.press("b")
		ana.sees(t, "You are #1 of 1")
	})
}

func TestAReplayShowsADailysSeedOnlyOnceItsAttemptsHaveEnded(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		pass(24*time.Hour - time.Minute)
		seed := string(w.scores.Dailies.Seed("maze", scores.DayOf(time.Now())))
		ana := w.solveDaily("ana")
		late := w.connect("ben", "daily maze")

		ana.press("p")
		for _, when := range []string{"before midnight", "while ben still plays"} {
			ana.press("right")
			ana.sees(t, "Replay of ana")
			if strings.Contains(ana.screen(), seed) {
				t.Errorf("the seed shows %s", when)
			}
			pass(time.Minute)
		}

		late.press("g", "y")
		ana.press("right")
		ana.sees(t, seed)
	})
}

func TestAGhostHasItsWholeName(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ben := w.connect("ben", "ghost "+w.solveLunch("player5").String())
		ben.sees(t, "player5 [ghost]")
		pass(room.Countdown)
		for width := 45; width <= 100; width++ {
			ben.update(tea.WindowSizeMsg{Width: width, Height: 24})
			ben.sees(t, "player5 [ghost]")
		}
	})
}

func TestAReplayHoldsMemoryUntilItIsClosed(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		replay := command.Command{Verb: command.Replay, Run: w.solveLunch("ana")}
		shares := limits.DefaultShares
		shares.Memory = 6 << 10 // one replay of a small maze
		w.config.Budget = limits.NewBudget(shares).Open("here")

		first := w.model("ben", fmt.Sprint("replay ", replay.Run))
		second := w.model("cy", "")
		defer second.Close()
		if err := second.visit.Screens.Open(replay); !errors.Is(err, limits.ErrMemory) {
			t.Errorf("a second replay got %v", err)
		}

		first.Close()
		for range 2 {
			if err := second.visit.Screens.Open(replay); err != nil {
				t.Fatal(err)
			}
			second.stack.Back()
		}
	})
}

// cursorLine returns the top screen's line from where the cursor rests.
func (p *player) cursorLine() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	f := p.model.painter.frame()
	defer f.Release()
	var line []byte
	for _, cell := range f.Row(f.Cursor().Y)[f.Cursor().X:] {
		line = f.AppendGlyph(line, cell.Glyph)
	}
	return string(line)
}

func TestTheCursorRestsOnTheChosenRowOfRoomsAndRanks(t *testing.T) {
	for _, size := range []tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: 45, Height: 20}} {
		inWorld(t, func(t *testing.T, w *world) {
			restsOn := func(p *player, want string) {
				t.Helper()
				p.update(size)
				if line := p.cursorLine(); !strings.Contains(line, want) {
					t.Errorf("the cursor is on %q; want %q", line, want)
				}
			}
			ana := w.connect("ana", "race maze --size small --seed lunch --room den")
			ben := w.connect("ben", "join den")
			ana.press("down")
			restsOn(ana, "small")

			ana.press("enter")
			pass(room.Countdown)
			way := route("small", "lunch")
			ana.press(way[:20])
			restsOn(ana, "@")
			ana.press(way[20:])
			ben.press(way)
			pass(5 * time.Second)
			restsOn(ben, "ben")

			ben.press("t", "down")
			restsOn(ben, "ben (you)")
			ben.press("enter", "space")
			restsOn(ben, "@")
			restsOn(w.connect("ana", "profile"), "> maze/small")
		})
	}
}

func TestAReplayDrawsADailysRouteOnlyOnceItIsOver(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "daily maze")
		ana.press("g", "y", "p", "right")
		ana.sees(t, "Replay of ana")
		board := func() string {
			lines := strings.Split(ana.screen(), "\n")
			return strings.Join(lines[1:len(lines)-2], "\n")
		}
		sealed := board()

		pass(24 * time.Hour)
		ana.press("right")
		if board() == sealed {
			t.Errorf("the board was the same while it was sealed:\n%s", sealed)
		}
	})
}

func watchHiddenBoards(w *world) *player {
	w.raceMany(2, "race mines")
	return w.connect("fan", "watch hall")
}

func TestAWatcherOfHiddenBoardsIsOfferedNoZoom(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) { watchHiddenBoards(w).lacks(t, "z zoom") })
}

func TestAWatchersHelpLeavesOutTheKeysOfPlay(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		fan := watchHiddenBoards(w)
		fan.press("?")
		fan.lacks(t, "next closed cell")
	})
}

func TestNarrowStandingsNameTheBotsAheadAndBehind(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectAt("ana", "race mines --level expert --seed lunch", 45, 20)
		ana.press("+", "+", "enter")
		pass(room.Countdown + time.Second/4)
		ana.sees(t, "Clover [bot]")
	})
}

func TestAGhostRaceOffersNoHint(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.sweep("race mines --level beginner")
		ana.press("enter")
		pass(room.Countdown)
		ana.win()
		run := w.scores.Recent(ana.identity())[0].ID

		ben := w.connect("ben", "ghost "+run.String())
		pass(room.Countdown + time.Second)
		ben.sees(t, "f flag")
		ben.lacks(t, "i hint")
	})
}
