package scores

import (
	"cmp"
	"slices"
	"strings"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
)

// Team is who made a shared run, by games.Teammate. It is nil for any other run.
type Team []*players.Player

// Names returns the names as they are shown now.
func (t Team) Names() []string {
	return lists.Map(t, func(member *players.Player) string { return member.Name().String() })
}

func (t Team) String() string { return strings.Join(t.Names(), ", ") }

// now returns the team with each member as who they are today.
func (t Team) now() Team { return lists.Map(t, (*players.Player).Now) }

// distinct returns each member once, in an order that is the same for all teams of the same players.
func (t Team) distinct() Team {
	byID := func(a, b *players.Player) int { return cmp.Compare(a.ID(), b.ID()) }
	return slices.Compact(slices.SortedFunc(slices.Values(t), byID))
}

// teamKey is the IDs of a team's distinct members.
type teamKey string

func (t Team) key() teamKey {
	var key strings.Builder
	for _, member := range t.distinct() {
		key.WriteString(member.ID().StoreKey())
	}
	return teamKey(key.String())
}

// teams has a holder for each set of people with a shared run, so that a team has runs and rows as a
// person does. A team has no name and no stored record: a start rebuilds it from its runs.
type teams struct {
	byKey    map[teamKey]*holder
	byMember lists.Index[*players.Player, *holder]
}

func newTeams() teams {
	return teams{byKey: map[teamKey]*holder{}, byMember: lists.Index[*players.Player, *holder]{}}
}

func (b *book) findOrAddTeam(tx *store.Tx, team Team) *holder {
	key := team.key()
	if h := b.teams.byKey[key]; h != nil {
		return h
	}

	h := &holder{members: team.distinct()}
	b.teams.byKey[key] = h
	b.directory.Keep(tx, h.members...)
	for _, member := range h.members {
		b.teams.byMember.Add(member, h)
	}
	return h
}

func (ts teams) remove(h *holder) {
	delete(ts.byKey, Team(h.members).key())
	for _, member := range h.members {
		ts.byMember.Delete(member, h)
	}
}

// runsWith returns the runs of all of a player's teams.
func (ts teams) runsWith(p *players.Player) []*run {
	var runs []*run
	for _, team := range ts.byMember[p] {
		runs = append(runs, team.runs...)
	}
	return runs
}

// bestRowWith returns the highest row of a table that is the player's or one of their teams', or nil.
func (b *book) bestRowWith(p *players.Player, t *table) *run {
	if !t.key.together {
		return t.best[b.holderOf(p)]
	}

	var best *run
	for _, team := range b.teams.byMember[p.Now()] {
		if r := t.best[team]; r != nil && (best == nil || r.place().compare(best.place()) < 0) {
			best = r
		}
	}
	return best
}
