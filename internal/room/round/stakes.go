package round

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
)

// credit is what a run counts for, and why it does not count for more.
type credit struct {
	counts scores.Counts
	why    scores.Reason
}

func limitedTo(counts scores.Counts, cause scores.Cause) credit {
	return credit{counts: counts, why: scores.Reason{Cause: cause}}
}

// Stakes decides what the runs of one round count for.
type Stakes struct {
	plan    *Plan
	entries *Entries
	timer   *Timer
	veil    *scores.Veil // over its runs; nil if its racers know the seed, or race alone

	best  credit // what a clean run counts for
	rated bool   // the order of finishing moves the racers' ratings
	isTry bool   // it is its racer's one ranked try at a daily

	clearedBy []*players.Player // the hosts who have struck a person out of the round
	lostABot  bool              // one was struck out, which may have shown the way first

	recordings []*Recording
	unsaved    bool // the race could not be stored
}

func stakesFor(plan *Plan, entries *Entries, timer *Timer) Stakes {
	// Whoever chose a seed, or has seen it, could have printed its solution.
	rated := plan.Seed.Source == FromServer && plan.Way.Traits().Scored && !plan.BoardsOpen
	return Stakes{plan: plan, entries: entries, timer: timer, best: bestCredit(plan), rated: rated}
}

// SetTry makes a daily's round its racer's ranked try or, with a reason, practice.
func (s *Stakes) SetTry(practice scores.Reason) {
	s.isTry = practice.Cause == scores.NoCause
	if !s.isTry {
		s.best = credit{counts: scores.Nowhere, why: practice}
	}
}

func (s *Stakes) noteStruck(e *entry, host *players.Player) {
	if !e.isPerson() {
		s.lostABot = true
	} else if !slices.Contains(s.clearedBy, host) {
		s.clearedBy = append(s.clearedBy, host)
	}
}

// bestCredit returns the most that a run under a plan can count for.
func bestCredit(plan *Plan) credit {
	switch seed := plan.Seed; {
	case plan.BoardsOpen:
		return limitedTo(scores.Nowhere, scores.BoardsWatched)
	case seed.Source == FromDaily:
		return credit{counts: scores.DailyAttempt}
	case seed.Source == FromGhost && seed.Hidden():
		return limitedTo(scores.Nowhere, scores.GhostRaced)
	case seed.Source == FromGhost:
		return limitedTo(scores.SeedOnly, scores.GhostRaced)
	case seed.Source == FromLastRound:
		return limitedTo(scores.SeedOnly, scores.BoardSeen)
	case seed.Source == FromHost:
		return limitedTo(scores.SeedOnly, scores.SeedChosen)
	case !plan.Rules.Category().Standard:
		return limitedTo(scores.SeedOnly, scores.CustomRules)
	default:
		return credit{counts: scores.MainLeaderboard}
	}
}

// creditFor decides what a person's or a team's run counts for, once it has ended. The doubt is what speaks against
// those who played it, if anything does. The first reason that applies is the one that they are told.
func (s *Stakes) creditFor(status games.Status, doubt scores.Cause, isTooFast bool) credit {
	switch {
	case status.Aid != games.NoAid:
		return s.limitedByGame(scores.Nowhere, status)
	case s.isTry && scores.DayOf(s.timer.start.Add(status.Began)) > s.plan.Seed.Daily:
		return limitedTo(scores.Nowhere, scores.DayOver)
	case s.isTry && isTooFast:
		return limitedTo(scores.Nowhere, scores.TooFast)
	case doubt == scores.TeamOfOne:
		return limitedTo(scores.Nowhere, doubt)
	case s.best.counts != scores.MainLeaderboard:
		return s.best
	case doubt != scores.NoCause:
		return limitedTo(scores.SeedOnly, doubt)
	case !status.Flaw.IsZero():
		return s.limitedByGame(scores.SeedOnly, status)
	case isTooFast:
		return limitedTo(scores.SeedOnly, scores.TooFast)
	default:
		return s.best
	}
}

// limitedByGame is for the Aid or the Flaw of a run's status.
func (s *Stakes) limitedByGame(counts scores.Counts, status games.Status) credit {
	ofTeam := s.plan.Way.Traits().Teamwork
	why := scores.Reason{Cause: scores.GameSaysSo, Aid: status.Aid, Flaw: status.Flaw, OfTeam: ofTeam}
	return credit{counts: counts, why: why}
}

// tooFast reports whether a board was won faster than that many people could play it.
func tooFast(end games.Play, took time.Duration, people int) bool {
	paced, ok := end.(games.Paced)
	return ok && end.Status().State == games.Won && took < paced.LeastTime()/time.Duration(people)
}

func (s *Stakes) doubtOfRacer(e *entry) scores.Cause {
	switch {
	case s.lostABot, slices.ContainsFunc(s.entries.all, func(other *entry) bool { return !other.isPerson() }):
		return scores.BotsRaced
	case s.hadTwoSeats(e):
		return scores.TwoSeats
	}
	return scores.NoCause
}

// doubtOfTeam is given how many of the team were there from the start.
func (s *Stakes) doubtOfTeam(starters int) scores.Cause {
	switch {
	case len(s.entries.all) < 2:
		return scores.TeamOfOne
	case len(s.entries.all) > starters:
		return scores.JoinedLate
	case slices.ContainsFunc(s.entries.all, s.hadTwoSeats):
		return scores.TwoSeats
	}
	return scores.NoCause
}

// hadTwoSeats reports whether the same person has another entry in the round.
func (s *Stakes) hadTwoSeats(e *entry) bool {
	return slices.ContainsFunc(s.entries.all, func(other *entry) bool {
		return other != e && other.isPerson() && e.entrant.Player().SamePerson(other.entrant.Player())
	})
}

// finishes returns the places that ratings and rivals go by.
// They leave out bots, programs, those who never moved, and those who are out of a knockout.
// A removal does not change them, or a host could gain by removing the winner.
func (s *Stakes) finishes() []scores.Finish {
	people := lists.Where(s.entries.all, func(e *entry) bool {
		return e.isPerson() && e.moved && !e.entrant.Player().Deleted() && !e.forFun
	})
	slices.SortStableFunc(people, func(a, b *entry) int { return CompareRuns(a.runAsRaced(), b.runAsRaced()) })

	var order []scores.Finish
	for i, e := range people {
		rank := RankAt(people, i, (*entry).runAsRaced)
		order = append(order, scores.Finish{
			Player: e.entrant.Player(),
			Place:  rank - 1,
			Won:    rank == 1 && e.runAsRaced().Outcome == Finished,
		})
	}
	if len(s.clearedBy) > 0 {
		return withoutWinsOf(s.clearedBy, order)
	}
	return order
}

// withoutWinsOf leaves out all whom the best placed of the hosts beat or tied with. A host who
// has struck out a rival can then neither gain by the round, nor escape losing to those who stay.
func withoutWinsOf(hosts []*players.Player, order []scores.Finish) []scores.Finish {
	isHosts := func(finish scores.Finish) bool { return slices.ContainsFunc(hosts, finish.Player.SamePerson) }
	if i := slices.IndexFunc(order, isHosts); i >= 0 {
		host := order[i]
		ahead := lists.Where(order, func(finish scores.Finish) bool { return finish.Place < host.Place })
		order = slices.Concat(ahead, []scores.Finish{host})
	}
	if len(order) < 2 {
		return nil
	}
	return order
}
