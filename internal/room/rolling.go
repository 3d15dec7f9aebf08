package room

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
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

// roll does what a host would, after any change to a room that Rolls.
func (r *room) roll(now time.Time) {
	if r.programme.Phase() == Counting {
		r.admitToCountdown(now)
	}
	if next := r.nextStart(now); !next.Equal(r.alarm.startsAt) {
		r.alarm.startsAt = next
		r.audience.Changed()
	}
}

// admitToCountdown lets newcomers into a round whose board nobody has seen yet.
func (r *room) admitToCountdown(now time.Time) {
	rd := r.programme.Round()
	starters := r.programme.Starters()
	for _, e := range starters {
		if !rd.Has(e) {
			rd.Enter(e, false)
			r.audience.Changed()
		}
	}
	if len(starters) > 1 {
		r.dismissBots(now)
	}
}

// nextStart returns zero while there is a round, or nobody to deal one for.
// Only someone who was in the last round is given time to look at its results.
func (r *room) nextStart(now time.Time) time.Time {
	starters := r.programme.Starters()
	if r.isMidRound() || len(starters) == 0 || r.lobby.draining.Load() {
		return time.Time{}
	}

	notBefore := []time.Time{now, r.alarm.lastStartAt.Add(retryDelay)}
	if last := r.programme.Round(); last != nil && slices.ContainsFunc(starters, last.Has) {
		notBefore = append(notBefore, r.alarm.intervalEndsAt)
	}
	return slices.MaxFunc(notBefore, time.Time.Compare)
}

// seatBots gives someone who would race alone rivals, and takes them away once there are people to race.
func (r *room) seatBots(now time.Time) {
	switch {
	case len(r.programme.Starters()) > 1:
		r.dismissBots(now)
	case len(r.bots()) == 0:
		for _, skill := range fillers {
			_ = r.roster.AddBot(skill, r.programme.Seats()) // Seats that are held may leave no room.
		}
	}
}

func (r *room) bots() []*roster.Entrant {
	return lists.Where(r.roster.Racers(), func(e *roster.Entrant) bool { return e.Role() == Bot })
}

func (r *room) dismissBots(now time.Time) {
	for _, bot := range r.bots() {
		r.dismiss(bot, errLeft, now)
	}
}

// beginInterval follows a round that has ended. Those who made no move in it sit out until they Rejoin,
// so a room in which all are idle deals no more rounds.
func (r *room) beginInterval(ended *round.Round, now time.Time) {
	r.alarm.intervalEndsAt = now.Add(Interval)
	for _, e := range r.roster.Racers() {
		if ended.WasIdle(e) {
			_ = r.roster.SitOut(e, true, r.programme.Seats()) // Only racing again can be refused.
		}
	}
}

// Rejoin is for someone in a quick match who wants to race. It ends their sitting out and,
// if they are the only one who would race, their look at the results.
func (s *Seat) Rejoin() error {
	return s.do(func(r *room, me *roster.Entrant, _ time.Time) error {
		if !r.kind.Rolls {
			return errNotHost
		}
		if err := r.roster.SitOut(me, false, r.programme.Seats()); err != nil {
			return r.explain(err)
		}
		if slices.Equal(r.programme.Starters(), []*roster.Entrant{me}) {
			r.alarm.intervalEndsAt = time.Time{}
		}
		r.audience.Changed()
		return nil
	})
}
