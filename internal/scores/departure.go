package scores

import (
	"slices"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/keys"
)

const (
	// departureLife is how long after a merge or a deletion a room may still send results under the old ID.
	departureLife = 24 * time.Hour
	// maxDepartures bounds the departures that are remembered, since any guest can make one. The oldest goes first.
	maxDepartures = 20_000
)

// departure says what became of a player's ID that was merged into another or deleted, so that a
// result which arrives later goes to the right player or to nobody. It is not stored, since rooms are not.
type departure struct {
	heir keys.Player // who has the player's results now, or zero if they were deleted
	at   time.Time
}

func (d departure) isDeletion() bool { return d.heir.ID == "" }

// noteDeparture gives an ID an heir, who also inherits every ID that it was the heir of.
// The caller holds the store's lock.
func (s *Scores) noteDeparture(id keys.PlayerID, heir keys.Player) {
	now := time.Now()
	oldestID := id
	oldestAt := now
	for earlierID, earlier := range s.departures {
		if now.Sub(earlier.at) > departureLife {
			delete(s.departures, earlierID)
			continue
		}
		if earlier.heir.ID == id {
			s.departures[earlierID] = departure{heir: heir, at: earlier.at}
		}
		if !earlier.at.After(oldestAt) {
			oldestID = earlierID
			oldestAt = earlier.at
		}
	}

	if len(s.departures) >= maxDepartures {
		delete(s.departures, oldestID)
	}
	s.departures[id] = departure{heir: heir, at: now}
}

// ownerOf returns whose a run is now. It reports false if its player has been deleted since it began.
func (s *Scores) ownerOf(who keys.Player, began time.Time) (owner keys.Player, ok bool) {
	if gone, found := s.departures[who.ID]; found && began.Before(gone.at) {
		return gone.heir, !gone.isDeletion()
	}
	return who, true
}

// departureOf returns what became of an ID, unless it has been played under since.
func (s *Scores) departureOf(id keys.PlayerID) (gone departure, ok bool) {
	if p := s.byID[id]; p != nil && len(p.runs)+len(s.teams.byMember[id]) > 0 {
		return departure{}, false
	}
	gone, ok = s.departures[id]
	return gone, ok
}

// withHeirs returns a report in which a merged player's row belongs to their heir, and a deleted one's to nobody.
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
