package room

import (
	"slices"
	"sync"
	"testing/synctest"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/report"
	"play.example/warren/internal/scores"
	"play.example/warren/keys"
)

// ledger is a Scorer that writes down what it is told. It has one daily attempt to give.
type ledger struct {
	disk chan struct{} // if set, Record waits until it is closed

	mu           sync.Mutex
	results      []scores.Result
	races        []scores.Round
	attemptSpent bool
}

func (l *ledger) Record(result scores.Result) scores.Verdict {
	if l.disk != nil {
		<-l.disk
	}

	l.mu.Lock()
	defer l.mu.Unlock()
	l.results = append(l.results, result)
	return scores.Verdict{Why: result.Why}
}

func (l *ledger) EndRound(race scores.Round) (map[keys.PlayerID]scores.Rating, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.races = append(l.races, race)
	return map[keys.PlayerID]scores.Rating{}, nil
}

func (*ledger) DailySeed(_ games.Name, day scores.Day) games.Seed {
	return games.Seed(day.String())
}

func (*ledger) KeysNear(who keys.Player) []keys.Fingerprint { return []keys.Fingerprint{who.Key} }

func (*ledger) DailyOver(_ games.Name, day scores.Day) bool {
	return day < scores.DayOf(time.Now())
}

func (l *ledger) SpendAttempt(keys.Player, games.Name, scores.Day) (scores.Reason, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.attemptSpent {
		return scores.Reason{Cause: scores.SecondTry}, nil
	}
	l.attemptSpent = true
	return scores.Reason{}, nil
}

func (*ledger) EndAttempt(keys.Player, games.Name, scores.Day) {}

func (*ledger) ReturnAttempt(keys.Player, games.Name, scores.Day) {}

func (*ledger) KeepReport(scores.RoomReport) error { return nil }

func (*ledger) Report(string) (report.Report, bool) { return report.Report{}, false }

// recordedRuns waits for the recorders, and returns the runs in order.
func (l *ledger) recordedRuns() []scores.Result {
	synctest.Wait()
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.results)
}

// recordedRaces waits for the recorders, and returns the races in order.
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
	words  string // the game's own reason
}

func (l *ledger) credits() []credited {
	var credits []credited
	for _, result := range l.recordedRuns() {
		credits = append(credits, credited{
			name:   result.Name.String(),
			counts: result.Counts,
			cause:  result.Why.Cause,
			words:  result.Why.GamesWords,
		})
	}
	return credits
}
