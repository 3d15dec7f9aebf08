package maze

import (
	"testing"
	"time"

	"play.example/warren/games"
)

var weakestFirst = []games.Skill{games.Easy, games.Steady, games.Sharp}

// botTotals adds up a bot's races.
type botTotals struct {
	time        time.Duration
	steps       int
	fewestSteps int // what the races would take with no wrong turn
}

const botRaces = 20

// botMoves returns a bot's whole race, or the start of one that would never end.
func botMoves(m *Maze, skill games.Skill, seed games.Seed) (moves []games.TimedMove) {
	racer := m.Bot(skill, seed.Rand("bot"))
	p := m.Start(games.Race)
	for move, ok := racer.Next(p, 0); ok && len(moves) < 100*m.Cells(); move, ok = racer.Next(p, move.At) {
		p, _ = p.Apply(move)
		moves = append(moves, move)
	}
	return moves
}

func raceBot(t *testing.T, skill games.Skill) botTotals {
	var totals botTotals
	for i := range botRaces {
		seed := seedNumber(i)
		m := deal(t, nil, seed)
		moves := botMoves(m, skill, seed)
		totals.steps += len(moves)
		totals.time += games.Run{Moves: moves}.End(m).Status().Ended
		totals.fewestSteps += len(m.Solution())
	}
	return totals
}

func TestStrongerBotsAreFaster(t *testing.T) {
	weakerTime := 3 * time.Minute
	for _, skill := range weakestFirst {
		got := raceBot(t, skill).time / botRaces
		t.Logf("%v: %v", skill, got)
		if got >= weakerTime {
			t.Errorf("the %v bot took %v; want under %v", skill, got, weakerTime)
		}
		weakerTime = got
	}
}

func TestEveryBotTakesWrongTurns(t *testing.T) {
	for _, skill := range weakestFirst {
		totals := raceBot(t, skill)
		if totals.steps <= totals.fewestSteps {
			t.Errorf("the %v bot took only %d steps", skill, totals.steps)
		}
	}
}
