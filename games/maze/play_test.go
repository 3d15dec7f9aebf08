package maze

import (
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"play.example/warren/games"
)

func press(p games.Play, at time.Duration, moves ...games.Move) *Play {
	for _, m := range moves {
		p, _ = p.Apply(games.TimedMove{At: at, Move: m})
	}
	return p.(*Play)
}

func TestABunchOfKeysWaitsInOrderAndKeepsThePace(t *testing.T) {
	m := deal(t, nil, "lunch")
	p := m.Start(games.Solo)
	for _, d := range m.Solution()[:40] {
		p = press(p, time.Second, Step(d))
	}
	left := func(at time.Duration) int { return int(m.distance[p.Advance(at).(*Play).at]) }
	if left(time.Second) != 79 || left(time.Second+10*Pace) != 69 || left(time.Hour) != 80-1-maxWaiting {
		t.Errorf("steps left: %d at once, %d after ten paces, %d in the end",
			left(time.Second), left(time.Second+10*Pace), left(time.Hour))
	}
}

func TestAStepIntoAWallTakesNoTime(t *testing.T) {
	m := deal(t, nil, "lunch")
	if _, ok := m.Start(games.Solo).Apply(games.TimedMove{Move: Step(Up)}); ok {
		t.Error("a step into a wall had an effect")
	}
	d := m.Solution()[0]
	p := press(m.Start(games.Solo), 0, Step(d), Step(d.opposite()), Step(Up), Step(Left), Step(d))
	if got := p.advance(2 * Pace).at; got != m.Next(0, d) {
		t.Errorf("at %d after three steps and two walls", got)
	}
}

func TestRunsStopAtJunctionsAndBackUndoesThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := deal(t, anyChoices(t), games.Seed(rapid.String().Draw(t, "seed")))
		p := m.Start(games.Solo).(*Play)
		for now := time.Duration(0); !p.out(); now += 2 * time.Minute {
			from := p.at
			p = press(p, now, Run(m.onward[from])).advance(now + time.Minute - 1)
			for c := m.Next(from, m.onward[from]); c != p.at; c = m.Next(c, m.onward[c]) {
				if m.passages[c].count() != 2 {
					t.Fatalf("ran past the junction at %d", c)
				}
			}
			if p.out() {
				break
			}
			if m.passages[p.at].count() < 3 {
				t.Fatalf("stopped in a corridor at %d", p.at)
			}
			if back := press(p, now+time.Minute, Back).advance(now + time.Hour).at; back != from {
				t.Fatalf("ran from %d to %d and back to %d", from, p.at, back)
			}
		}
	})
}

func TestNobodyOutrunsThePaceAndReplaysAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := deal(t, anyChoices(t), "x")
		var run games.Run
		var now time.Duration
		p := m.Start(games.Solo)
		for range rapid.IntRange(1, 200).Draw(t, "keys") {
			now += time.Duration(rapid.IntRange(0, 120).Draw(t, "ms")) * time.Millisecond
			move := games.TimedMove{At: now, Move: games.Move(rapid.IntRange(0, 9).Draw(t, "move"))}
			var ok bool
			if p, ok = p.Advance(now - 7*time.Millisecond).Apply(move); ok {
				run.Moves = append(run.Moves, move)
			}
			visited := 0
			for c := range m.Exit() + 1 {
				if p.(*Play).Visited(c) {
					visited++
				}
			}
			if visited > 2+int(now/Pace) {
				t.Fatalf("%d cells visited in %v", visited, now)
			}
		}
		again := run.End(m)
		if p = p.Advance(time.Hour); again.Status() != p.Status() || again.(*Play).at != p.(*Play).at {
			t.Fatalf("played %+v, replayed %+v", p.Status(), again.Status())
		}
	})
}

func TestFogShowsOnlyStraightCorridors(t *testing.T) {
	m := deal(t, games.Choices{"fog": "on"}, "lunch")
	p := m.Start(games.Solo).(*Play)
	for c := range m.Exit() + 1 {
		if p.Sees(c) && int(c) >= m.width && int(c)%m.width != 0 {
			t.Errorf("cell %d is seen from the start", c)
		}
	}
	if !p.Sees(m.Next(0, m.onward[0])) {
		t.Error("the next cell is hidden")
	}
}

func TestStrongerBotsAreFasterAndAllTakeWrongTurns(t *testing.T) {
	last := time.Hour
	for skill := games.Easy; skill <= games.Sharp; skill++ {
		var total time.Duration
		steps := 0
		for i := range 20 {
			seed := games.Seed(fmt.Sprint(i))
			m := deal(t, nil, seed)
			p, b := m.Start(games.Race), m.Bot(skill, seed.Rand("bot"))
			for move, ok := b.Next(p, 0); ok; move, ok = b.Next(p, move.At) {
				p, _ = p.Apply(move)
				steps++
			}
			total += p.Status().Ended
		}
		t.Logf("%v: %v, %d steps", skill, total/20, steps/20)
		if total >= last || steps <= 20*80 {
			t.Errorf("%v took %v and %d steps", skill, total/20, steps/20)
		}
		last = total
	}
}
