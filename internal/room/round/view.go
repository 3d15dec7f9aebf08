package round

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/scores"
)

// View is a round at one moment. Views share what they point to, so nothing in one may be changed.
type View struct {
	Rules   games.Rules
	Seed    games.Seed // empty while it is hidden
	Daily   scores.Day
	Way     Way
	Ranked  bool // a clean finish counts for the main leaderboard or a daily's
	Start   time.Time
	Closes  time.Time // when the others run out of time; zero until someone waits for them
	Racers  []Racer   // the leader first
	Unsaved bool      // the race could not be stored
	Reveal  bool      // the solution may be shown
	Ghost   *GhostRun // nil unless a ghost races
	Recap   *Recap    // nil until the round has ended

	secret        bool // seeing a rival's position would help a racer
	boardsOpen    bool // those who are not racing may see it all the same
	firstInDanger int
	indexes       map[roster.ID]int // nil unless the round is large
}

// Racer is a member and their run in a round.
type Racer struct {
	*roster.Member
	*Run
}

// View returns the round without its Racers, and with its seed only if that was never hidden.
// describe gives the members that Rank then uses.
func (rd *Round) View(describe func(*roster.Entrant) roster.Member) View {
	// Every change that is not a move comes here, so it allocates as little as it can.
	runs := make([]Run, len(rd.Entries.all))
	for i, e := range rd.Entries.all {
		if member := describe(e.entrant); e.shown.Member == nil || *e.shown.Member != member {
			e.shown.Member = new(member)
		}
		runs[i] = e.Run
		e.shown.Run = &runs[i]
	}

	plan := rd.plan
	view := View{
		Rules:      plan.Rules,
		Seed:       plan.Seed.IfKnown(),
		Daily:      plan.Seed.Daily,
		Way:        plan.Way,
		Ranked:     rd.Stakes.best.counts >= scores.MainLeaderboard,
		Start:      rd.Timer.start,
		Closes:     rd.Timer.closes(),
		Unsaved:    rd.Stakes.unsaved,
		Recap:      rd.recap,
		secret:     plan.isSecret(),
		boardsOpen: plan.BoardsOpen,
	}
	if of := plan.Ghost; of != nil {
		view.Ghost = &GhostRun{ID: of.ID, Player: of.Player, Time: of.Time}
	}
	return view
}

// racer returns the entry as it is now. It copies the run only if that has changed.
func (e *entry) racer() Racer {
	if e.shown.Run == nil {
		e.shown.Run = new(e.Run)
	}
	return e.shown
}

// Together reports whether the racers are a team, and all have the same play.
func (v *View) Together() bool { return v.Way.Traits().Teamwork }

// IsLarge reports whether the round has more racers than a SmallRoom.
func (v *View) IsLarge() bool { return len(v.Racers) > SmallRoom }

// IndexOf returns a member's index among the Racers, or -1.
func (v *View) IndexOf(id roster.ID) int {
	if !v.IsLarge() {
		return slices.IndexFunc(v.Racers, func(racer Racer) bool { return racer.ID == id })
	}
	if index, ok := v.indexes[id]; ok {
		return index
	}
	return -1
}

// RankAt returns the rank, from 1, of the racer at an index.
func (v *View) RankAt(index int) int {
	return RankAt(v.Racers, index, func(racer Racer) *Run { return racer.Run })
}

// Winners returns who won a round that has ended: one racer, several in a dead heat, or none.
// Someone who is out of a knockout wins nothing, however fast they were.
func (v *View) Winners() []Racer {
	var winners []Racer
	for _, racer := range v.Racers {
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
func (v *View) InDanger(index int) bool {
	return index >= v.firstInDanger && !v.Racers[index].Out
}

// PlayOf returns a racer's position in a round that has begun, or nil if the viewer may not see it yet.
// The viewer is nil if they have no run.
func (v *View) PlayOf(racer, viewer *Racer) games.Play {
	isOwn := viewer != nil && racer.ID == viewer.ID
	isRacing := viewer != nil && viewer.Outcome == OnCourse
	if isOwn || v.Recap != nil || !v.secret || v.boardsOpen && !isRacing {
		return racer.play
	}
	return nil
}
