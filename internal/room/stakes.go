package room

import (
	"slices"
	"time"

	"play.example/warren/games"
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

// limitedByGame is for a reason that only the game can put into words, such as a hint.
func limitedByGame(counts scores.Counts, words string) credit {
	return credit{counts: counts, why: scores.Reason{Cause: scores.GameSaysSo, GamesWords: words}}
}

// stakes is what a round is played for.
type stakes struct {
	best  credit // what a clean run counts for
	rated bool   // the order of finishing moves the racers' ratings
}

// stakesFor decides the stakes of a round that is about to be dealt.
func stakesFor(rd *round) stakes {
	if rd.boardsOpen {
		return stakes{best: limitedTo(scores.Nowhere, scores.BoardsWatched)}
	}

	// Whoever chose a seed, or has seen it, could have printed its solution.
	rated := rd.seed.source == fromServer
	return stakes{best: bestCredit(rd.seed, rd.rules), rated: rated}
}

// bestCredit returns the most that a run on this seed and these rules can count for.
func bestCredit(seed roundSeed, rules games.Rules) credit {
	switch {
	case seed.source == fromDaily:
		return credit{counts: scores.DailyAttempt}
	case seed.source == fromGhost && seed.hidden():
		return limitedTo(scores.Nowhere, scores.GhostRaced)
	case seed.source == fromGhost:
		return limitedTo(scores.SeedOnly, scores.GhostRaced)
	case seed.source == fromLastRound:
		return limitedTo(scores.SeedOnly, scores.BoardSeen)
	case seed.source == fromHost:
		return limitedTo(scores.SeedOnly, scores.SeedChosen)
	case !rules.Category().Standard:
		return limitedTo(scores.SeedOnly, scores.CustomRules)
	default:
		return credit{counts: scores.MainLeaderboard}
	}
}

// ranked reports whether a clean finish counts for the main leaderboard or a daily's.
func (s stakes) ranked() bool {
	return s.best.counts >= scores.MainLeaderboard
}

// makePractice is for a daily that is not the player's ranked attempt.
func (s *stakes) makePractice(why scores.Reason) {
	s.best = credit{counts: scores.Nowhere, why: why}
}

// creditFor decides what a person's run counts for, once it has ended. The first
// reason that applies is the one that they are told.
func creditFor(rd *round, e *entry) credit {
	isAttempt := rd.attempt != noAttempt

	switch {
	case e.Status.Aid != "":
		return limitedByGame(scores.Nowhere, e.Status.Aid)
	case isAttempt && scores.DayOf(rd.began(e)) > rd.seed.daily:
		return limitedTo(scores.Nowhere, scores.DayOver)
	case isAttempt && tooFast(e):
		return limitedTo(scores.Nowhere, scores.TooFast)
	case rd.stakes.best.counts != scores.MainLeaderboard:
		return rd.stakes.best
	case botsRaced(rd):
		return limitedTo(scores.SeedOnly, scores.BotsRaced)
	case hadTwoSeats(rd, e):
		return limitedTo(scores.SeedOnly, scores.TwoSeats)
	case e.Status.Flaw != "":
		return limitedByGame(scores.SeedOnly, e.Status.Flaw)
	case tooFast(e):
		return limitedTo(scores.SeedOnly, scores.TooFast)
	default:
		return rd.stakes.best
	}
}

// creditForTeam is creditFor, for a shared run.
func creditForTeam(rd *round, status games.Status, took time.Duration) credit {
	paced, isPaced := rd.team.play.(games.Paced)
	switch {
	case status.Aid != "":
		return limitedByGame(scores.Nowhere, status.Aid)
	case len(rd.entries) < 2:
		return limitedTo(scores.Nowhere, scores.TeamOfOne)
	case rd.stakes.best.counts != scores.MainLeaderboard:
		return rd.stakes.best
	case len(rd.entries) > rd.team.starters:
		return limitedTo(scores.SeedOnly, scores.JoinedLate)
	case slices.ContainsFunc(rd.entries, func(e *entry) bool { return hadTwoSeats(rd, e) }):
		return limitedTo(scores.SeedOnly, scores.TwoSeats)
	case status.Flaw != "":
		return limitedByGame(scores.SeedOnly, status.Flaw)
	case isPaced && status.State == games.Won && took < paced.LeastTime()/time.Duration(len(rd.entries)):
		return limitedTo(scores.SeedOnly, scores.TooFast)
	default:
		return rd.stakes.best
	}
}

// tooFast reports whether the run was finished faster than a person could play it.
func tooFast(e *entry) bool {
	paced, ok := e.play.(games.Paced)
	return ok && e.Outcome == Finished && e.Time < paced.LeastTime()
}

func botsRaced(rd *round) bool {
	return slices.ContainsFunc(rd.entries, func(e *entry) bool { return !e.isPerson() })
}

// hadTwoSeats reports whether one of the racer's keys has another entry in the round.
func hadTwoSeats(rd *round, e *entry) bool {
	if e.member.visitor.Player.Guest() {
		return false
	}

	near := e.member.room.lobby.scores.KeysNear(e.member.visitor.Player)
	return slices.ContainsFunc(rd.entries, func(other *entry) bool {
		return other != e && slices.Contains(near, other.member.visitor.Player.Key)
	})
}

// ratedFinishes returns the places that ratings are moved by, or none for an unrated round.
// They leave out bots, those who never moved, and those who are out of a knockout.
// A removal does not change them, or a host could gain by removing the winner.
func ratedFinishes(rd *round) []scores.Finish {
	if !rd.stakes.rated {
		return nil
	}

	var people []*entry
	for _, e := range rd.entries {
		if e.isPerson() && e.moved && !e.member.forgotten && !e.forFun {
			people = append(people, e)
		}
	}
	slices.SortStableFunc(people, func(a, b *entry) int { return CompareRuns(a.runAsRaced(), b.runAsRaced()) })

	var finishes []scores.Finish
	for i, e := range people {
		rank := RankAt(people, i, (*entry).runAsRaced)
		finishes = append(finishes, scores.Finish{
			Player: e.member.visitor.Player,
			Place:  rank - 1,
			Won:    rank == 1 && e.runAsRaced().Outcome == Finished,
		})
	}
	return finishes
}
