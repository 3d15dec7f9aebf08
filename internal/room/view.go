package room

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
)

// View is a room at one moment, as one seat may see it. Views share what they point
// to, so nothing in one may be changed.
type View struct {
	*Snapshot
	Round Round // zero in the waiting room
	Me    MemberID
}

// Snapshot is the part of a View that a move does not change.
type Snapshot struct {
	Code     Code
	Kind     Kind
	Setup    Setup
	Phase    Phase
	Members  []Member
	Watchers []Member // listed only between rounds
	Watching int
	Host     MemberID
	Champion *Member // who has just taken the series
	Chat     []Line
	StartsAt time.Time // of a quick match that is gathering
}

// Round is the current or the latest round.
type Round struct {
	Rules   games.Rules
	Seed    games.Seed // empty while it is hidden
	Daily   scores.Day
	Ranked  bool // a clean finish can be a first sight or a daily attempt
	Start   time.Time
	Closes  time.Time // zero until someone has finished
	Racers  []Racer   // the leader first
	Unsaved bool      // the race could not be stored
	Reveal  bool      // the solution may be shown
	Recap   *Recap    // nil until the round has ended

	secret     bool // seeing a rival's position would help a racer
	boardsOpen bool // those who are not racing may see it all the same
}

// Racer is a member and their run in a round.
type Racer struct {
	*Member
	*Run
}

// View returns the room as it is now, or why the seat is no longer in it.
func (s *Seat) View() (View, error) {
	r := s.member.room
	r.mu.Lock()
	defer r.mu.Unlock()

	if s.lost != nil {
		return View{}, s.lost
	}
	r.refreshViews()
	return View{Snapshot: r.views.snapshot, Round: r.views.round, Me: s.member.ID}, nil
}

// Own returns the viewer's run in the round, or nil.
func (v View) Own() *Racer {
	for i, racer := range v.Round.Racers {
		if racer.ID == v.Me {
			return &v.Round.Racers[i]
		}
	}
	return nil
}

// IsWatcher reports whether the viewer has no seat among the racers.
func (v View) IsWatcher() bool {
	return !slices.ContainsFunc(v.Members, func(m Member) bool { return m.ID == v.Me })
}

// Play returns a racer's position, or nil if the viewer may not see it yet.
func (v View) Play(of *Racer) games.Play {
	if !v.maySee(of) {
		return nil
	}
	return of.play
}

func (v View) maySee(racer *Racer) bool {
	if v.Phase == Counting {
		return false
	}
	if racer.ID == v.Me || v.Phase == Results || !v.Round.secret {
		return true
	}

	own := v.Own()
	isRacing := own != nil && own.Outcome == OnCourse
	return v.Round.boardsOpen && !isRacing
}
