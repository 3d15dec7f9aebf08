package scores

import (
	"fmt"
	"slices"
	"time"

	"play.example/warren/internal/text"
)

// RunsOf lists the kept runs of every player who is shown under a name, so that an admin can pick one to remove.
func (s *Scores) RunsOf(name string) []Recent {
	s.mu.RLock()
	defer s.mu.RUnlock()

	var runs []*run
	if account := s.Players.AccountNamed(name); account != nil {
		if holder := s.byID[account.ID]; holder != nil {
			runs = append(runs, holder.runs...)
		}
	}

	folded := text.Fold(name)
	for _, guest := range s.guests {
		if text.Fold(guest.account.Name) == folded {
			runs = append(runs, guest.runs...)
		}
	}

	isWanted := func(shown string) bool { return text.Fold(shown) == folded }
	for _, team := range s.teams.byID {
		for _, r := range team.runs {
			if slices.ContainsFunc(s.namesOn(r).Names(), isWanted) {
				runs = append(runs, r)
			}
		}
	}
	return newestFirst(runs, DayOf(time.Now()))
}

// Remove deletes a run. On each leaderboard that showed it, the player's next best kept run takes its place.
func (s *Scores) Remove(id RunID) error {
	s.store.Lock()
	defer s.store.Unlock()
	r := s.runs[id]
	if r == nil {
		return fmt.Errorf("no run %q: list a player's runs with: admin runs NAME", id)
	}

	record := r.player.record()
	if r.isGame() {
		record.disqualify([]*run{r}, r.player.runs)
		s.queuePlayer(record)
	}

	// forgetRun queues these deletions too, but only after the save, and a removal must be on disk at once.
	s.deleteStoredRuns(r)
	return s.commit(func() {
		s.removeRows(r)
		s.forgetRun(r)

		p := r.player
		if r.isGame() {
			s.install(record)
		}
		p.runs = slices.DeleteFunc(p.runs, func(other *run) bool { return other == r })
		for _, other := range p.runs {
			s.addRows(other, DayOf(time.Now()))
		}
		s.updateUnranked(p)
		if r.roster != nil && len(p.runs) == 0 {
			s.teams.remove(r.roster)
		}
	})
}
