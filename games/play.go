package games

import (
	"cmp"
	"time"
)

// Move is one input of a player. Each game gives the numbers below 1<<24 their meaning.
type Move uint32

// TimedMove is a move and when it arrived, counted from the board's appearing.
// The moves of a run come in order, at whole milliseconds.
type TimedMove struct {
	At   time.Duration
	Move Move
}

// Mode tells a game whether it is played alone, raced or shared.
type Mode uint8

// The modes. Their numbers are stored with runs.
const (
	Solo Mode = iota
	Race
	Together // only for Rules that CanShare
)

// State is how far a Play has come.
type State uint8

// The states. Their numbers are stored with runs.
const (
	Playing State = iota
	Won
	Lost
)

// Status is what rooms and scores know about a Play.
type Status struct {
	Progress int // percent
	// ToGo orders plays of equal Progress, the least first. A game may leave it at 0.
	ToGo int
	// Once Started is set, the clock runs from Began until Ended.
	Began, Ended time.Duration
	Started      bool

	State State
	Haul  Haul
	// Flaw, unless it is zero, is why the run can count only among runs on the same seed.
	Flaw Flaw
	// Aid, unless it is NoAid, is why the run cannot count at all.
	Aid Aid
}

// Haul is how much a player has gathered, on a board with things to gather. On any other it is zero.
type Haul struct{ Has, Of uint8 }

// CompareProgress orders the play that has come further first.
func CompareProgress(a, b Status) int {
	return cmp.Or(cmp.Compare(b.Progress, a.Progress), cmp.Compare(a.ToGo, b.ToGo))
}

// Aid is help that a player has taken from the game.
type Aid uint8

// The aids.
const (
	NoAid Aid = iota
	Hint
)

// Flaw is what sets a run apart from a clean one on a fair board.
type Flaw struct {
	// HitMine is set once a run has gone on after a mine.
	HitMine bool
	// Under3BV, unless it is 0, is the least 3BV that ranks, which the board falls short of.
	Under3BV uint16
}

// IsZero reports whether the run has no flaw.
func (f Flaw) IsZero() bool { return f == Flaw{} }

// Clock returns the player's time at now. It stops when the Play ends.
func (s Status) Clock(now time.Duration) time.Duration {
	switch {
	case !s.Started:
		return 0
	case s.State != Playing:
		return s.Ended - s.Began
	default:
		return max(0, now-s.Began)
	}
}

// Play is one player's position on a Board.
type Play interface {
	// Apply advances to the move's time and makes the move. It reports false if
	// the move had no effect, and a run may then leave the move out.
	Apply(TimedMove) (Play, bool)
	// Advance lets time pass. Advancing in several steps or in one is the same.
	Advance(now time.Duration) Play
	// Due returns when the Play will next change without a move, if it will.
	Due() (time.Duration, bool)
	Status() Status
}

// Skill is a bot's strength.
type Skill uint8

// The three strengths.
const (
	Easy Skill = iota
	Steady
	Sharp
)

func (s Skill) String() string { return [...]string{"easy", "steady", "sharp"}[s] }

// Bot is a source of moves. They go through Play.Apply like anyone's.
type Bot interface {
	// Next plans the move after one made at now, or reports that there is none.
	Next(p Play, now time.Duration) (TimedMove, bool)
}

// Run is a whole attempt. Results, replays and ghosts all come from it.
type Run struct {
	Rules Rules
	Seed  Seed
	Mode  Mode
	Moves []TimedMove
}

// End returns the run's position on its board when nothing more happens.
func (r Run) End(b Board) Play {
	p := b.Start(r.Mode)
	for _, m := range r.Moves {
		p, _ = p.Apply(m)
	}

	for {
		due, ok := p.Due()
		if !ok {
			return p
		}
		p = p.Advance(due)
	}
}
