package scores

import (
	"cmp"
	"slices"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
)

// book has the runs: whose each is, which tables rank it, and whether its moves are kept.
// Its owner guards it.
type book struct {
	directory *players.Directory
	bounds    Bounds
	follower  Follower

	seq        uint64 // of the latest run
	runs       map[RunID]*run
	people     map[*players.Player]*holder
	guests     []*holder // earliest first
	teams      teams
	tables     tables
	replays    replays
	progress   progresses
	challenges challengeList

	unranked unranked
}

// holder is a player or a team, with their runs.
type holder struct {
	player *players.Player // nil for a team
	// members has each player of a team once.
	members []*players.Player
	rated   bool   // they have a rating, and so are never forgotten
	runs    []*run // oldest first
}

func newBook(directory *players.Directory, bounds Bounds) *book {
	return &book{
		directory: directory,
		bounds:    bounds,
		runs:      map[RunID]*run{},
		people:    map[*players.Player]*holder{},
		teams:     newTeams(),
		progress:  progresses{store.NewTable[string, Progress](store.Progress)},
		tables:    tables{byKey: map[tableKey]*table{}},
	}
}

// holderOf returns a player's results, or nil if they have none.
func (b *book) holderOf(p *players.Player) *holder { return b.people[p.Now()] }

// admit returns the holder of a player who is about to be shown on a leaderboard, or why they cannot be.
func (b *book) admit(tx *store.Tx, p *players.Player) (*holder, error) {
	if b.holderOf(p) == nil && !p.Guest() && !b.makeRoom(tx) {
		return nil, players.ErrFull
	}
	if err := b.directory.HoldName(tx, p); err != nil {
		return nil, err
	}
	return b.findOrAdd(tx, p), nil
}

func (b *book) findOrAdd(tx *store.Tx, p *players.Player) *holder {
	if h := b.holderOf(p); h != nil {
		return h
	}

	b.directory.Keep(tx, p)
	h := &holder{player: p.Now()}
	b.people[h.player] = h
	if p.Guest() {
		b.guests = append(b.guests, h)
	}
	return h
}

// add gives a run to a holder, and ranks it.
func (b *book) add(r *run, h *holder) {
	r.holder = h
	b.runs[r.ID] = r
	h.runs = append(h.runs, r)
	b.replays.add(r)
	b.challenges.add(r)
	b.tables.addRows(r)
}

// forgetRun drops a run from everywhere but its holder's list.
func (b *book) forgetRun(tx *store.Tx, r *run) {
	b.tables.removeRows(r)
	b.challenges.remove(r)
	b.replays.drop(tx, r)
	delete(b.runs, r.ID)
	tx.Delete(store.Runs, r.storeKey())
}

// forget drops a player or a team, with all their runs.
func (b *book) forget(tx *store.Tx, h *holder) {
	for _, r := range h.runs {
		b.forgetRun(tx, r)
	}
	if h.player != nil {
		b.follower.Forgot(tx, h.player)
	}
	b.unlist(tx, h)
}

// unlist drops a holder whose runs have gone, or have been given to another.
func (b *book) unlist(tx *store.Tx, h *holder) {
	if h.player == nil {
		b.teams.remove(h)
		b.directory.Release(tx, h.members...)
		return
	}

	delete(b.people, h.player)
	b.guests = lists.Delete(b.guests, h)
	b.unranked.remove(h)
	b.progress.set(tx, h.player, Progress{})
	b.directory.Release(tx, h.player)
}

// isRanked reports whether a player has a row, alone or in a team.
func (b *book) isRanked(p *players.Player) bool {
	return slices.ContainsFunc(b.runsWith(p), b.tables.hasRow)
}

// runsWith returns a player's runs and those of their teams, the oldest first.
func (b *book) runsWith(p *players.Player) []*run {
	var own []*run
	if h := b.holderOf(p); h != nil {
		own = h.runs
	}
	return inOrder(own, b.teams.runsWith(p.Now()))
}

// inOrder returns the runs of both lists, the oldest first.
func inOrder(some, others []*run) []*run {
	runs := slices.Concat(some, others)
	slices.SortFunc(runs, func(a, b *run) int { return cmp.Compare(a.seq, b.seq) })
	return runs
}

// lastSeen is the seq of the holder's latest run, or 0.
func (h *holder) lastSeen() uint64 {
	if len(h.runs) == 0 {
		return 0
	}
	return h.runs[len(h.runs)-1].seq
}
