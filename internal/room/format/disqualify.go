package format

import (
	"slices"

	"play.example/warren/internal/lists"
)

// stillIn is the place in the exit of a racer who was disqualified before a knockout had put them out.
const stillIn = -1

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
		scores[racer] = Score{Finished: score.Finished, Time: score.Time, Withheld: score.earned()}
		if score.Won {
			t.passOnWin(scores)
		}
	}

	k := &t.knockout
	if _, wentOut := k.exits[racer]; !wentOut && slices.Contains(k.alive, racer) {
		k.exits[racer] = exit{round: t.played, place: stillIn}
	}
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
	t.knockout.alive = []R{standings[0].Racer} // Their exit is kept, in case the winner is reinstated.
}

// Reinstate undoes Disqualify. A racer who was still in a knockout is in again, unless it has had a round without them.
func (t *Table[R]) Reinstate(racer R) {
	delete(t.disqualified, racer)
	for _, scores := range t.rounds {
		if score := scores[racer]; score.Withheld > 0 {
			scores[racer] = Score{Finished: true, Time: score.Time, Points: score.Withheld}
			t.takeBackWin(scores)
			t.passOnWin(scores)
		}
	}

	k := &t.knockout
	if k.exits[racer] == (exit{round: t.played, place: stillIn}) {
		delete(k.exits, racer)
		wasRevived := func(other R) bool { return k.exits[other] != exit{} }
		k.alive = append(slices.DeleteFunc(k.alive, wasRevived), racer)
	}
	if k.exits != nil && len(k.alive) == 0 {
		t.reviveRunnerUp()
	}
}

func (t *Table[R]) takeBackWin(scores map[R]Score) {
	for racer, score := range scores {
		if score.Won {
			score.Won = false
			scores[racer] = score
			t.wins[racer]--
		}
	}
}

// Strike takes out the row of a disqualified racer, and the points that others earned by beating them.
func (t *Table[R]) Strike(racer R) {
	firstRound := t.played - len(t.rounds) + 1
	for i, scores := range t.rounds {
		struck, started := scores[racer]
		delete(scores, racer)
		if wasIn := !t.plan.Knockout || firstRound+i <= t.knockout.exits[racer].round; !started || !wasIn {
			continue
		}
		for other, score := range scores {
			switch {
			case score.Points > max(1, struck.earned()):
				score.Points--
			case score.Withheld > max(1, struck.earned()):
				score.Withheld--
			}
			scores[other] = score
		}
	}
	t.racers = lists.Delete(t.racers, racer)
	delete(t.knockout.exits, racer)
}

// earned returns a round's points, whether or not they count.
func (s Score) earned() int { return s.Points + s.Withheld }

// FirstField returns those who started the first round that counts.
func (t *Table[R]) FirstField() []R {
	return lists.Where(t.racers, func(racer R) bool {
		_, started := t.rounds[0][racer]
		return started
	})
}
