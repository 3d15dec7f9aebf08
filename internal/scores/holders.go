package scores

import (
	"cmp"
	"slices"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
)

// holder is a player or a team, with their runs. So a team has runs and rows as a person does.
// It has no name and no stored record: a start rebuilds it from its runs.
type holder struct {
	player  *players.Player // nil for a team
	members Team            // each player of a team, once
	rated   bool            // they have a rating, and so are never forgotten
	runs    []*run          // oldest first
}

// lastSeen is the seq of the holder's latest run, or 0.
func (h *holder) lastSeen() uint64 {
	if len(h.runs) == 0 {
		return 0
	}
	return h.runs[len(h.runs)-1].seq
}

func seenLongestAgoFirst(a, b *holder) int { return cmp.Compare(a.lastSeen(), b.lastSeen()) }

// holders knows whose results are kept. The directory stores them for as long as they are here. Its owner guards it.
type holders struct {
	directory *players.Directory
	people    map[*players.Player]*holder
	guests    []*holder // earliest first
	teams     map[teamKey]*holder
	teamsOf   lists.Index[*players.Player, *holder]
}

func newHolders(directory *players.Directory) *holders {
	return &holders{
		directory: directory,
		people:    map[*players.Player]*holder{},
		teams:     map[teamKey]*holder{},
		teamsOf:   lists.Index[*players.Player, *holder]{},
	}
}

// of returns a player's own results, or nil if they have none.
func (hs *holders) of(p *players.Player) *holder { return hs.people[p.Now()] }

// with returns a player's own holder and those of their teams.
func (hs *holders) with(p *players.Player) []*holder {
	return lists.Delete(slices.Concat(hs.teamsOf[p.Now()], []*holder{hs.of(p)}), nil)
}

func (hs *holders) findOrAdd(tx *store.Tx, p *players.Player) *holder {
	if h := hs.of(p); h != nil {
		return h
	}

	hs.directory.Keep(tx, p)
	h := &holder{player: p.Now()}
	hs.people[h.player] = h
	if p.Guest() {
		hs.guests = append(hs.guests, h)
	}
	return h
}

func (hs *holders) findOrAddTeam(tx *store.Tx, team Team) *holder {
	key := team.key()
	if h := hs.teams[key]; h != nil {
		return h
	}

	h := &holder{members: team.distinct()}
	hs.teams[key] = h
	hs.directory.Keep(tx, h.members...)
	for _, member := range h.members {
		hs.teamsOf.Add(member, h)
	}
	return h
}

func (hs *holders) remove(tx *store.Tx, h *holder) {
	if h.player != nil {
		delete(hs.people, h.player)
		hs.guests = lists.Delete(hs.guests, h)
		hs.directory.Release(tx, h.player)
		return
	}

	delete(hs.teams, h.members.key())
	for _, member := range h.members {
		hs.teamsOf.Delete(member, h)
	}
	hs.directory.Release(tx, h.members...)
}

// runsWith returns a player's runs and those of their teams, the oldest first.
func (hs *holders) runsWith(p *players.Player) []*run { return runsOf(hs.with(p)...) }

// runsOf returns the runs of all the holders, the oldest first.
func runsOf(all ...*holder) []*run {
	runs := slices.Concat(lists.Map(all, func(h *holder) []*run { return h.runs })...)
	slices.SortFunc(runs, func(a, b *run) int { return cmp.Compare(a.seq, b.seq) })
	return runs
}

// bestRowWith returns the highest row of a table that is the player's or one of their teams', or nil.
func (hs *holders) bestRowWith(p *players.Player, t *table) *run {
	if !t.key.together {
		return t.best[hs.of(p)]
	}

	var best *run
	for _, team := range hs.teamsOf[p.Now()] {
		if r := t.best[team]; r != nil && r.beats(best) {
			best = r
		}
	}
	return best
}
