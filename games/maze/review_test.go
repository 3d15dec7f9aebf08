package maze

import (
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"play.example/warren/games"
)

// wander makes random moves, some faster than the pace, and then walks to the exit.
func wander(t *rapid.T, m *Maze) []games.TimedMove {
	var moves []games.TimedMove
	var now time.Duration
	for range rapid.IntRange(0, 40).Draw(t, "moves") {
		now += time.Duration(rapid.IntRange(0, 700).Draw(t, "wait")) * time.Millisecond
		moves = append(moves, games.TimedMove{At: now, Move: games.Move(rapid.IntRange(0, int(Back)).Draw(t, "move"))})
	}

	rested := games.Run{Moves: moves}.End(m).(*Play)
	now = max(now, rested.nextStepAt)
	for c := rested.at; c != m.Exit(); c = m.Next(c, m.towards(m.toExit, c)) {
		now += Pace
		moves = append(moves, games.TimedMove{At: now, Move: Step(m.towards(m.toExit, c))})
	}
	return moves
}

// reviewNaively looks at the racer every millisecond.
func reviewNaively(m *Maze, moves []games.TimedMove) games.Review {
	way := []Cell{}
	for from, d := range m.route() {
		way = append(way, m.Next(from, d))
	}
	shortest := len(way)

	var steps, wrongTurns float64
	var onRoute, offRoute, now, lastStep time.Duration
	play := start(m)
	lastGain := StartCell
	for ; !play.IsOut(); now += time.Millisecond {
		before := play.at
		play = play.advance(now)
		for len(moves) > 0 && moves[0].At == now {
			play = press(play, now, moves[0].Move)
			moves = moves[1:]
		}
		if play.at == before {
			continue
		}

		steps++
		stride := min(now-lastStep, longestStride)
		lastStep = now
		if play.at == way[0] {
			onRoute += stride
			lastGain = way[0]
			way = way[1:]
			continue
		}
		if lastGain == before {
			wrongTurns++
			lastGain = -1
		}
		offRoute += stride
	}
	return games.Review{
		Figures: []games.Figure{
			{Name: "steps", Value: steps},
			{Name: "shortest route", Value: float64(shortest)},
			{Name: "wrong turns", Value: wrongTurns},
		},
		Activities: []games.Activity{
			{Name: "on the route", Time: onRoute},
			{Name: "in wrong turns", Time: offRoute},
			{Name: "standing still", Time: play.Status().Ended - onRoute - offRoute},
		},
	}
}

func TestAReviewAgreesWithANaiveCount(t *testing.T) {
	mazes := []*Maze{deal(t, games.Choices{"size": "small"}, "lunch"), deal(t, nil, "tea")}
	rapid.Check(t, func(t *rapid.T) {
		m := rapid.SampledFrom(mazes).Draw(t, "maze")
		moves := wander(t, m)
		if got, want := m.Review(games.Solo, moves), reviewNaively(m, moves); !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func TestAnUnfinishedRunLearnsNothingOfTheRoute(t *testing.T) {
	m := deal(t, nil, "lunch")
	review := m.Review(games.Solo, []games.TimedMove{{Move: Step(m.Solution()[0])}})
	if !reflect.DeepEqual(review, games.Review{}) {
		t.Errorf("got %v", review)
	}
}
