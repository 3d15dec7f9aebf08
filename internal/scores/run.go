package scores

import (
	"container/list"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/keys"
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
	Player keys.Player
	Name   players.Name // of a guest
	// Team takes the place of Player and Name for a shared run. Its order is that of the moves' teammates.
	Team    []Teammate
	Run     games.Run
	Began   time.Time
	State   games.State // Playing if it was given up
	Time    time.Duration
	Effort  games.Effort
	Counts  Counts
	Why     Reason // why it does not count for a main leaderboard or a daily
	Daily   Day    // of the daily that was played, for practice too
	Attempt bool   // it was the key's ranked attempt at that daily, even if a hint spoilt it
	Veil    *Veil  // nil if the seed and the replay may be seen at once
}

// Teammate is one of those who made a shared run.
type Teammate struct {
	Player keys.Player
	Name   players.Name // of a guest
}

// run is a Result as it is kept. Runs are most of the server's memory, so it is small.
type run struct {
	runRules
	id           RunID
	seq          uint64
	player       *player // a team, if the run has a roster
	roster       *roster // nil unless the run was shared
	seed         games.Seed
	veil         *Veil
	moves        []byte        // packed, or nil once they have been evicted
	inReplays    *list.Element // its place in Scores.replays, while the moves are kept
	beganMS      int64         // in Unix milliseconds
	tookMS       int64
	daily        Day
	work         uint16 // of a win, or 0 if it is not known
	measured     bool   // it is counted in the statistics; false for an old run that backfill has not reached
	mode         games.Mode
	state        games.State
	counts       Counts
	countsOnSeed bool  // it counts for its seed's table, until that is evicted
	rank, racers uint8 // in its race, or 0. They are not stored.
	isSeedRow    bool  // it is its player's row there, which saves looking that up
}

func (r *run) place() place        { return place{score: r.tookMS, tie: r.seq} }
func (r *run) began() time.Time    { return time.UnixMilli(r.beganMS) }
func (r *run) time() time.Duration { return time.Duration(r.tookMS) * time.Millisecond }
func (r *run) game() games.Name    { return r.rules.Game().Info().Name }

// Record keeps a run and ranks it. It may wait for the disk.
func (s *Scores) Record(result Result) Verdict {
	s.store.Lock()
	defer s.store.Unlock()
	if len(result.Team) > 0 {
		return s.recordShared(result)
	}

	owner, ok := s.ownerOf(result.Player, result.Began)
	if !ok {
		s.changeMemory(func() { s.closeAttemptOf(result) })
		return Verdict{}
	}
	record, err := s.namedRecordFor(owner, result.Name)
	if err != nil {
		return Verdict{Why: reasonFor(err)}
	}

	r := s.newRun(result)
	if r.counts == DailyAttempt {
		record.addStreak(1, result.Daily)
	}
	record.countGame(r, result.Effort.Clicks)

	s.queuePlayer(record)
	s.queueRun(r, record.ID)
	return s.commitRun(r, result, func() *player { return s.install(record) })
}

// namedRecordFor is recordFor, for a player who is about to be shown on a leaderboard and so needs a name.
func (s *Scores) namedRecordFor(who keys.Player, guestName players.Name) (playerRecord, error) {
	record, err := s.recordFor(who)
	if err != nil {
		return playerRecord{}, err
	}

	if who.Guest() {
		record.Name = guestName.String()
	}
	s.Players.ClaimName(&record.Account)
	return record, nil
}

// commitRun saves a run that has been queued, and ranks it under the player or team that installOwner returns.
func (s *Scores) commitRun(r *run, result Result, installOwner func() *player) Verdict {
	s.queueMoves(r)

	var verdict Verdict
	err := s.commit(func() {
		s.closeAttemptOf(result)

		today := DayOf(time.Now())
		r.player = installOwner()
		s.addRun(r, today)
		verdict = s.verdictOn(r, today)

		s.pruneRuns(r.player)
		s.updateUnranked(r.player)
		s.evict(today)
	})
	verdict.Why = result.Why
	verdict.Unsaved = err != nil
	return verdict
}

// isBy reports whether a player made the run, alone or in a team.
func (r *run) isBy(id keys.PlayerID) bool {
	if r.roster != nil {
		return r.roster.has(id)
	}
	return r.player.account.ID == id
}

// leaderboard returns the all-time main leaderboard for runs like this one.
func (r *run) leaderboard() Leaderboard {
	return Leaderboard{Rules: r.rules, Together: r.roster != nil}
}

func (s *Scores) closeAttemptOf(result Result) {
	if result.Attempt {
		game := result.Run.Rules.Game().Info().Name
		delete(s.openAttempts, attempt{key: result.Player.Key, game: game, day: result.Daily})
	}
}

// newRun gives a result its ID and the next number. The run has no player yet.
func (s *Scores) newRun(result Result) *run {
	s.seq++
	r := &run{
		runRules: rulesOfRun(s.Games, result.Run.Rules),
		id:       RunID(rand.Uint64() | 1<<63), // With the top bit set, all IDs have the same length.
		seq:      s.seq,
		seed:     result.Run.Seed,
		veil:     result.Veil,
		moves:    packMoves(result.Run.Moves),
		beganMS:  result.Began.UnixMilli(),
		tookMS:   result.Time.Milliseconds(),
		daily:    result.Daily,
		mode:     result.Run.Mode,
		state:    result.State,
	}
	r.setEffort(result.Effort)
	if result.State == games.Won {
		r.counts = result.Counts
		r.countsOnSeed = result.Counts != Nowhere
	}
	return r
}

func (s *Scores) addRun(r *run, today Day) {
	s.runs[r.id] = r
	r.player.runs = append(r.player.runs, r)
	if r.moves != nil {
		r.inReplays = s.replays.PushBack(r)
		s.replayBytes += len(r.moves)
	}
	s.addRows(r, today)
}
