package hosting

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/room/due"
	"play.example/warren/internal/room/event"
	"play.example/warren/internal/room/programme"
	"play.example/warren/internal/room/reception"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
)

const (
	// Interval is how long the racers of a quick match look at a round's results.
	Interval = 10 * time.Second
	// retryDelay keeps a round that could not start from being tried again without a pause.
	retryDelay = time.Second
)

// fillers are the bots that someone races who is alone in a room that Rolls.
var fillers = []games.Skill{games.Easy, games.Easy, games.Steady}

// Starter brings about the rounds that no host starts: all those of a room that Rolls, and a cup's after a pause.
type Starter struct {
	roster    *roster.Roster
	programme *programme.Programme
	desk      *reception.Desk
	changed   func() // shows a change

	startsAt       time.Time
	lastStartAt    time.Time // when a round was last due
	intervalEndsAt time.Time // when the latest results have been shown for long enough
}

// NewStarter returns a starter that has no round due.
func NewStarter(p *programme.Programme, desk *reception.Desk, changed func()) *Starter {
	return &Starter{roster: p.Roster, programme: p, desk: desk, changed: changed}
}

// NextDue returns when the next round is to start, or zero if none is to start by itself.
func (s *Starter) NextDue() time.Time { return s.startsAt }

// TakeStart reports, once, that a round is due.
func (s *Starter) TakeStart(now time.Time) bool {
	if !due.By(s.startsAt, now) {
		return false
	}

	s.lastStartAt = now
	s.setStart(time.Time{})

	return true
}

func (s *Starter) setStart(at time.Time) {
	if !at.Equal(s.startsAt) {
		s.startsAt = at
		s.changed()
	}
}

// Follow must be called after any change but a move. While the server is stopping, a room that Rolls plans no round.
func (s *Starter) Follow(now time.Time, isStopping bool) {
	p := s.programme
	if p.Terms.Rolls && p.Phase() == programme.Counting {
		s.admitToCountdown(now)
	}

	switch {
	case p.Terms.Rolls && !isStopping:
		s.setStart(s.nextRollingStart(now))
	case p.Phase() != programme.Results, !p.IsCupUnderWay():
		s.setStart(time.Time{}) // The host has gone back to the options, or a knockout has lost a finalist.
	}
}

// admitToCountdown lets newcomers into a round whose board nobody has seen yet.
func (s *Starter) admitToCountdown(now time.Time) {
	rd := s.programme.Round()
	starters := s.programme.Planner.Starters()
	for _, e := range starters {
		if !rd.Entries.Has(e) {
			rd.Enter(e, false)
			s.changed()
		}
	}

	if len(starters) > 1 {
		s.desk.DismissAll(roster.Bot.Has, roster.ErrLeft, now)
	}
}

// nextRollingStart returns zero while there is a round, or nobody to deal one for.
// Only someone who was in the last round is given time to look at its results.
func (s *Starter) nextRollingStart(now time.Time) time.Time {
	starters := s.programme.Planner.Starters()
	if s.programme.IsMidRound() || len(starters) == 0 {
		return time.Time{}
	}

	notBefore := []time.Time{now, s.lastStartAt.Add(retryDelay)}
	if last := s.programme.Round(); last != nil && slices.ContainsFunc(starters, last.Entries.Has) {
		notBefore = append(notBefore, s.intervalEndsAt)
	}

	return slices.MaxFunc(notBefore, time.Time.Compare)
}

// BeforeRound is for a round that is about to be planned, whoever starts it. In a room that Rolls,
// someone who would race alone gets bots for rivals, which go once there are people to race.
func (s *Starter) BeforeRound(now time.Time) {
	s.setStart(time.Time{})

	switch {
	case !s.programme.Terms.Rolls:
	case len(s.programme.Planner.Starters()) > 1:
		s.desk.DismissAll(roster.Bot.Has, roster.ErrLeft, now)
	case !slices.ContainsFunc(s.roster.Racers(), roster.Bot.Has):
		for _, skill := range fillers {
			_ = s.desk.Gate.AddBot(skill) // Seats that are held may leave no room.
		}
	}
}

// AfterRace follows a race that has ended. In a room that Rolls, those who made no move
// in it sit out until they Rejoin, so a room in which all are idle deals no more rounds.
func (s *Starter) AfterRace(ended *round.Round, now time.Time) {
	// After a round that no person or program finished the room may be deserted, so it waits for its host.
	showsLife := func(placing event.Placing) bool { return placing.Finished && placing.Racer.Role().Connects() }
	pause := s.programme.Planner.Setup().Pause
	if pause > 0 && s.programme.IsCupUnderWay() && slices.ContainsFunc(ended.Entries.Placings(), showsLife) {
		s.setStart(now.Add(pause))
	}
	if !s.programme.Terms.Rolls {
		return
	}

	s.intervalEndsAt = now.Add(Interval)
	for _, e := range lists.Where(s.roster.Racers(), ended.Entries.WasIdle) {
		_ = s.desk.Gate.SitOut(e, true) // Only racing again can be refused.
	}
}

// Rejoin is for someone in a room that Rolls who wants to race. It ends their sitting out and,
// if they are the only one who would race, their look at the results.
func (s *Starter) Rejoin(e *roster.Entrant) error {
	if !s.programme.Terms.Rolls {
		return ErrNotHost
	}
	if err := s.desk.Gate.SitOut(e, false); err != nil {
		return err
	}

	if slices.Equal(s.programme.Planner.Starters(), []*roster.Entrant{e}) {
		s.intervalEndsAt = time.Time{}
	}
	s.changed()

	return nil
}
