package scores

import (
	"slices"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

// Merge gives all of one player's results to another. It calls join, which makes the one lead to the other
// or refuses, while no reader can see half of that. Where both had a try at one daily, the later becomes practice.
func (s *Scores) Merge(tx *store.Tx, into, from *players.Player, join func() error) error {
	into = into.Now()
	from = from.Now()
	defer s.lockForChange(tx)()
	addsAPlayer := from.Guest() && s.book.holders.of(from) != nil && s.book.holders.of(into) == nil
	if addsAPlayer && !s.book.makeRoom(tx) {
		return players.ErrFull
	}

	second := slices.Concat(s.secondTries(into, from), s.secondTries(from, into))
	if err := join(); err != nil || into == from {
		return err
	}

	s.book.mergeRuns(tx, into, from, second)
	s.book.mergeTeams(tx, into, from)
	s.ratings.merge(tx, into, from)
	s.book.follower.Merged(tx, from)
	s.Dailies.Share(tx, into.Keys())
	return nil
}

// secondTries returns a player's ranked daily runs on boards that another player's keys had already seen.
func (s *Scores) secondTries(p, other *players.Player) []*run {
	h := s.book.holders.of(p)
	if h == nil {
		return nil
	}
	own := s.Dailies.triesOf(p.Keys())
	theirs := s.Dailies.triesOf(other.Keys())

	return lists.Where(h.runs, func(r *run) bool {
		if r.Counts != DailyAttempt {
			return false
		}
		ownTry := own[r.game()]
		theirTry := theirs[r.game()]
		if ownTry.Day != r.Daily || theirTry.Day != r.Daily || ownTry.Seq == theirTry.Seq {
			return s.book.holders.ranEarlier(other.Keys(), r) // Only the latest try is stored, so the kept runs decide.
		}
		return theirTry.Seq < ownTry.Seq
	})
}

// ranEarlier reports whether another player with one of the keys began a run on r's daily before r began.
func (hs *holders) ranEarlier(fingerprints []keys.Fingerprint, r *run) bool {
	isEarlier := func(other *run) bool {
		return other.Daily == r.Daily && other.game() == r.game() && other.BeganMS < r.BeganMS
	}
	for _, key := range fingerprints {
		for _, p := range hs.directory.WithKey(key) {
			if h := hs.of(p); h != nil && h != r.holder && slices.ContainsFunc(h.runs, isEarlier) {
				return true
			}
		}
	}
	return false
}

func (b *book) mergeRuns(tx *store.Tx, into, from *players.Player, second []*run) {
	gone := b.holders.people[from]
	if gone == nil && len(second) == 0 {
		return
	}

	heir := b.holders.findOrAdd(tx, into)
	runs := heir.runs
	progress := b.progress.of(into)
	if gone != nil {
		runs = runsOf(heir, gone)
		progress = progress.JoinedWith(b.progress.of(from))
		heir.rated = heir.rated || gone.rated
		b.unlist(tx, gone)
	}

	b.regive(tx, runs, heir, func(r *run) {
		if slices.Contains(second, r) {
			r.makePractice()
		}
	})
	for _, r := range second {
		progress = progress.without(r, runs)
	}
	b.progress.set(tx, into, progress)
	b.prune(tx, heir)
}

func (b *book) mergeTeams(tx *store.Tx, into, from *players.Player) {
	for _, old := range slices.Clone(b.holders.teamsOf[from]) {
		hadTwoSeats := slices.Contains(old.members, into)
		team := b.holders.findOrAddTeam(tx, old.members.now())
		b.unlist(tx, old)

		b.regive(tx, runsOf(team, old), team, func(r *run) {
			if hadTwoSeats && r.holder == old {
				r.makePractice()
			}
			r.team = r.team.now()
		})
		b.prune(tx, team)
	}
}

// regive makes runs all that a holder has. Each is taken off its tables, edited, ranked again and stored.
func (b *book) regive(tx *store.Tx, runs []*run, to *holder, edit func(*run)) {
	for _, r := range runs {
		b.tables.removeRows(r)
		edit(r)
	}

	to.runs = runs
	for _, r := range runs {
		r.holder = to
		b.tables.addRows(r)
		r.putIn(tx)
	}
}

// Forget drops a player's runs and ratings, and the runs of their teams.
func (s *Scores) Forget(tx *store.Tx, p *players.Player) {
	p = p.Now()
	defer s.lockForChange(tx)()
	for _, h := range s.book.holders.with(p) {
		s.book.forget(tx, h)
	}
	s.ratings.forget(tx, p)
}
