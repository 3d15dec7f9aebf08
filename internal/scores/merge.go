package scores

import (
	"cmp"
	"slices"
	"time"

	"play.example/warren/internal/store"
)

// merge installs a record, and moves everything of another player to it, in one
// transaction. That player is then forgotten, and may be nil. The caller holds the store's lock.
func (s *Scores) merge(record playerRecord, from *player) error {
	if from == nil {
		s.queuePlayer(record)
		return s.commit(func() { s.install(record) })
	}

	var own []*run
	var secondTries []*run
	if into := s.byID[record.ID]; into != nil {
		own = into.runs
		secondTries = slices.Concat(into.triesAfterThoseOf(from), from.triesAfterThoseOf(into))
	}
	runs := inOrder(own, from.runs)
	record.progress = record.joinedWith(from.progress)
	record.disqualify(secondTries, runs)

	s.queuePlayer(record)
	for _, r := range runs {
		stored := *r
		if slices.Contains(secondTries, r) {
			stored.makePractice()
		}
		s.queueRun(&stored, record.ID)
	}
	moveInTeams := s.moveInTeams(from.account.ID, &record.Account)
	s.deleteStoredPlayer(from)
	s.moveInReports(from.account.ID, &record.Account)
	s.noteDeparture(from.account.ID, record.Logins()[0].Player())

	return s.commit(func() {
		for _, r := range runs {
			s.snapshot.preserveRun(r)
			s.removeRows(r)
			r.isSeedRow = false
		}
		for _, r := range secondTries {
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
		moveInTeams()
		s.pruneRuns(into)
		s.updateUnranked(into)
	})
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

// triesAfterThoseOf returns the player's ranked daily runs on boards that the other had seen first.
// Once the two are one player, those are second tries.
func (p *player) triesAfterThoseOf(other *player) []*run {
	if other.account.Guest() {
		return nil
	}

	var tries []*run
	for _, r := range p.runs {
		if r.counts != DailyAttempt {
			continue
		}
		first := slices.IndexFunc(other.runs, func(o *run) bool { return o.daily == r.daily && o.game() == r.game() })
		leftNoRun := first < 0 && other.Attempts[r.game()] == r.daily
		if leftNoRun || first >= 0 && other.runs[first].beganMS < r.beganMS {
			tries = append(tries, r)
		}
	}
	return tries
}

// joinedWith returns the progress of two players who have become one. In each game the
// rating with more races behind it stays, and the races and wins of both are counted.
func (p progress) joinedWith(other progress) progress {
	for game, day := range other.Attempts {
		p.Attempts = withEntry(p.Attempts, game, max(day, p.Attempts[game]))
	}

	if cmp.Or(cmp.Compare(other.StreakDay, p.StreakDay), cmp.Compare(other.Streak, p.Streak)) > 0 {
		p.Streak = other.Streak
		p.StreakDay = other.StreakDay
	}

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
