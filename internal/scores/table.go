package scores

import (
	"maps"
	"math"
	"slices"

	"play.example/warren/games"
)

// table has the rows of one leaderboard of times, for one period.
type table struct {
	key        tableKey
	rows       ranking[*run]
	best       map[*holder]*run
	lastChange uint64 // the seq of the latest run to take a row
}

func (t *table) rankOf(r *run) int { return t.rows.rank(r.place()) }

// tableKey is a Leaderboard with its period fixed to a date, so a new day or week
// simply looks up a table that does not exist yet.
type tableKey struct {
	rules    games.Rules
	seed     games.Seed
	daily    bool
	together bool
	firstDay Day
	days     Day // 0 for all time
}

func (l Leaderboard) key(today Day) tableKey {
	key := tableKey{rules: l.Rules, seed: l.Seed, daily: l.Kind == Daily, together: l.Together}
	switch {
	case l.Period == Yesterday:
		key.firstDay = today - 1
		key.days = 1
	case l.Period == Today || key.daily:
		key.firstDay = today
		key.days = 1
	case l.Period == Week:
		key.firstDay = today.monday()
		key.days = 7
	}
	return key
}

// expired reports whether nobody can ask for the table any more.
func (k tableKey) expired(today Day) bool {
	if k.days == 0 {
		return false
	}
	lastDay := k.firstDay + k.days - 1
	if k.daily {
		lastDay++ // It can be read for another day, as yesterday's.
	}
	return lastDay < today
}

// tableKeys lists the tables that r counts for.
func (r *run) tableKeys() []tableKey {
	day := DayOf(r.began())
	keys := make([]tableKey, 0, 4)
	if r.Counts == MainLeaderboard {
		l := r.leaderboard()
		for _, period := range l.Periods() {
			l.Period = period
			keys = append(keys, l.key(day))
		}
	}
	if r.Counts == DailyAttempt {
		keys = append(keys, Leaderboard{Kind: Daily, Rules: r.rules}.key(day))
	}
	if r.CountsOnSeed {
		keys = append(keys, tableKey{rules: r.rules, seed: r.seed, together: r.team != nil})
	}
	return keys
}

// tables has every leaderboard of times. Its owner guards it.
type tables struct {
	byKey     map[tableKey]*table
	seeds     seedTables
	lastSweep Day // when they were last checked for the end of their period
}

// of returns a leaderboard's table as of today, or nil if it has no rows.
func (ts *tables) of(l Leaderboard) *table { return ts.byKey[l.key(today())] }

// addRows puts r in each of its tables where it is its holder's best.
func (ts *tables) addRows(r *run) {
	day := today()
	for _, key := range r.tableKeys() {
		if key.expired(day) {
			continue
		}

		t := ts.byKey[key]
		if t == nil {
			t = &table{key: key, best: map[*holder]*run{}}
			ts.byKey[key] = t
		}
		if r.beats(t.best[r.holder]) {
			ts.setRow(t, r)
		}
	}
}

// setRow makes r its holder's row in t.
func (ts *tables) setRow(t *table, r *run) {
	ts.seeds.remove(t)
	old := t.best[r.holder]
	if old != nil {
		t.rows.remove(old.place())
	}
	t.rows.add(r.place(), r)
	t.best[r.holder] = r
	t.lastChange = max(t.lastChange, r.seq)
	ts.seeds.add(t)

	if t.key.seed != "" {
		r.isSeedRow = true
		if old != nil {
			old.isSeedRow = false
		}
	}
}

// removeRows takes r out of every table.
func (ts *tables) removeRows(r *run) {
	r.isSeedRow = false
	for _, t := range ts.showing(r) {
		ts.seeds.remove(t)
		t.rows.remove(r.place())
		delete(t.best, r.holder)
		ts.seeds.add(t)

		if t.key.seed != "" && len(t.best) == 0 {
			delete(ts.byKey, t.key)
		}
	}
}

// showing returns the tables in which r is a row.
func (ts *tables) showing(r *run) []*table {
	var found []*table
	for _, key := range r.tableKeys() {
		if t := ts.byKey[key]; t != nil && t.best[r.holder] == r {
			found = append(found, t)
		}
	}
	return found
}

// hasRow reports whether r, or a better run of its holder's, is on a leaderboard that can still be read.
func (ts *tables) hasRow(r *run) bool {
	// A holder with any run that counts for a main leaderboard has a row on its all-time table.
	if r.Counts == MainLeaderboard {
		return true
	}
	return slices.ContainsFunc(ts.showing(r), func(t *table) bool { return !t.key.expired(today()) })
}

func anyTable(*table) bool      { return true }
func isMainTable(t *table) bool { return t.key.seed == "" }

// bestRankOf returns r's best rank in some of the tables, or the largest int if it has none.
func (ts *tables) bestRankOf(r *run, among func(*table) bool) int {
	best := math.MaxInt
	for _, t := range ts.showing(r) {
		if among(t) {
			best = min(best, t.rankOf(r))
		}
	}
	return best
}

func (ts *tables) drop(t *table) {
	ts.seeds.remove(t)
	delete(ts.byKey, t.key)
}

// dropExpired does its work once a day.
func (ts *tables) dropExpired() {
	if ts.lastSweep != today() {
		ts.lastSweep = today()
		maps.DeleteFunc(ts.byKey, func(key tableKey, _ *table) bool { return key.expired(ts.lastSweep) })
	}
}
