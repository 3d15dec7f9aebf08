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
	Setup Setup
	Round Round // zero in the waiting room
	Me    MemberID

	watching   bool
	sittingOut bool
	own        *Racer // nil if the viewer has no run
	ownPlace   int
}

// Snapshot is the part of a View that a move does not change.
type Snapshot struct {
	Code     Code
	Kind     Kind
	Phase    Phase
	Members  []Member
	Watchers []Member
	Host     MemberID
	Champion *Member // who has just taken the series
	Chat     []Line
	StartsAt time.Time // of a quick match that is gathering, or of a cup's next round
	Locked   bool
	Tally    *Tally // nil unless the Kind is Shared
}

// Round is the current or the latest round.
type Round struct {
	Rules    games.Rules
	Seed     games.Seed // empty while it is hidden
	Daily    scores.Day
	Together bool // the racers are a team, and all have the same play
	Ranked   bool // a clean finish counts for the main leaderboard or a daily's
	Start    time.Time
	Closes   time.Time // when the others run out of time; zero until someone has finished
	Racers   []Racer   // the leader first
	Unsaved  bool      // the race could not be stored
	Reveal   bool      // the solution may be shown
	Recap    *Recap    // nil until the round has ended

	secret        bool // seeing a rival's position would help a racer
	boardsOpen    bool // those who are not racing may see it all the same
	firstInDanger int
	places        map[MemberID]int // nil unless the round is large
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
	m := s.member
	view := View{Snapshot: r.views.snapshot, Round: r.views.round, Me: m.ID, watching: m.watching, ownPlace: -1}
	view.Setup = r.setupFor(m)
	view.sittingOut = m.SittingOut
	if r.phase == Waiting {
		return view, nil
	}
	if e := r.round.entryOf(m); e != nil {
		view.ownPlace = e.place
		view.own = &view.Round.Racers[e.place]
		if newest := e.racer(); newest != *view.own {
			view.own = new(newest)
		}
	}
	return view, nil
}

// Own returns the viewer's run in the round, or nil. In a large round it can be
// a few moves newer than their row among the Racers.
func (v View) Own() *Racer { return v.own }

// OwnPlace returns the viewer's index among the Racers, or -1.
func (v View) OwnPlace() int { return v.ownPlace }

// IsWatcher reports whether the viewer has no seat among the racers.
func (v View) IsWatcher() bool { return v.watching }

// SitsOut reports whether the viewer has a seat but starts no rounds.
func (v View) SitsOut() bool { return v.sittingOut }

// IsLarge reports whether the round has more racers than a SmallRoom.
func (rd *Round) IsLarge() bool { return len(rd.Racers) > SmallRoom }

// PlaceOf returns a member's index among the Racers, or -1.
func (rd *Round) PlaceOf(id MemberID) int {
	if !rd.IsLarge() {
		return slices.IndexFunc(rd.Racers, func(racer Racer) bool { return racer.ID == id })
	}
	if place, ok := rd.places[id]; ok {
		return place
	}
	return -1
}

// RankAt returns the rank, from 1, of the racer at an index.
func (rd *Round) RankAt(place int) int {
	return RankAt(rd.Racers, place, func(racer Racer) *Run { return racer.Run })
}

// Winners returns who won a round that has ended: one racer, several in a dead heat, or none.
// Someone who is out of a knockout wins nothing, however fast they were.
func (rd *Round) Winners() []Racer {
	var winners []Racer
	for _, racer := range rd.Racers {
		isSlower := len(winners) > 0 && racer.Time != winners[0].Time
		if racer.Outcome != Finished || isSlower {
			break
		}
		if !racer.Out {
			winners = append(winners, racer)
		}
	}
	return winners
}

// InDanger reports whether the racer at an index would go out of the knockout if the round ended now.
func (rd *Round) InDanger(place int) bool {
	return place >= rd.firstInDanger && !rd.Racers[place].Out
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

	isRacing := v.own != nil && v.own.Outcome == OnCourse
	return v.Round.boardsOpen && !isRacing
}
