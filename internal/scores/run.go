package scores

import (
	"container/list"
	"encoding/binary"
	"errors"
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

// Counts says which boards a finished run belongs on.
type Counts uint8

// What a run counts for. The numbers are stored.
const (
	Nowhere      Counts = iota
	SeedOnly            // its seed's board
	FirstSight          // that, and the first-sight boards
	DailyAttempt        // that, and the daily board
)

// Result is a run that has ended, however it ended.
type Result struct {
	Player  keys.Player
	Name    players.Name // of a guest
	Run     games.Run
	Began   time.Time
	State   games.State // Playing if it was given up
	Time    time.Duration
	Counts  Counts
	Why     Reason // it is no first sight or daily attempt
	Daily   Day    // of the daily that was played, for practice too
	Attempt bool   // it was the key's ranked try at that daily, even if a hint spoilt it
	// Live keeps the seed and the replay hidden until EndRound.
	Live bool
}

type run struct {
	runRules
	id          RunID
	seq         uint64
	player      *player
	seed        games.Seed
	moves       []byte
	age         *list.Element // in Scores.replays while the moves are kept
	beganMS, ms int64
	daily       Day
	mode        games.Mode
	state       games.State
	counts      Counts
	onSeedBoard bool // it counts there, until that board is evicted
	seedRow     bool // and is its player's row, as most runs are
}

func (r *run) place() place        { return place{r.ms, r.seq} }
func (r *run) began() time.Time    { return time.UnixMilli(r.beganMS) }
func (r *run) time() time.Duration { return time.Duration(r.ms) * time.Millisecond }

// Record keeps a run and ranks it. It may wait for the disk.
func (s *Scores) Record(res Result) Verdict {
	s.writing.Lock()
	defer s.writing.Unlock()
	card, err := s.cardFor(res.Player)
	if err != nil {
		return Verdict{Why: reasonFor(err)}
	}
	if res.Player.Guest() {
		card.Name = res.Name.String()
	}
	s.claimName(&card)
	s.seq++
	r := &run{
		id: RunID(rand.Uint64() | 1<<63), seq: s.seq,
		runRules: rulesOfRun(s.Games, res.Run.Rules), seed: res.Run.Seed,
		moves: packMoves(res.Run.Moves), beganMS: res.Began.UnixMilli(), ms: res.Time.Milliseconds(),
		daily: res.Daily, mode: res.Run.Mode, state: res.State,
	}
	if res.State == games.Won {
		r.counts, r.onSeedBoard = res.Counts, res.Counts != Nowhere
	}
	if r.counts == DailyAttempt {
		card.extendStreak(res.Daily)
	}
	s.store.putCard(card)
	s.store.putRun(r, card.ID)
	s.store.putMoves(r)
	v := Verdict{Replay: r.id, Why: res.Why}
	v.Unsaved = nil != s.commit(func() {
		if res.Live {
			s.live[r.seed] = true
		}
		s.closeAttempt(res)
		today := DayOf(time.Now())
		r.player = s.install(card)
		s.keep(r, today)
		s.judge(r, today, &v)
		s.prune(r.player)
		s.reconsider(r.player)
		s.evict(today)
	})
	return v
}

func (s *Scores) keep(r *run, today Day) {
	s.runs[r.id], r.player.runs = r, append(r.player.runs, r)
	if r.moves != nil {
		r.age, s.replayBytes = s.replays.PushBack(r), s.replayBytes+len(r.moves)
	}
	s.enter(r, today)
}

// packMoves writes each move as two varints: the milliseconds since the one
// before, and the move.
func packMoves(moves []games.TimedMove) []byte {
	packed := make([]byte, 0, 3*len(moves))
	var last time.Duration
	for _, m := range moves {
		packed = binary.AppendUvarint(packed, uint64((m.At - last).Milliseconds()))
		packed, last = binary.AppendUvarint(packed, uint64(m.Move)), m.At
	}
	return packed
}

func unpackMoves(packed []byte) ([]games.TimedMove, error) {
	var moves []games.TimedMove
	var at time.Duration
	for len(packed) > 0 {
		var pair [2]uint64
		for i := range pair {
			v, n := binary.Uvarint(packed)
			if n <= 0 || v >= 1<<32 {
				return nil, errors.New("the moves of this run are damaged")
			}
			pair[i], packed = v, packed[n:]
		}
		at += time.Duration(pair[0]) * time.Millisecond
		moves = append(moves, games.TimedMove{At: at, Move: games.Move(pair[1])})
	}
	return moves, nil
}
