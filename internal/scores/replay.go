package scores

import (
	"container/list"
	"errors"
	"fmt"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
)

var (
	errNoMoves     = errors.New("the moves of that run are no longer kept")
	errStillRacing = errors.New("that replay opens when its round, or its cup, is over for everyone")
	errDailyLate   = errors.New("yesterday's replays open when its last try has ended")
)

// SealedError refuses a replay of today's daily to someone who has not had their own try.
type SealedError struct{ Game games.Game }

func (*SealedError) Error() string {
	return "today's replays open once you have played the daily, and not as a guest"
}

// Replay is a recorded run.
type Replay struct {
	ID     RunID
	Player *players.Player
	Team   Team // takes the place of Player for a shared run
	Run    games.Run
	State  games.State
	Time   time.Duration
	Began  time.Time
	// Daily is the day of a daily, whose seed must not be shown until it is over.
	Daily Day
}

// HasGhost reports whether the run can be raced against.
func (r Replay) HasGhost() bool { return r.State == games.Won && r.Team == nil }

// Replay returns a run with its moves, or why the viewer cannot have it.
func (s *Scores) Replay(id RunID, viewer *players.Player) (Replay, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	r := s.book.runs[id]
	if r == nil {
		return Replay{}, fmt.Errorf("no replay %q: it may have been beaten or grown old. "+
			"The leaderboard has others", id)
	}

	if err := s.whyNoReplay(r, viewer); err != nil {
		return Replay{}, err
	}

	moves, err := games.UnpackMoves(r.moves)
	replay := Replay{
		ID:     id,
		Player: r.holder.player,
		Run:    games.Run{Rules: r.rules, Seed: r.seed, Mode: r.Mode, Moves: moves},
		Team:   r.team,
		State:  r.State,
		Time:   r.time(),
		Began:  r.began(),
		Daily:  r.Daily,
	}
	return replay, err
}

// whyNoReplay returns nil if the viewer may have r's replay.
func (s *Scores) whyNoReplay(r *run, viewer *players.Player) error {
	switch {
	case r.moves == nil:
		return errNoMoves
	case r.veil.Hides():
		return errStillRacing
	case r.Daily == 0 || s.Dailies.Over(r.game(), r.Daily):
		return nil
	case s.Dailies.hasPlayed(viewer, daily{game: r.game(), day: r.Daily}):
		return nil
	case r.Daily < today():
		return errDailyLate
	default:
		return &SealedError{Game: r.rules.Game()}
	}
}

// replays has the runs whose moves are kept. Its owner guards it.
type replays struct {
	oldestFirst list.List // of *run
	bytes       int
}

func (rs *replays) add(r *run) {
	if r.moves != nil {
		r.inReplays = rs.oldestFirst.PushBack(r)
		rs.bytes += len(r.moves)
	}
}

func (rs *replays) drop(tx *store.Tx, r *run) {
	if r.inReplays == nil {
		return
	}
	rs.oldestFirst.Remove(r.inReplays)
	rs.bytes -= len(r.moves)
	r.moves = nil
	r.inReplays = nil
	tx.Delete(store.Moves, r.storeKey())
}
