package scores

import (
	"slices"

	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
)

// book keeps the runs within their bounds. Its owner guards it.
type book struct {
	directory *players.Directory
	bounds    Bounds
	follower  Follower

	seq        uint64 // of the latest run
	runs       map[RunID]*run
	holders    *holders
	tables     tables
	replays    replays
	progress   progresses
	challenges challengeList

	unranked unranked
}

func newBook(directory *players.Directory, bounds Bounds) *book {
	return &book{
		directory: directory,
		bounds:    bounds,
		runs:      map[RunID]*run{},
		holders:   newHolders(directory),
		progress:  progresses{store.NewTable[string, Progress](store.Progress)},
		tables:    tables{byKey: map[tableKey]*table{}},
	}
}

// admit returns the holder of a player who is about to be shown on a leaderboard, or why they cannot be.
func (b *book) admit(tx *store.Tx, p *players.Player) (*holder, error) {
	if b.holders.of(p) == nil && !p.Guest() && !b.makeRoom(tx) {
		return nil, players.ErrFull
	}
	if err := b.directory.HoldName(tx, p); err != nil {
		return nil, err
	}
	return b.holders.findOrAdd(tx, p), nil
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
	b.holders.remove(tx, h)
	b.unranked.remove(h)
	if h.player != nil {
		b.progress.Delete(tx, h.player.ID().StoreKey())
	}
}

// isRanked reports whether a player has a row, alone or in a team.
func (b *book) isRanked(p *players.Player) bool {
	return slices.ContainsFunc(b.holders.runsWith(p), b.tables.hasRow)
}
