package scores

import (
	"bytes"
	"encoding/json"
	"errors"

	"play.example/warren/internal/players"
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
		s.moveInReports(who.ID, who.ID, shown)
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

	s.moveInReports(who.ID, who.ID, shown)
	s.queuePlayer(record)
	applyToTeams := s.moveInTeams(who.ID, &record.Account)
	return s.commit(func() {
		s.install(record)
		applyToTeams()
	})
}

// moveInReports gives a player's rows in the kept reports to another ID and name, and queues
// the changed reports for the next save. The caller holds the store's lock.
func (s *Scores) moveInReports(from, to keys.PlayerID, name players.Name) {
	encodedID, _ := json.Marshal(from) // Strings always marshal.
	for key, kept := range s.reports {
		// Decoding every report would be slow, and all results wait meanwhile.
		if !bytes.Contains(kept.encoded, encodedID) {
			continue
		}
		var r RoomReport
		if err := json.Unmarshal(kept.encoded, &r); err != nil {
			continue // It cannot be shown either.
		}
		for i := range r.Report.Standings {
			if row := &r.Report.Standings[i]; row.Player == from {
				row.Player = to
				row.Name = name
			}
		}

		replacement := r.kept()
		s.store.Put(store.Reports, key, replacement.encoded)
		s.mu.Lock()
		s.reports[key] = replacement
		s.mu.Unlock()
	}
}
