package scores

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// rosterMark begins a roster, where a stored run has its player's ID.
const rosterMark = "team "

// roster says who made a shared run. It is replaced and never changed, since a backup may be reading it.
type roster struct {
	members []member // by games.Teammate
}

type member struct {
	ID keys.PlayerID `json:"id"`
	// Name is shown only if the member has no account, as when a guest has been evicted.
	Name string `json:"name"`
}

// players returns each member's ID once, sorted.
func (ro *roster) players() []keys.PlayerID {
	ids := make([]keys.PlayerID, len(ro.members))
	for i, m := range ro.members {
		ids[i] = m.ID
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (ro *roster) has(id keys.PlayerID) bool {
	return slices.ContainsFunc(ro.members, func(m member) bool { return m.ID == id })
}

// teamID is the same for all rosters of the same players, whatever their order.
func (ro *roster) teamID() keys.PlayerID {
	id, _ := json.Marshal(ro.players()) // Strings always marshal.
	return keys.PlayerID(id)
}

// replacing returns a roster in which another member has a player's places.
func (ro *roster) replacing(id keys.PlayerID, with member) *roster {
	members := slices.Clone(ro.members)
	for i, m := range members {
		if m.ID == id {
			members[i] = with
		}
	}
	return &roster{members: members}
}

func (ro *roster) encode() keys.PlayerID {
	members, _ := json.Marshal(ro.members) // Strings always marshal.
	return keys.PlayerID(rosterMark + string(members))
}

// decodeRoster reads the player of a stored run. It returns nil if that is one player's ID.
func decodeRoster(stored keys.PlayerID) (*roster, error) {
	members, shared := strings.CutPrefix(string(stored), rosterMark)
	if !shared {
		return nil, nil
	}

	var ro roster
	if err := json.Unmarshal([]byte(members), &ro.members); err != nil {
		return nil, err
	}
	if len(ro.members) == 0 {
		return nil, errors.New("a shared run has no players")
	}
	return &ro, nil
}

// Team has the names of those who made a shared run, by games.Teammate. It is nil for any other run.
type Team []players.Name

// Names returns the names as they are shown.
func (t Team) Names() []string {
	var names []string
	for _, name := range t {
		names = append(names, name.String())
	}
	return names
}

func (t Team) String() string { return strings.Join(t.Names(), ", ") }

// namesOn returns the names that a run's members have now.
func (s *Scores) namesOn(r *run) Team {
	if r.roster == nil {
		return nil
	}

	names := make(Team, len(r.roster.members))
	for i, m := range r.roster.members {
		names[i] = players.ParseName(m.Name)
		if p := s.byID[m.ID]; p != nil {
			names[i] = p.account.ShownName()
		}
	}
	return names
}
