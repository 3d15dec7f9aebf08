package scores

import (
	"slices"
	"time"

	"play.example/warren/internal/store"
)

// merge installs a record, and moves everything of another player to it, in one transaction. That
// player is then forgotten, and the second attempts become practice. The caller holds the store's lock.
func (s *Scores) merge(record playerRecord, from *player, secondAttempts []*run) error {
	return s.commit(s.queueMerge(record, from, secondAttempts))
}

// queueMerge queues the records of a merge, and returns its change to memory.
func (s *Scores) queueMerge(record playerRecord, from *player, secondAttempts []*run) (apply func()) {
	var own []*run
	if into := s.byID[record.ID]; into != nil {
		own = into.runs
	}
	runs := inOrder(own, from.runs)
	record.progress = record.joinedWith(from.progress)
	record.disqualify(secondAttempts, runs)

	s.queuePlayer(record)
	for _, r := range runs {
		stored := *r
		if slices.Contains(secondAttempts, r) {
			stored.makePractice()
		}
		s.queueRun(&stored, record.ID)
	}
	applyToTeams := s.moveInTeams(from.account.ID, &record.Account)
	s.deleteStoredPlayer(from)
	s.moveInReports(from.account.ID, record.ID, record.ShownName())
	s.noteDeparture(from.account.ID, record.Logins()[0].Player())

	return func() {
		for _, r := range runs {
			s.snapshot.preserveRun(r)
			s.removeRows(r)
			r.isSeedRow = false
		}
		for _, r := range secondAttempts {
			r.makePractice()
		}
		s.dropFromLists(from)
		delete(s.byID, from.account.ID)
		s.Players.Remove(from.account.ID)

		into := s.install(record)
		into.runs = runs
		today := DayOf(time.Now())
		for _, r := range runs {
			r.player = into
			s.addRows(r, today)
		}
		applyToTeams()
		s.pruneRuns(into)
		s.updateUnranked(into)
	}
}

func (s *Scores) deleteStoredPlayer(p *player) { s.store.Delete(store.Players, string(p.account.ID)) }

// dropFromLists takes a player who is about to be forgotten off the ratings, the guests and the unranked.
func (s *Scores) dropFromLists(p *player) {
	for game, races := range p.Races {
		s.ratings[game].remove(races.place())
	}
	if p.account.Guest() {
		s.guests = slices.DeleteFunc(s.guests, func(guest *player) bool { return guest == p })
	}
	s.unranked.remove(p)
}

func (r *run) makePractice() {
	r.counts = Nowhere
	r.countsOnSeed = false
}

// joinedWith returns the progress of two players who have become one. In each game the
// rating with more races behind it stays, and the races and wins of both are counted.
func (p progress) joinedWith(other progress) progress {
	p.attempts = p.withAttemptsSince(0, other.attempts)
	p.addStreak(other.Streak, other.StreakDay)

	for level, theirs := range other.Tallies {
		p.Tallies = withEntry(p.Tallies, level, p.Tallies[level].joinedWith(theirs))
	}

	for game, theirs := range other.Races {
		own := p.Races[game]
		kept := own
		if theirs.Played > own.Played {
			kept = theirs
		}
		kept.Rivals = kept.rivalsMet() // They are what the rating rests on, so they are not added up.
		kept.Played = own.Played + theirs.Played
		kept.Won = own.Won + theirs.Won
		p.Races = withEntry(p.Races, game, kept)
	}
	return p
}
