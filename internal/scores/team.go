package scores

import (
	"cmp"
	"slices"
	"strings"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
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
