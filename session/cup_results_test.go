package session

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/internal/room"
)

// cupField is the racers of a room, the host first.
type cupField []*player

func (w *world) gatherField(count int, flags string) cupField {
	names := strings.Fields("ana ben cy ~dee eve finn gus hana ivo jo ~kim lee mo nia oli pat quin ravi sam tam " +
		"uma 迷路の達人 Wolfeschlegelstein zed")
	var field cupField
	for i := range count {
		name := fmt.Sprint("racer", i+1)
		if i < len(names) {
			name = names[i]
		}
		field = append(field, w.connect(name, "race maze --size small --seed lunch --room friday "+flags))
	}
	return field
}

// race starts a round, which the racers finish in their order, and waits for its results to come to rest.
// They all walk to the last step together, so that a large field needs no more time than a small one.
func (f cupField) race(seed games.Seed) {
	f[0].press("enter")
	pass(room.Countdown)
	way := route("small", seed)
	last := len(way) - 1
	for _, step := range way[:last] {
		for _, p := range f {
			p.update(tea.KeyPressMsg{Code: step, Text: string(step)})
		}
		pass(maze.Pace)
	}
	for _, p := range f {
		p.press(way[last:])
	}
	pass(5 * time.Second)
}

// afterFirstRound runs a test on the results of round 1 in a room of four.
func afterFirstRound(t *testing.T, flags string, test func(*testing.T, *world, cupField)) {
	t.Helper()
	inWorld(t, func(t *testing.T, w *world) {
		field := w.gatherField(4, flags)
		field.race("lunch-1")
		test(t, w, field)
	})
}

func TestGoldenCupOfTwentyFour(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		field := w.gatherField(24, "--rounds 2")
		field.race("lunch-1")
		field[19].golden(t, "cup-standings")
		field.race("lunch-2")
		field[19].golden(t, "cup-podium")
	})
}

func TestGoldenKnockoutStandings(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		field := w.gatherField(8, "--knockout")
		field.race("lunch-1")
		field.race("lunch-2")
		field[6].golden(t, "cup-knockout")
	})
}

func TestACupsResultsSayWhatTheRoundGained(t *testing.T) {
	afterFirstRound(t, "--rounds 3", func(t *testing.T, _ *world, field cupField) {
		field[1].sees(t, "+3 points for 2nd")
	})
}

func TestTabSwapsACupsStandingsWithItsRound(t *testing.T) {
	afterFirstRound(t, "--rounds 3", func(t *testing.T, _ *world, field cupField) {
		field[1].press("tab")
		field[1].sees(t, "Round 1: ana wins in")
		field[1].press("tab")
		field[1].sees(t, "Standings after round 1 of 3")
	})
}

func TestARoundOfACupCannotBeRetried(t *testing.T) {
	afterFirstRound(t, "--rounds 3", func(t *testing.T, _ *world, field cupField) {
		field[0].press("r")
		field[0].sees(t, "Standings after round 1 of 3")
	})
}

func TestALateArrivalIsToldTheyJoinWithNoPoints(t *testing.T) {
	afterFirstRound(t, "--rounds 3", func(t *testing.T, w *world, _ cupField) {
		w.connect("late", "join friday").sees(t, "You join in the next round, with no points.")
	})
}

func TestAKnockoutsResultsSayWhoIsThroughAndWhoIsOut(t *testing.T) {
	afterFirstRound(t, "--knockout", func(t *testing.T, _ *world, field cupField) {
		field[2].sees(t, "You are through to round 2!")
		field[3].sees(t, "You are out, 4th of 4.")
	})
}

func TestACupsResultsCountDownToARoundThatStartsByItself(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		field := w.gatherField(2, "--rounds 3")
		seat := field[0].model.stack.room().Seat()
		view, err := seat.View()
		if err != nil {
			t.Fatal(err)
		}
		setup := view.Setup
		setup.Pause = time.Minute
		if err := seat.Host.Configure(setup); err != nil {
			t.Fatal(err)
		}

		field.race("lunch-1")
		pass(10 * time.Second)
		field[1].sees(t, "Round 2 starts in 45s")
	})
}

func TestThePodiumsLineIsCopied(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		field := w.finishedCup()
		field[1].copiesWithY(t, "ssh play.example -p 2222 results friday")
	})
}

func (w *world) finishedCup() cupField {
	field := w.gatherField(2, "--rounds 2")
	field.race("lunch-1")
	field.race("lunch-2")
	return field
}

func TestEnterOnThePodiumAsksBeforeANewCup(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		field := w.finishedCup()
		field[0].press("enter")
		field[0].sees(t, "Start a new cup? These results are kept.")
		field[1].sees(t, "ana wins the cup")
		field[0].press("y")
		pass(time.Second)
		field[1].lacks(t, "ana wins the cup")
	})
}

func TestThePodiumComesToRest(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ben := w.finishedCup()[1]
		frames := ben.frames
		pass(time.Minute)
		if ben.frames != frames {
			t.Errorf("%d more frames", ben.frames-frames)
		}
	})
}

func TestScrolledStandingsKeepTheLeaderAndTheViewer(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		field := w.gatherField(24, "--rounds 2")
		field.race("lunch-1")
		eve := field[4]
		eve.update(tea.WindowSizeMsg{Width: 45, Height: 20})
		eve.lacks(t, "zed   ")
		eve.press("pgdown", "pgdown")
		for _, row := range []string{"1 A ana", "5 @ eve", "zed   "} {
			eve.sees(t, row)
		}
	})
}

func TestGoldenResultsOfTwoHundred(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		field := w.gatherField(200, "")
		field.race("lunch")
		field[149].golden(t, "results-200")
		field[149].press("p", "space", "right")
		field[149].golden(t, "race-replay-200")
	})
}

func TestStartingFromTheOptionsAfterACupDoesNotAsk(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.finishedCup()[0]
		ana.press("o")
		pass(time.Second)
		ana.press("enter")
		ana.isIn(t, room.Counting)
	})
}

func TestTheWaitingRoomOfANewCupShowsNoWinsFromTheLast(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.finishedCup()[0]
		ana.press("o")
		pass(time.Second)
		ana.sees(t, "Round 1 of 2 is next.")
		ana.lacks(t, "2W")
	})
}
