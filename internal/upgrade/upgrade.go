// Package upgrade rewrites a store of format 1 or 2 in the present format. All knowledge of those formats is here.
//
// In both, a player's ID was their key and login name, or "guest" and their ticket. One record had a player's
// account, tries, ratings and statistics. Teams and reports had copies of names. Format 1 had no reports,
// links, teams or statistics, and format 2 added statistics to older runs in the background.
package upgrade

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"

	"charm.land/log/v2"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

// For returns the upgrade for a server with the given games.
func For(catalog games.Catalog, logger *log.Logger) func(store.File, store.Writer) error {
	return func(old store.File, w store.Writer) error {
		u := &upgrade{readRules: scores.NewRulesReader(catalog), log: logger, out: w, byOldID: map[oldID]*person{}}
		return u.run(old)
	}
}

type upgrade struct {
	readRules scores.RulesReader
	log       *log.Logger
	out       store.Writer

	people  []*person
	byOldID map[oldID]*person // with the IDs of their linked logins
	held    map[string]bool   // the folded names that players hold
	moves   map[string][]byte // by their key
}

var oldBuckets = []store.Bucket{store.Players, store.Runs, store.Moves, store.Sanctions, store.Reports}

func (u *upgrade) run(old store.File) error {
	// No checksum covers a bucket's name, and a spoilt one must not pass for reports that are missing.
	for _, bucket := range old.Buckets() {
		if !slices.Contains(oldBuckets, bucket) {
			return store.Damaged("it has a bucket %.40q, which its format does not", bucket)
		}
	}

	if err := old.Read(store.Part{Bucket: store.Players, Read: store.ReadJSON(u.readPlayer)}); err != nil {
		return err
	}
	u.followLinks()

	u.moves = map[string][]byte{}
	parts := []store.Part{
		{Bucket: store.Moves, Read: u.readMoves},
		{Bucket: store.Runs, Read: u.upgradeRun},
		{Bucket: store.Sanctions, Read: store.ReadJSON(u.upgradeSanction)},
	}
	if slices.Contains(old.Buckets(), store.Reports) {
		parts = append(parts, store.Part{Bucket: store.Reports, Read: store.ReadJSON(u.upgradeReport)})
	}
	if err := old.Read(parts...); err != nil {
		return err
	}

	u.writePeople()
	return nil
}

// upgradeSanction undoes the IPv6 spelling in which format 1 could hold IPv4 addresses.
func (u *upgrade) upgradeSanction(_ []byte, sanction players.Sanction) error {
	const mappedBits = 96
	if network := sanction.Network(); network.Addr().Is4In6() && network.Bits() >= mappedBits {
		sanction.Target = netip.PrefixFrom(network.Addr().Unmap(), network.Bits()-mappedBits).Masked().String()
	}

	sanction.PutIn(u.out)
	return nil
}

// writePeople comes last, since runs and reports may add to them.
func (u *upgrade) writePeople() {
	slices.SortFunc(u.people, func(a, b *person) int { return cmp.Compare(a.id, b.id) })
	tries := map[keys.Fingerprint]scores.Tries{}
	for _, p := range u.people {
		if !p.isOnlyATry() {
			p.putIn(u.out)
		}
		for _, login := range p.account.Logins {
			if len(p.tries) > 0 {
				tries[login.Key] = tries[login.Key].With(p.tries)
			}
		}
	}

	store.PutAll(u.out, store.Tries, tries)
}

func (p *person) putIn(w store.Writer) {
	p.countOldRuns()
	w.Put(store.Players, p.id.StoreKey(), store.JSON(p.account))
	if p.progress.Streak > 0 || len(p.progress.Tallies) > 0 {
		w.Put(store.Progress, p.id.StoreKey(), store.JSON(p.progress))
	}
	for _, game := range slices.Sorted(maps.Keys(p.races)) {
		w.Put(store.Ratings, scores.RatingKey(p.id, game), store.JSON(p.races[game]))
	}
}
