package maze

import (
	"iter"
	"testing"
	"time"

	"pgregory.net/rapid"

	"play.example/warren/games"
)

func start(m *Maze) *Play { return m.Start(games.Solo).(*Play) }

// press makes all the moves at one time.
func press(p games.Play, at time.Duration, moves ...games.Move) *Play {
	for _, move := range moves {
		p, _ = p.Apply(games.TimedMove{At: at, Move: move})
	}
	return p.(*Play)
}

func TestABunchOfKeysWaitsInOrderAndKeepsThePace(t *testing.T) {
	m := deal(t, nil, "lunch")
	route := m.Solution()
	p := start(m)
	for _, d := range route[:40] {
		p = press(p, time.Second, Step(d))
	}

	for at, want := range map[time.Duration]int{
		time.Second:           1,
		time.Second + 10*Pace: 11,
		time.Hour:             1 + maxWaiting,
	} {
		stepsLeft := p.advance(at).stepsLeft()
		if got := len(route) - stepsLeft; got != want {
			t.Errorf("%d steps were taken by %v; want %d", got, at, want)
		}
	}
}

func TestAStepIntoAWallHasNoEffect(t *testing.T) {
	p := start(deal(t, nil, "lunch"))
	if _, hadEffect := p.Apply(games.TimedMove{Move: Step(Up)}); hadEffect {
		t.Error("it had an effect")
	}
}

func TestAWaitingStepIntoAWallTakesNoTime(t *testing.T) {
	m := deal(t, nil, "lunch")
	onward := m.Solution()[0]
	p := press(start(m), 0, Step(onward), Step(onward.opposite()), Step(Up), Step(Left), Step(onward))

	want := m.Next(StartCell, onward)
	if got := p.advance(2 * Pace).At(); got != want {
		t.Errorf("the racer is at %d after three steps and two walls; want %d", got, want)
	}
}

// finishMove makes a move, and waits until it is over.
func finishMove(p *Play, move games.Move) *Play {
	now, _ := p.Due()
	return press(p, now, move).advance(now + time.Hour)
}

// runsToExit runs along the route, and yields the Play before and after each run.
func runsToExit(m *Maze) iter.Seq2[*Play, *Play] {
	return func(yield func(before, after *Play) bool) {
		for before := start(m); !before.IsOut(); {
			after := finishMove(before, Run(m.towards(m.toExit, before.At())))
			if !yield(before, after) {
				return
			}
			before = after
		}
	}
}

func TestARunPassesNoJunction(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t)
		onward := func(c Cell) Cell { return m.Next(c, m.towards(m.toExit, c)) }
		for before, after := range runsToExit(m) {
			for c := onward(before.At()); c != after.At(); c = onward(c) {
				if m.passages[c].count() != 2 {
					t.Fatalf("it ran past the junction at %d", c)
				}
			}
		}
	})
}

func TestARunDoesNotStopInACorridor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t)
		for _, after := range runsToExit(m) {
			if !after.IsOut() && m.passages[after.At()].count() < 3 {
				t.Fatalf("it stopped at %d", after.At())
			}
		}
	})
}

func TestBackUndoesARun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for before, after := range runsToExit(drawMaze(t)) {
			if after.IsOut() {
				break
			}
			if back := finishMove(after, Back); back.At() != before.At() {
				t.Fatalf("it ran from %d to %d, and back to %d", before.At(), after.At(), back.At())
			}
		}
	})
}

// drawMoves returns moves in order of time. Some have a number that means nothing.
func drawMoves(t *rapid.T) []games.TimedMove {
	afterPause := rapid.Custom(func(t *rapid.T) games.TimedMove {
		return games.TimedMove{
			At:   time.Duration(rapid.IntRange(0, 120).Draw(t, "pause")) * time.Millisecond,
			Move: games.Move(rapid.IntRange(0, int(Back)+1).Draw(t, "move")),
		}
	})

	// Left to itself, rapid makes short slices, which would seldom leave the first corridor.
	fewest := rapid.IntRange(1, 200).Draw(t, "fewest moves")
	moves := rapid.SliceOfN(afterPause, fewest, 200).Draw(t, "moves")
	for i := 1; i < len(moves); i++ {
		moves[i].At += moves[i-1].At
	}
	return moves
}

func countVisited(p *Play) int {
	visited := 0
	for c := range Cell(p.Maze().Cells()) {
		if p.Visited(c) {
			visited++
		}
	}
	return visited
}

func TestNobodyOutrunsThePace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := start(drawAnyMaze(t))
		for _, move := range drawMoves(t) {
			p = press(p, move.At, move.Move)

			// The start is visited, and the first step is taken at once.
			most := 2 + int(move.At/Pace)
			if got := countVisited(p); got > most {
				t.Fatalf("%d cells were visited in %v; want at most %d", got, move.At, most)
			}
		}
	})
}

func TestAReplayEndsAsThePlayDid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawAnyMaze(t)
		var run games.Run
		live := m.Start(games.Solo)
		for _, move := range drawMoves(t) {
			// A live play is also advanced between moves, and a replay is not.
			live = live.Advance(move.At - 7*time.Millisecond)

			var hadEffect bool
			live, hadEffect = live.Apply(move)
			if hadEffect {
				run.Moves = append(run.Moves, move)
			}
		}

		played := live.Advance(time.Hour).(*Play)
		replayed := run.End(m).(*Play)
		if replayed.At() != played.At() {
			t.Fatalf("the replay ends at %d; want %d", replayed.At(), played.At())
		}
		if replayed.Status() != played.Status() {
			t.Fatalf("the replay ends with %+v; want %+v", replayed.Status(), played.Status())
		}
	})
}

func TestFogHidesAllButStraightCorridors(t *testing.T) {
	m := deal(t, games.Choices{"fog": "on"}, "lunch")
	p := start(m)
	for c := range Cell(m.Cells()) {
		row, col := m.rowAndCol(c)
		inLineWithStart := row == 0 || col == 0
		if p.Sees(c) && !inLineWithStart {
			t.Errorf("cell %d is seen from the start", c)
		}
	}
}

func TestFogShowsTheNextCell(t *testing.T) {
	m := deal(t, games.Choices{"fog": "on"}, "lunch")
	if !start(m).Sees(m.Next(StartCell, m.Solution()[0])) {
		t.Error("it is hidden")
	}
}
