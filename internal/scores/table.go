package scores

import "play.example/warren/games"

// table has the rows of one leaderboard of times, for one period.
type table struct {
	key        tableKey
	rows       ranking[*run]
	best       map[*player]*run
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
	if r.counts == MainLeaderboard {
		l := r.leaderboard()
		for _, period := range l.Periods() {
			l.Period = period
			keys = append(keys, l.key(day))
		}
	}
	if r.counts == DailyAttempt {
		keys = append(keys, Leaderboard{Kind: Daily, Rules: r.rules}.key(day))
	}
	if r.countsOnSeed {
		keys = append(keys, tableKey{rules: r.rules, seed: r.seed, together: r.roster != nil})
	}
	return keys
}

// addRows puts r in each of its tables where it is its player's best.
func (s *Scores) addRows(r *run, today Day) {
	for _, key := range r.tableKeys() {
		if key.expired(today) {
			continue
		}

		t := s.tables[key]
		if t == nil {
			t = &table{key: key, best: map[*player]*run{}}
			s.tables[key] = t
		}
		if old := t.best[r.player]; old == nil || r.place().compare(old.place()) < 0 {
			s.setRow(t, r)
		}
	}
}

// setRow makes r its player's row in t.
func (s *Scores) setRow(t *table, r *run) {
	s.seedTables.remove(t)
	old := t.best[r.player]
	if old != nil {
		t.rows.remove(old.place())
	}
	t.rows.add(r.place(), r)
	t.best[r.player] = r
	t.lastChange = max(t.lastChange, r.seq)
	s.seedTables.add(t)

	if t.key.seed != "" {
		r.isSeedRow = true
		if old != nil {
			old.isSeedRow = false
		}
	}
}

// removeRows takes r out of every table.
func (s *Scores) removeRows(r *run) {
	for _, t := range s.tablesShowing(r) {
		s.seedTables.remove(t)
		t.rows.remove(r.place())
		delete(t.best, r.player)
		s.seedTables.add(t)

		if t.key.seed != "" && len(t.best) == 0 {
			delete(s.tables, t.key)
		}
	}
}

func (s *Scores) tablesShowing(r *run) []*table {
	var tables []*table
	for _, key := range r.tableKeys() {
		if t := s.tables[key]; t != nil && t.best[r.player] == r {
			tables = append(tables, t)
		}
	}
	return tables
}
