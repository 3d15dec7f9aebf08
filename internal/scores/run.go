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
	Why    Reason // why it does not count for a main leaderboard or a daily
	Daily  Day    // of the daily that was played, for practice too
	Veil   *Veil  // nil if the seed and the replay may be seen at once
	// Try is the ranked try that the run was, or nil. Percent is how far it got.
	Try     *Try
	Percent int
}

// run is a Result as it is kept. Runs are most of the server's memory, so it is small.
type run struct {
	rules        games.Rules
	id           RunID
	seq          uint64
	holder       *holder
	team         Team // nil unless the run was shared. It is replaced and never changed.
	seed         games.Seed
	veil         *Veil
	moves        []byte        // packed, or nil once they have been evicted
	inReplays    *list.Element // its place among the replays, while the moves are kept
	beganMS      int64         // in Unix milliseconds
	tookMS       int64
	daily        Day
	work         uint16 // of a win, or 0 if it is not known
	mode         games.Mode
	state        games.State
	counts       Counts
	countsOnSeed bool  // it counts for its seed's table, until that is evicted
	rank, racers uint8 // in its race, or 0
	isSeedRow    bool  // it is its holder's row there, which saves looking that up
}

// newRun gives a result its ID. The run has no holder yet.
func newRun(result Result, seq uint64) *run {
	r := &run{
		rules:   result.Run.Rules,
		id:      RunID(rand.Uint64() | 1<<63), // With the top bit set, all IDs have the same length.
		seq:     seq,
		team:    result.Team,
		seed:    result.Run.Seed,
		veil:    result.Veil,
		moves:   packMoves(result.Run.Moves),
		beganMS: result.Began.UnixMilli(),
		tookMS:  result.Time.Milliseconds(),
		daily:   result.Daily,
		mode:    result.Run.Mode,
		state:   result.State,
	}
	if result.State == games.Won {
		r.work = tally.NewWin(seq, r.tookMS, result.Effort).Work
		r.counts = result.Counts
		r.countsOnSeed = result.Counts != Nowhere
	}
	return r
}

func (r *run) place() place        { return place{score: r.tookMS, tie: r.seq} }
func (r *run) began() time.Time    { return time.UnixMilli(r.beganMS) }
func (r *run) time() time.Duration { return time.Duration(r.tookMS) * time.Millisecond }
func (r *run) game() games.Name    { return r.rules.Game().Info().Name }
func (r *run) level() string       { return r.rules.Category().Name }
func (r *run) speed() float64      { return r.asWin().Speed() }

func (r *run) asWin() tally.Win {
	return tally.NewWin(r.seq, r.tookMS, games.Effort{Work: int(r.work)})
}

// isGame reports whether the run counts as a game played in its player's statistics.
func (r *run) isGame() bool {
	opened := r.state != games.Playing || r.tookMS > 0 && len(r.moves) > 0
	return opened && HasStatistics(r.rules, r.mode)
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
	r.counts = Nowhere
	r.countsOnSeed = false
}
