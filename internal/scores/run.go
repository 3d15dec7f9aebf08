package scores

import (
	"container/list"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"play.example/warren/internal/scores/tally"

	"play.example/warren/games"
	"play.example/warren/internal/players"
)

// RunID names a run and its replay. It is random, and 0 stands for none.
type RunID uint64

func (id RunID) String() string { return strconv.FormatUint(uint64(id), 36) }

// ParseRunID reads what String wrote, in any letter case.
func ParseRunID(s string) (RunID, error) {
	id, err := strconv.ParseUint(strings.TrimSpace(s), 36, 64)
	if err != nil || id == 0 {
		return 0, fmt.Errorf("%q is not a replay ID: find one with: leaderboard --json", s)
	}
	return RunID(id), nil
}

// Counts says which leaderboards a finished run belongs on.
type Counts uint8

// What a run counts for. The numbers are stored.
const (
	Nowhere         Counts = iota
	SeedOnly               // its seed's leaderboard
	MainLeaderboard        // that, and the main leaderboard
	DailyAttempt           // that, and the daily leaderboard
)

// Result is a run that has ended, however it ended.
type Result struct {
	Player *players.Player
	// Team takes the place of Player for a shared run.
	Team   Team
	Run    games.Run
	Began  time.Time
	State  games.State // Playing if it was given up
	Time   time.Duration
	Effort games.Effort
	Counts Counts
	Why    Reason  // why it does not count for a main leaderboard or a daily
	Daily  Day     // of the daily that was played, for practice too
	Veil   *Veil   // nil if the seed and the replay may be seen at once
	Ghost  *Replay // that it was raced against, or nil
	// Try is the ranked try that the run was, or nil. Percent is how far it got.
	Try     *Try
	Percent int
}

// run is a Result as it is kept. Runs are most of the server's memory, so it is small.
type run struct {
	RunFigures
	rules     games.Rules
	seq       uint64
	holder    *holder
	team      Team // nil unless the run was shared. It is replaced and never changed.
	seed      games.Seed
	veil      *Veil
	moves     []byte        // packed, or nil once they have been evicted
	inReplays *list.Element // its place among the replays, while the moves are kept
	isSeedRow bool          // it is its holder's row in its seed's table, which saves looking that up
}

// newRun gives a result its ID. The run has no holder yet.
func newRun(result Result, seq uint64) *run {
	r := &run{
		RunFigures: RunFigures{
			ID:      RunID(rand.Uint64() | 1<<63), // With the top bit set, all IDs have the same length.
			BeganMS: result.Began.UnixMilli(),
			TookMS:  result.Time.Milliseconds(),
			Daily:   result.Daily,
			Mode:    result.Run.Mode,
			State:   result.State,
		},
		rules: result.Run.Rules,
		seq:   seq,
		team:  result.Team,
		seed:  result.Run.Seed,
		veil:  result.Veil,
		moves: games.PackMoves(result.Run.Moves),
	}
	if result.State == games.Won {
		r.Work = tally.NewWin(seq, r.TookMS, result.Effort).Work
		r.Counts = result.Counts
		r.CountsOnSeed = result.Counts != Nowhere
	}
	return r
}

func (r *run) place() place        { return place{score: r.TookMS, tie: r.seq} }
func (r *run) began() time.Time    { return time.UnixMilli(r.BeganMS) }
func (r *run) time() time.Duration { return time.Duration(r.TookMS) * time.Millisecond }
func (r *run) game() games.Name    { return r.rules.Game().Info().Name }
func (r *run) level() string       { return r.rules.Category().Name }
func (r *run) speed() float64      { return r.asWin().Speed() }

// beats reports whether the run ranks above another, which may be nil.
func (r *run) beats(other *run) bool { return other == nil || r.place().compare(other.place()) < 0 }

func (r *run) asWin() tally.Win {
	return tally.NewWin(r.seq, r.TookMS, games.Effort{Work: int(r.Work)})
}

// isGame reports whether the run counts as a game played in its player's statistics.
func (r *run) isGame() bool {
	opened := r.State != games.Playing || r.TookMS > 0 && len(r.moves) > 0
	return opened && HasStatistics(r.rules, r.Mode)
}

// HasStatistics reports whether games under some rules and in a mode are tallied.
func HasStatistics(rules games.Rules, mode games.Mode) bool {
	return rules.Game().Info().WorkName != "" && mode != games.Together && rules.Category().Standard
}

// isBy reports whether a player made the run, alone or in a team.
func (r *run) isBy(p *players.Player) bool {
	return p.Is(r.holder.player) || slices.ContainsFunc(r.team, p.Is)
}

// leaderboard returns the all-time main leaderboard for runs like this one.
func (r *run) leaderboard() Leaderboard {
	return Leaderboard{Rules: r.rules, Together: r.team != nil}
}

func (r *run) makePractice() {
	r.Counts = Nowhere
	r.CountsOnSeed = false
}
