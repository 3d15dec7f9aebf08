package scores

import (
	"maps"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// player is an account with its results. Every account in Scores.Players has one.
type player struct {
	account *players.Account
	progress
	runs []*run // oldest first
}

// progress is what a player has done, besides their runs. Once it is installed its
// maps never change, since a backup may be reading them.
type progress struct {
	attempts
	Streak    int                       `json:"streak,omitempty"`
	StreakDay Day                       `json:"streakDay,omitempty"`
	Races     map[games.Name]raceRecord `json:"races,omitempty"`
	Tallies   map[string]tally          `json:"tallies,omitempty"` // by the name of the level's leaderboard
}

// playerRecord is a player as they are stored: one JSON object, under their ID.
type playerRecord struct {
	players.Account
	progress
}

func (p *player) record() playerRecord {
	return playerRecord{Account: *p.account, progress: p.progress}
}

// withEntry returns a copy of a map of a player's progress, with one entry set.
func withEntry[K comparable, V any](old map[K]V, key K, value V) map[K]V {
	changed := map[K]V{}
	maps.Copy(changed, old)
	changed[key] = value
	return changed
}

// recordFor returns a copy of the player's record, or a new one, to change and then
// install. The caller holds the store's lock, and not s.mu.
func (s *Scores) recordFor(who keys.Player) (playerRecord, error) {
	account, err := s.Players.AccountFor(who)
	return s.recordWith(account), err
}

// recordWith returns a changed or new account, together with any progress that its player has.
func (s *Scores) recordWith(account players.Account) playerRecord {
	record := playerRecord{Account: account}
	if p := s.byID[account.ID]; p != nil {
		record.progress = p.progress
	}
	return record
}

// savePlayer stores and installs a record, with whatever else has been queued.
func (s *Scores) savePlayer(record playerRecord) error {
	s.queuePlayer(record)
	return s.commit(func() { s.install(record) })
}

// install makes a record the one that readers see, here and in s.Players.
func (s *Scores) install(record playerRecord) *player {
	p := s.setAccount(s.Players.Install(record.Account))

	for game, races := range p.Races {
		s.ratings[game].remove(races.place())
	}
	p.progress = record.progress
	for game, races := range p.Races {
		s.ratings[game].add(races.place(), p)
	}

	s.updateUnranked(p)
	return p
}

// setAccount gives a player the latest version of their account, and adds them if they are new.
func (s *Scores) setAccount(account *players.Account) *player {
	if p := s.byID[account.ID]; p != nil {
		s.snapshot.preservePlayer(p)
		p.account = account
		return p
	}

	p := &player{account: account}
	s.byID[account.ID] = p
	if account.Guest() {
		s.guests = append(s.guests, p)
	}
	return p
}

// forgetPlayer drops a player with their runs and their account. The caller
// takes them off the ratings and the list of guests.
func (s *Scores) forgetPlayer(p *player) {
	for _, r := range p.runs {
		s.removeRows(r)
		s.forgetRun(r)
	}
	delete(s.byID, p.account.ID)
	s.Players.Remove(p.account.ID)
}

// directoryResults is Scores as a players.Results. It is a type of its own so that
// only the directory can call these methods.
type directoryResults struct{ scores *Scores }

func (d directoryResults) Admit(who keys.Player) (since uint64, ok bool) {
	return d.scores.seq, who.Guest() || d.scores.makeRoom()
}

func (d directoryResults) QueueAccount(account players.Account) {
	d.scores.queuePlayer(d.scores.recordWith(account))
}

func (d directoryResults) AccountChanged(account *players.Account) {
	s := d.scores
	s.changeMemory(func() {
		p := s.setAccount(account)
		s.updateUnranked(p)
	})
}
