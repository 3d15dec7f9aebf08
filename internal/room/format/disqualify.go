package format

import "play.example/warren/internal/lists"

// Disqualify puts a racer out at once, whatever the plan. Their row stays, in last place and without points.
// The rounds that they won, and a knockout, pass to whoever came next. Nobody else's points change.
func (t *Table[R]) Disqualify(racer R) {
	t.disqualified[racer] = true
	delete(t.wins, racer)
	for _, scores := range t.rounds {
		score, started := scores[racer]
		if !started {
			continue
		}
		scores[racer] = Score{Finished: score.Finished, Time: score.Time}
		if score.Won {
			t.passOnWin(scores)
		}
	}

	k := &t.knockout
	delete(k.exits, racer)
	k.alive = lists.Delete(k.alive, racer)
	if k.exits != nil && len(k.alive) == 0 {
		t.reviveRunnerUp()
	}
}

// passOnWin gives a round to those who have the most points from it.
func (t *Table[R]) passOnWin(scores map[R]Score) {
	most := 1 // what any finish earns
	for _, score := range scores {
		most = max(most, score.Points)
	}
	for racer, score := range scores {
		if score.Points == most && !score.Won {
			score.Won = true
			scores[racer] = score
			t.wins[racer]++
		}
	}
}

// reviveRunnerUp brings back whoever lasted longest, when a knockout has lost its winner. A tie stays a tie.
func (t *Table[R]) reviveRunnerUp() {
	standings := t.Standings(nil)
	isTie := len(standings) > 1 && standings[1].Rank == 1
	if len(standings) == 0 || isTie || standings[0].OutIn == 0 {
		return
	}
	runnerUp := standings[0].Racer
	delete(t.knockout.exits, runnerUp)
	t.knockout.alive = []R{runnerUp}
}
