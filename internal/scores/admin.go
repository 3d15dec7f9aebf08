package scores

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

// SetSanction imposes or lifts a sanction.
func (s *Scores) SetSanction(sanction players.Sanction, on bool) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.store.setSanction(sanction, on)
	return s.commit(func() {
		if on {
			s.sanctions[sanction] = true
		} else {
			delete(s.sanctions, sanction)
		}
	})
}

// Sanctions lists the sanctions in force.
func (s *Scores) Sanctions() []players.Sanction {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return slices.SortedFunc(maps.Keys(s.sanctions), func(a, b players.Sanction) int {
		return cmp.Or(cmp.Compare(a.Penalty, b.Penalty), cmp.Compare(a.Target, b.Target))
	})
}

// Holder returns the key of the player who holds a name, if any does.
func (s *Scores) Holder(name string) (keys.Fingerprint, bool) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if p := s.names[text.Fold(name)]; p != nil {
		return p.Key, true
	}
	return "", false
}

// RunsOf lists every kept run of those shown under a name, for finding one to remove.
func (s *Scores) RunsOf(name string) []Recent {
	s.mu.RLock()
	defer s.mu.RUnlock()
	var runs []*run
	name = text.Fold(name)
	if p := s.names[name]; p != nil {
		runs = p.runs
	}
	for _, guest := range s.guests {
		if text.Fold(guest.Name) == name {
			runs = slices.Concat(runs, guest.runs)
		}
	}
	return describe(runs, DayOf(time.Now()))
}

// Remove deletes a run. The player's best that is still kept takes its rows.
func (s *Scores) Remove(id RunID) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	r := s.runs[id]
	if r == nil {
		return fmt.Errorf("no run %q: list a player's runs with: admin runs NAME", id)
	}
	s.store.deleteRun(r)
	s.store.deleteMoves(r)
	return s.commit(func() {
		s.withdraw(r)
		s.forget(r)
		r.player.runs = slices.DeleteFunc(r.player.runs, func(other *run) bool { return other == r })
		for _, other := range r.player.runs {
			s.enter(other, DayOf(time.Now()))
		}
		s.reconsider(r.player)
	})
}
