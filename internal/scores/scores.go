// Package scores keeps results: runs, leaderboards, dailies, ratings and rooms' reports. It knows
// nothing of terminals, or of any game's options. A "board" is always a puzzle, never a ranking.
//
// The main leaderboards rank clean wins on random boards that were new to their players.
// An attempt is a key's one ranked run at a day's daily. A run's work is its game's measure of the
// board, such as minesweeper's 3BV, and its speed is that work divided by its time.
// A table holds the rows of one leaderboard for one period. To queue a record is to give it to the
// store, which writes it at the next commit.
//
// Invariants:
//   - Every read is served from memory and never waits for the disk.
//   - With a store, a change is on disk before any reader sees it. If the write
//     fails, the change holds in memory, the caller is told, and it is written
//     as soon as the disk takes it. Only commitLeaving shows its change a moment sooner.
//   - A leaderboard has one row for each player or team, their best. Ties go to the earlier run.
//   - Memory stays within Bounds, and never at the cost of a keyed player's best
//     time on a main leaderboard.
//   - Nothing here gives away a seed that is still hidden.
package scores

import (
	"container/list"
	"context"
	"sync"

	"charm.land/log/v2"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
	"play.example/warren/internal/wake"
	"play.example/warren/keys"
)

// FileName is the store's name in Config.Dir.
const FileName = store.FileName

// Bounds limits what is kept.
type Bounds struct {
	// Players limits those with a key, unless it is 0. A newcomer beyond it takes the
	// place of a player with nothing ranked, or else does not rank.
	Players int
	// Guests limits those without a key. The earliest goes first.
	Guests int
	// Teams limits the sets of players with a shared run, unless it is 0. The lowest ranked go first.
	Teams int
	// SeedLeaderboards limits the leaderboards of single seeds, and SeedRows their rows
	// taken together. The leaderboards that people share go last.
	SeedLeaderboards int
	SeedRows         int
	// ReplayBytes limits the moves. The oldest go first, unless their run is in a top 100.
	ReplayBytes int
	// ReportBytes limits the results of rooms. The address that holds the most gives up its oldest.
	ReportBytes int
}

// DefaultBounds are those of a server that sets none.
var DefaultBounds = Bounds{
	Players:          200_000,
	Guests:           20_000,
	Teams:            10_000,
	SeedLeaderboards: 20_000,
	SeedRows:         200_000,
	ReplayBytes:      128 << 20,
	ReportBytes:      32 << 20,
}

// Config is what Open needs.
type Config struct {
	Games       games.Catalog
	Bounds      Bounds
	DailySecret [32]byte
	Dir         string // for the store, and for a backup while it is made
	Persist     bool
	Log         *log.Logger
}

// Scores has every result that is kept. It is safe for concurrent use.
type Scores struct {
	Config
	// Players has the names, settings and sanctions.
	Players *players.Directory
	// Changed is published whenever a leaderboard may have changed.
	Changed wake.Topic

	// backingUp is held for as long as there is a snapshot.
	backingUp sync.Mutex

	backfilling  sync.WaitGroup
	stopBackfill context.CancelFunc // nil if the store had no old runs

	// The store's lock puts changes in order, and guards these fields.
	store      *store.Store
	seq        uint64 // numbers runs and changes of rating
	unranked   unranked
	departures map[keys.PlayerID]departure
	snapshot   *snapshot // nil unless a backup is being made

	// A writer holds the store's lock as well as mu, so either one is enough for reading.
	// It takes mu only once the disk is done, and so keeps no reader waiting.
	mu          sync.RWMutex
	byID        map[keys.PlayerID]*player
	guests      []*player // earliest first
	teams       teams
	runs        map[RunID]*run
	tables      map[tableKey]*table
	seedTables  seedTables
	lastSweep   Day       // when tables were last checked for the end of their period
	replays     list.List // of the *run that have their moves, oldest first
	replayBytes int
	ratings     map[games.Name]*ranking[*player]

	openAttempts map[attempt]bool
	reports      keptReports
}

// Open returns empty scores, or with Persist the stored ones.
func Open(c Config) (*Scores, error) {
	s := newScores(c)
	s.store.RemoveDrafts()
	if !c.Persist {
		return s, nil
	}

	l := newLoader(s)
	if err := s.store.Open(l.readers()); err != nil {
		return nil, err
	}
	l.finish()
	s.startBackfill()
	return s, nil
}

func newScores(c Config) *Scores {
	s := &Scores{
		Config:  c,
		store:   store.New(c.Dir, c.Log),
		byID:    map[keys.PlayerID]*player{},
		teams:   newTeams(),
		runs:    map[RunID]*run{},
		tables:  map[tableKey]*table{},
		ratings: map[games.Name]*ranking[*player]{},

		openAttempts: map[attempt]bool{},
		reports:      keptReports{},
		departures:   map[keys.PlayerID]departure{},
	}
	s.Players = players.NewDirectory(s.store, directoryResults{scores: s})
	for _, game := range c.Games {
		s.ratings[game.Info().Name] = new(ranking[*player])
	}
	return s
}

// Close writes what is still queued and releases the store.
func (s *Scores) Close() error {
	if s.stopBackfill != nil {
		s.stopBackfill()
	}
	s.backfilling.Wait()
	return s.store.Close()
}

// Size returns how many players, guests included, and how many runs are kept.
func (s *Scores) Size() (players, runs int) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return len(s.byID), len(s.runs)
}

// commit saves what has been queued, and then lets apply change memory, even if the
// save failed. The caller holds the store's lock.
func (s *Scores) commit(apply func()) error {
	err := s.store.Save()
	s.changeMemory(apply)
	return err
}

// changeMemory runs apply with readers locked out, and then wakes them. The caller
// holds the store's lock.
func (s *Scores) changeMemory(apply func()) {
	defer s.Changed.Publish()
	s.mu.Lock()
	defer s.mu.Unlock()
	apply()
}
