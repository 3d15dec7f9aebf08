package scores

import (
	"strings"

	"play.example/warren/games"
)

// interest says how likely anyone is to come back to a seed's table. The least goes first.
type interest int

const (
	lonePicked   interest = iota // one row, on a seed that the server picked: most games leave one
	loneTyped                    // one row, on a seed such as "lunch" that may be waiting for friends
	sharedPicked                 // a race, or a seed that was passed on
	sharedTyped
	interestLevels
)

// seedTables orders the tables of single seeds for eviction. The order follows from their rows
// alone, so a restart keeps it.
type seedTables struct {
	byInterest [interestLevels]ranking[*table] // each by last change
	count      int
	rows       int
}

func (t *table) interest() interest {
	shared := len(t.best) > 1
	picked := looksPicked(t.key.seed)
	switch {
	case shared && picked:
		return sharedPicked
	case shared:
		return sharedTyped
	case picked:
		return lonePicked
	default:
		return loneTyped
	}
}

// looksPicked reports whether games.NewSeed could have made the seed.
func looksPicked(seed games.Seed) bool {
	return len(seed) == 13 && strings.Trim(string(seed), "0123456789abcdefghjkmnpqrstvwxyz") == ""
}

// add lists a table, if it is a seed's table with rows. Its rows must then stay as
// they are until it is removed.
func (st *seedTables) add(t *table) {
	if t.key.seed != "" && len(t.best) > 0 {
		st.byInterest[t.interest()].add(place{tie: t.lastChange}, t)
		st.count++
		st.rows += len(t.best)
	}
}

// remove undoes add.
func (st *seedTables) remove(t *table) {
	if t.key.seed != "" && len(t.best) > 0 {
		st.byInterest[t.interest()].remove(place{tie: t.lastChange})
		st.count--
		st.rows -= len(t.best)
	}
}

// next returns the table to evict, or nil if there is none. It spares a level of interest
// that has no more than a tenth of the tables. Otherwise, on a full server, a new table
// would go before anyone could share it.
func (st *seedTables) next() *table {
	for i := range st.byInterest {
		tables := &st.byInterest[i]
		if tables.len() <= st.count/10 {
			continue
		}
		for oldest := range tables.from(0) {
			return oldest
		}
	}
	return nil
}
