package scores

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// teams has a player value for each set of people with a shared run, so that a team holds runs and rows
// as a person does. A team has no name and no stored record: a start rebuilds it from its runs' rosters.
type teams struct {
	byID     map[keys.PlayerID]*player
	byMember map[keys.PlayerID][]*player
}

func newTeams() teams {
	return teams{byID: map[keys.PlayerID]*player{}, byMember: map[keys.PlayerID][]*player{}}
}

// findOrAdd returns the team of a roster's players.
func (ts teams) findOrAdd(ro *roster) *player {
	id := ro.teamID()
	if team := ts.byID[id]; team != nil {
		return team
	}

	team := &player{account: &players.Account{ID: id}}
	ts.byID[id] = team
	for _, member := range ro.players() {
		ts.byMember[member] = append(ts.byMember[member], team)
	}
	return team
}

// remove drops the team of a roster's players, if there is one.
func (ts teams) remove(ro *roster) {
	id := ro.teamID()
	team := ts.byID[id]
	delete(ts.byID, id)

	for _, member := range ro.players() {
		ts.byMember[member] = slices.DeleteFunc(ts.byMember[member], func(other *player) bool { return other == team })
		if len(ts.byMember[member]) == 0 {
			delete(ts.byMember, member)
		}
	}
}

// runsWith returns the runs of all of a player's teams.
func (ts teams) runsWith(id keys.PlayerID) []*run {
	var runs []*run
	for _, team := range ts.byMember[id] {
		runs = append(runs, team.runs...)
	}
	return runs
}

// recordShared is Record, for a team. The caller holds the store's lock.
func (s *Scores) recordShared(result Result) Verdict {
	ro := &roster{}
	for _, teammate := range result.Team {
		owner, ok := s.ownerOf(teammate.Player, result.Began)
		if !ok {
			return Verdict{}
		}
		m, refusal := s.enrol(owner, teammate.Name)
		if refusal != nil {
			result.Counts = Nowhere
			result.Why = reasonFor(refusal)
		}
		ro.members = append(ro.members, m)
	}

	r := s.newRun(result)
	r.roster = ro
	s.queueRun(r, ro.teamID())
	return s.commitRun(r, result, func() *player { return s.teams.findOrAdd(ro) })
}

// enrol gives a teammate an account and a name, as a run of their own would. It does so
// at once, so that the next teammate cannot be given the same name.
func (s *Scores) enrol(who keys.Player, guestName players.Name) (m member, refusal error) {
	record, refusal := s.namedRecordFor(who, guestName)
	if refusal != nil {
		return member{ID: who.ID, Name: guestName.String()}, refusal
	}

	p := s.byID[record.ID]
	if p == nil || p.account.Name != record.Name || p.account.HoldsName != record.HoldsName {
		_ = s.savePlayer(record) // If the disk is full, saving the run will say so.
	}
	return member{ID: record.ID, Name: record.Name}, nil
}

// moveInTeams gives a player's places in shared runs to an account, which may be their own under
// a new name. It queues the runs, and returns the change to make in memory when they are committed.
func (s *Scores) moveInTeams(from keys.PlayerID, to *players.Account) (apply func()) {
	runs := s.teams.runsWith(from)
	edited := make([]run, len(runs))
	for i, r := range runs {
		edited[i] = *r
		edited[i].roster = r.roster.replacing(from, member{ID: to.ID, Name: to.Name})
		if from != to.ID && r.roster.has(to.ID) { // One player turns out to have had two seats.
			edited[i].makePractice()
		}
		s.queueRun(&edited[i], to.ID)
	}

	return func() {
		for _, r := range runs {
			s.snapshot.preserveRun(r)
			s.removeRows(r)
			s.teams.remove(r.roster)
		}

		today := DayOf(time.Now())
		for i, r := range runs {
			r.roster = edited[i].roster
			r.counts = edited[i].counts
			r.countsOnSeed = edited[i].countsOnSeed
			r.isSeedRow = false
			r.player = s.teams.findOrAdd(r.roster)
			r.player.runs = inOrder(r.player.runs, []*run{r})
			s.addRows(r, today)
		}
		for _, team := range s.teams.byMember[to.ID] {
			s.pruneRuns(team)
		}
	}
}

// inOrder returns the runs of both lists, the oldest first.
func inOrder(some, others []*run) []*run {
	runs := slices.Concat(some, others)
	slices.SortFunc(runs, func(a, b *run) int { return cmp.Compare(a.seq, b.seq) })
	return runs
}

// forgetShared drops shared runs with their teams. It must be given all the runs of each team.
func (s *Scores) forgetShared(runs []*run) {
	for _, r := range runs {
		s.removeRows(r)
		s.forgetRun(r)
		s.teams.remove(r.roster)
	}
}

// bestRowWith returns the highest row of a table that is the player's or one of their teams', or nil.
func (s *Scores) bestRowWith(id keys.PlayerID, t *table) *run {
	if !t.key.together {
		return t.best[s.byID[id]]
	}

	var best *run
	for _, team := range s.teams.byMember[id] {
		if r := t.best[team]; r != nil && (best == nil || r.place().compare(best.place()) < 0) {
			best = r
		}
	}
	return best
}

// evictTeams brings the teams within their bound. It spares the tenth that played last. Of the rest,
// those on no main leaderboard go first and then the lowest ranked, so only faster teams can push one out.
func (s *Scores) evictTeams() {
	bound := s.Bounds.Teams
	if bound == 0 || len(s.teams.byID) <= bound {
		return
	}

	oldestFirst := func(a, b *player) int { return cmp.Compare(a.lastSeen(), b.lastSeen()) }
	all := slices.SortedFunc(maps.Values(s.teams.byID), oldestFirst)
	candidates := all[:len(all)-bound/10]
	ranks := make(map[*player]int, len(candidates))
	for _, team := range candidates {
		ranks[team] = s.bestRankOf(team)
	}
	slices.SortStableFunc(candidates, func(a, b *player) int { return cmp.Compare(ranks[b], ranks[a]) })

	// A hundredth more go than must, so that the teams are seldom sorted.
	for _, team := range candidates[:len(all)-bound+bound/100] {
		s.forgetShared(team.runs)
	}
}

// bestRankOf returns a team's best rank on any main leaderboard and period, or the largest int if it has none.
func (s *Scores) bestRankOf(team *player) int {
	best := math.MaxInt
	for _, r := range team.runs {
		for _, t := range s.tablesShowing(r) {
			if t.key.seed == "" {
				best = min(best, t.rankOf(r))
			}
		}
	}
	return best
}
