package scores

import (
	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores/tally"
	"play.example/warren/internal/store"
)

// Progress is what a player has done, besides their runs and ratings. It is stored as JSON, under
// the player's ID. Its maps are replaced and never changed, since a backup may be reading them.
type Progress struct {
	// Streak is how many days in a row, up to StreakDay, have a finished try at a daily.
	Streak    int                    `json:"streak,omitempty"`
	StreakDay Day                    `json:"streakDay,omitempty"`
	Tallies   map[string]tally.Tally `json:"tallies,omitempty"` // by the name of the level's leaderboard
	// Dailies has how the latest ranked try at each game ended.
	Dailies map[games.Name]TryResult `json:"dailies,omitempty"`
}

// progresses has the Progress of each player who has any. It is safe for concurrent use.
type progresses struct{ *store.Table[string, Progress] }

// of takes an ID as it is, even one that has come to lead to another.
func (ps progresses) of(p *players.Player) Progress { return ps.Get(p.ID().StoreKey()) }

// set stores a player's progress, unless they have none.
func (ps progresses) set(tx *store.Tx, p *players.Player, progress Progress) {
	if progress.Streak > 0 || len(progress.Tallies) > 0 || len(progress.Dailies) > 0 {
		ps.Put(tx, p.ID().StoreKey(), progress)
	}
}

func (p Progress) withTally(level string, t tally.Tally) Progress {
	p.Tallies = lists.With(p.Tallies, level, t)
	return p
}

// withRun adds a run that has just ended.
func (p Progress) withRun(r *run, result Result) Progress {
	if result.Try != nil {
		ended := TryResult{Day: r.Daily, Seq: r.seq, Won: r.State == games.Won, MS: r.TookMS, Percent: result.Percent}
		p = p.withTry(r.game(), ended)
	}
	if r.Counts == DailyAttempt {
		p = p.withStreak(1, r.Daily)
	}
	if !r.isGame() {
		return p
	}
	win := tally.NewWin(r.seq, r.TookMS, result.Effort)
	return p.withTally(r.level(), p.Tallies[r.level()].With(OutcomeOf(r.State, r.Counts), win))
}

// OutcomeOf says how a run counts in a tally.
func OutcomeOf(state games.State, counts Counts) tally.Outcome {
	switch {
	case state != games.Won:
		return tally.NotWon
	case counts >= MainLeaderboard:
		return tally.RankedWin
	default:
		return tally.UnrankedWin
	}
}

// withStreak adds a number of days in a row, which end on a given day.
// If they neither touch nor overlap the streak so far, the later of the two stays.
func (p Progress) withStreak(days int, last Day) Progress {
	dayBefore := last - Day(days)
	ownDayBefore := p.StreakDay - Day(p.Streak)
	switch {
	case dayBefore > p.StreakDay:
		p.Streak = days
		p.StreakDay = last
	case ownDayBefore <= last:
		p.StreakDay = max(p.StreakDay, last)
		p.Streak = int(p.StreakDay - min(ownDayBefore, dayBefore))
	}
	return p
}

// JoinedWith returns the progress of two players who have become one.
func (p Progress) JoinedWith(other Progress) Progress {
	p = p.withStreak(other.Streak, other.StreakDay)
	for level, theirs := range other.Tallies {
		p = p.withTally(level, p.Tallies[level].JoinedWith(theirs))
	}
	for game, theirs := range other.Dailies {
		p = p.withTry(game, theirs)
	}
	return p
}

// without takes a run out of the bests and the trend of its level. The kept runs may take its place.
func (p Progress) without(gone *run, kept []*run) Progress {
	t, counted := p.Tallies[gone.level()]
	if !counted {
		return p
	}

	var others []tally.Win
	for _, r := range kept {
		if r.Counts >= MainLeaderboard && r.isGame() && r.level() == gone.level() {
			others = append(others, r.asWin())
		}
	}
	return p.withTally(gone.level(), t.Without(gone.seq, others))
}
