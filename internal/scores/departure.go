package scores

import (
	"slices"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/keys"
)

// departureLife is how long after a merge or a deletion a room may still send results under the old ID.
const departureLife = 24 * time.Hour

// departure says what became of an ID that was merged away or deleted. It is not stored, since rooms are not.
type departure struct {
	heir keys.Player // who has its results now, or zero if they were deleted
	at   time.Time
}

func (d departure) isDeletion() bool { return d.heir.ID == "" }

// noteDeparture records who follows an ID, and the IDs that it had followed. The caller holds the store's lock.
func (s *Scores) noteDeparture(id keys.PlayerID, heir keys.Player) {
	now := time.Now()
	for earlierID, earlier := range s.departures {
		if now.Sub(earlier.at) > departureLife {
			delete(s.departures, earlierID)
		} else if earlier.heir.ID == id {
			s.departures[earlierID] = departure{heir: heir, at: earlier.at}
		}
	}
	s.departures[id] = departure{heir: heir, at: now}
}

// ownerOf returns whose a result is now. It reports false if its player was deleted during the run.
func (s *Scores) ownerOf(result Result) (owner keys.Player, ok bool) {
	if gone, found := s.departures[result.Player.ID]; found && result.Began.Before(gone.at) {
		return gone.heir, !gone.isDeletion()
	}
	return result.Player, true
}

// departureOf returns what became of an ID, unless it has been played under since.
func (s *Scores) departureOf(id keys.PlayerID) (gone departure, ok bool) {
	if p := s.byID[id]; p != nil && len(p.runs)+len(s.teams.byMember[id]) > 0 {
		return departure{}, false
	}
	gone, ok = s.departures[id]
	return gone, ok
}

// withHeirs returns a report in which the rows of departed players are their heirs', or nobody's.
// Whoever came to the room under an ID after its departure is a new player.
func (s *Scores) withHeirs(r report.Report, came map[keys.PlayerID]time.Time) report.Report {
	r.Standings = slices.Clone(r.Standings)
	for i := range r.Standings {
		row := &r.Standings[i]
		gone, ok := s.departures[row.Player]
		if !ok || came[row.Player].After(gone.at) {
			continue
		}

		row.Player = gone.heir.ID
		if gone.isDeletion() {
			row.Name = players.Removed
		} else if heir := s.byID[gone.heir.ID]; heir != nil {
			row.Name = heir.account.ShownName()
		}
	}
	return r
}

// moveInReports gives a player's rows in the kept reports to another account.
func (s *Scores) moveInReports(from keys.PlayerID, to *players.Account) {
	s.editReports(func(r report.Report) (report.Report, bool) {
		moved, changed := r.WithName(from, to.ShownName())
		for i, row := range moved.Standings {
			if row.Player == from {
				moved.Standings[i].Player = to.ID
			}
		}
		return moved, changed
	})
}
