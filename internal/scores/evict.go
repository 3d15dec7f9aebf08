package scores

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/store"
)

const (
	recentRuns   = 10  // This many of each player's latest runs are kept, ranked or not.
	averagedRuns = 5   // This many of their latest times are kept for each main leaderboard.
	topReplays   = 100 // This many rows at the top of each leaderboard keep their moves.
)

// prune forgets a holder's runs that are no challenge, and that no leaderboard and no profile shows.
func (b *book) prune(tx *store.Tx, h *holder) {
	defer b.updateUnranked(h)
	if len(h.runs) <= recentRuns {
		return
	}

	mainTimes := map[games.Rules]int{}
	for i, r := range slices.Backward(h.runs) {
		if r.Counts == MainLeaderboard {
			mainTimes[r.rules]++
			if mainTimes[r.rules] <= averagedRuns {
				continue
			}
		}
		recent := i >= len(h.runs)-recentRuns
		if recent || r.isSeedRow || r.isChallenge() || len(b.tables.showing(r)) > 0 {
			continue
		}
		b.forgetRun(tx, r)
		h.runs[i] = nil
	}
	h.runs = lists.Delete(h.runs, nil)
}

// evict brings the book back within its bounds.
func (b *book) evict(tx *store.Tx) {
	b.tables.dropExpired()
	b.evictChallenges(tx)
	for len(b.holders.guests) > b.bounds.Guests {
		// The earliest with no challenge goes, but never one of the later half for the sake of a challenge.
		guests := b.holders.guests
		spare := lists.First(guests[:len(guests)/2], func(h *holder) bool { return !h.hasChallenge() })
		b.forget(tx, cmp.Or(spare, guests[0]))
	}
	b.evictTeams(tx)

	seeds := &b.tables.seeds
	for seeds.count > b.bounds.SeedLeaderboards || seeds.rows > b.bounds.SeedRows {
		b.evictSeedTable(tx, seeds.next())
	}
	b.evictMoves(tx)
}

// evictMoves drops the oldest moves until they fit Bounds.ReplayBytes, but passes over challenges and
// runs near the top of a table. Most runs are at the top of their own seed's table. So when it has passed over
// many in a row, it evicts a seed's table, whose runs then lose that protection.
func (b *book) evictMoves(tx *store.Tx) {
	order := &b.replays.oldestFirst
	passedOver := 0
	for b.replays.bytes > b.bounds.ReplayBytes {
		oldest := order.Front().Value.(*run)
		if !oldest.isChallenge() && b.tables.bestRankOf(oldest, anyTable) > topReplays {
			b.replays.drop(tx, oldest)
			continue
		}
		order.MoveToBack(oldest.inReplays)
		passedOver++
		if passedOver <= min(order.Len(), 2*topReplays) {
			continue
		}

		if b.tables.seeds.count <= 1 {
			return
		}
		// The table's runs are looked at next, or more tables would go before they were reached.
		t := b.tables.seeds.next()
		for r := range t.rows.from(0) {
			if r.inReplays != nil {
				order.MoveToFront(r.inReplays)
			}
		}
		b.evictSeedTable(tx, t)
		passedOver = 0
	}
}

func (b *book) evictSeedTable(tx *store.Tx, t *table) {
	b.tables.drop(t)
	for h := range t.best {
		for _, r := range h.runs {
			if r.CountsOnSeed && r.seed == t.key.seed && r.rules == t.key.rules {
				r.CountsOnSeed = false
				r.isSeedRow = false
				r.putIn(tx) // Otherwise a restart would bring part of the table back.
			}
		}
		b.prune(tx, h)
	}
}

// evictTeams brings the teams within their bound. It spares the tenth that played last. Of the rest,
// those on no main leaderboard go first and then the lowest ranked, so only faster teams can push one out.
func (b *book) evictTeams(tx *store.Tx) {
	bound := b.bounds.Teams
	if bound == 0 || len(b.holders.teams) <= bound {
		return
	}

	all := slices.SortedFunc(maps.Values(b.holders.teams), seenLongestAgoFirst)
	candidates := all[:len(all)-bound/10]
	ranks := make(map[*holder]int, len(candidates))
	for _, team := range candidates {
		ranks[team] = math.MaxInt
		for _, r := range team.runs {
			ranks[team] = min(ranks[team], b.tables.bestRankOf(r, isMainTable))
		}
	}
	slices.SortStableFunc(candidates, func(a, b *holder) int { return cmp.Compare(ranks[b], ranks[a]) })

	// A hundredth more go than must, so that the teams are seldom sorted.
	for _, team := range candidates[:len(all)-bound+bound/100] {
		b.forget(tx, team)
	}
}
