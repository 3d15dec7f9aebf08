package mines

import (
	"testing"
	"time"

	"play.example/warren/games"
)

func meanBotTime(t *testing.T, skill games.Skill) time.Duration {
	const boards = 10
	var total time.Duration
	for i := range boards {
		seed := seedNumber(i)
		b := dealNoGuess(t, "intermediate", seed)
		racer := b.Bot(skill, seed.Rand("bot"))

		p := b.Start(games.Race)
		move, ok := racer.Next(p, 0)
		for ok {
			p, _ = p.Apply(move)
			move, ok = racer.Next(p, move.At)
		}

		if p.Status().State != games.Won {
			t.Fatalf("the %v bot did not clear seed %s", skill, seed)
		}
		total += p.Status().Ended
	}
	return total / boards
}

func TestStrongerBotsClearBoardsFaster(t *testing.T) {
	weakerTime := 6 * time.Minute
	for _, skill := range []games.Skill{games.Easy, games.Steady, games.Sharp} {
		got := meanBotTime(t, skill)
		t.Logf("%v: %v", skill, got)
		if got >= weakerTime {
			t.Errorf("the %v bot took %v; want under %v", skill, got, weakerTime)
		}
		weakerTime = got
	}
}
