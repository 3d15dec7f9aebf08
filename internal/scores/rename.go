package scores

import (
	"encoding/json"
	"errors"

	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

// Rename shows a player or a guest under a new name on every leaderboard and in all kept results.
// The name must be cleaned. A guest who has no results is not given an account.
func (s *Scores) Rename(who keys.Player, name string) error {
	s.store.Lock()
	defer s.store.Unlock()
	who = s.Players.Resolve(who)
	shown := players.Name{Text: name, Guest: who.Guest()}
	if who.Guest() && s.byID[who.ID] == nil && len(s.teams.byMember[who.ID]) == 0 {
		s.renameInReports(who.ID, shown)
		return s.store.Save()
	}

	record, err := s.recordFor(who)
	if err != nil {
		return err
	}
	if holder := s.Players.AccountNamed(name); holder != nil && holder.ID != who.ID && !who.Guest() {
		return errors.New("another player holds that name: choose a different one, or rename them first")
	}
	record.Name = shown.String()
	record.HoldsName = !who.Guest()

	s.renameInReports(who.ID, shown)
	s.queuePlayer(record)
	renameInTeams := s.moveInTeams(who.ID, &record.Account)
	return s.commit(func() {
		s.install(record)
		renameInTeams()
	})
}

// renameInReports queues the changed reports for the next save. The caller holds the store's lock.
func (s *Scores) renameInReports(player keys.PlayerID, name players.Name) {
	s.editReports(func(r report.Report) (report.Report, bool) { return r.WithName(player, name) })
}

// editReports replaces each kept report that edit changes, and queues it for the next save.
func (s *Scores) editReports(edit func(report.Report) (edited report.Report, changed bool)) {
	for key, kept := range s.reports {
		var r RoomReport
		if err := json.Unmarshal(kept.encoded, &r); err != nil {
			continue // It cannot be shown either.
		}
		edited, changed := edit(r.Report)
		if !changed {
			continue
		}

		r.Report = edited
		replacement := r.kept()
		s.store.Put(store.Reports, key, replacement.encoded)
		s.mu.Lock()
		s.reports[key] = replacement
		s.mu.Unlock()
	}
}
