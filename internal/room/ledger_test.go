package room

import (
	"slices"
	"sync"
	"testing/synctest"

	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
)

// ledger writes down what the leaderboard is told.
type ledger struct {
	scorer
	disk chan struct{} // if set, Record waits until it is closed

	mu      sync.Mutex
	results []scores.Result
	races   []scores.Round
}

func (l *ledger) Record(result scores.Result) scores.Verdict {
	if l.disk != nil {
		<-l.disk
	}

	l.mu.Lock()
	defer l.mu.Unlock()
	l.results = append(l.results, result)
	return l.scorer.Record(result)
}

func (l *ledger) EndRound(race scores.Round) (map[*players.Player]scores.Rating, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.races = append(l.races, race)
	return l.scorer.EndRound(race)
}

// recordedRuns waits for the queues, and returns the runs in order.
func (l *ledger) recordedRuns() []scores.Result {
	synctest.Wait()
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.results)
}

// recordedRaces waits for the queues, and returns the races in order.
func (l *ledger) recordedRaces() []scores.Round {
	synctest.Wait()
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.races)
}

// credited is the part of a recorded run that says what it counts for.
type credited struct {
	name   string
	counts scores.Counts
	cause  scores.Cause
}

func (l *ledger) credits() []credited {
	var credits []credited
	for _, result := range l.recordedRuns() {
		credits = append(credits, credited{
			name:   result.Player.Name().String(),
			counts: result.Counts,
			cause:  result.Why.Cause,
		})
	}
	return credits
}
