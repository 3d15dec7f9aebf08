// Package scores is the leaderboard: results, ratings, names and what else
// follows a player from one visit to the next. It knows nothing of terminals.
//
// Invariants:
//   - Every read is served from memory and never waits for the disk.
//   - With a store, a change is on disk before any reader sees it. If the write
//     fails, the change holds in memory, its maker is told, and it is written
//     as soon as the disk takes it.
//   - A board has one row for each player, their best. Ties go to the earlier run.
//   - Memory stays within Bounds, and never at the cost of a keyed player's best
//     first-sight time.
//   - Nothing here gives away a seed that is still hidden.
package scores

import (
	"container/list"
	"errors"
	"sync"

	"charm.land/log/v2"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/wake"
	"play.example/warren/keys"
)

// Bounds limits what is kept.
type Bounds struct {
	Players     int // with a key; 0 for no limit. Past it, one with nothing ranked goes, or newcomers do not rank.
	Guests      int // past it, the earliest guest goes
	SeedBoards  int // past it or SeedRows, a seed board goes: those that people share last
	SeedRows    int // on all seed boards together
	ReplayBytes int // past it, the oldest moves go, unless their run is in a top 100
}

// DefaultBounds are those of a server that sets none.
var DefaultBounds = Bounds{
	Players: 200_000, Guests: 20_000, SeedBoards: 20_000, SeedRows: 200_000, ReplayBytes: 128 << 20,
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

// ErrUnsaved reports a change that holds in memory but could not be stored.
var ErrUnsaved = errors.New("not saved: the server cannot write to its disk, so a restart may lose it")

// Scores is the leaderboard. It is safe for concurrent use.
type Scores struct {
	Config
	// Players has the names, settings and sanctions.
	Players *Scores
	// Changed is published whenever a board changes.
	Changed wake.Topic

	// writing puts changes in order. Its holder may read the fields below without
	// mu, and so does not keep readers waiting while it waits for the disk.
	writing  sync.Mutex
	store    *store // nil without Persist
	outage   outage
	seq      uint64 // numbers runs and changes of rating
	unranked unranked
	snapshot *snapshot // nil unless a backup is being made

	// backingUp is held while there is a snapshot.
	backingUp sync.Mutex

	mu          sync.RWMutex
	players     map[keys.PlayerID]*player
	byKey       map[keys.Fingerprint][]*player
	names       map[string]*player // by folded name
	guests      []*player          // earliest first
	runs        map[RunID]*run
	boards      map[boardKey]*board
	swept       Day // when boards were last checked for their period's end
	seedBoards  seedBoards
	replays     list.List // of *run that have their moves
	replayBytes int
	races       map[games.Name]*ranking[*player]
	live        map[games.Seed]bool // picked seeds whose round goes on
	attempting  map[attempt]bool
	sanctions   map[players.Sanction]bool
}

// Open returns an empty leaderboard, or with Persist the stored one.
func Open(c Config) (*Scores, error) {
	s := newScores(c)
	s.removeDrafts()
	if c.Persist {
		if err := s.load(); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func newScores(c Config) *Scores {
	s := &Scores{
		Config:  c,
		players: map[keys.PlayerID]*player{}, byKey: map[keys.Fingerprint][]*player{}, names: map[string]*player{},
		runs: map[RunID]*run{}, boards: map[boardKey]*board{}, races: map[games.Name]*ranking[*player]{},
		live: map[games.Seed]bool{}, attempting: map[attempt]bool{}, sanctions: map[players.Sanction]bool{},
	}
	s.Players = s
	for _, g := range c.Games {
		s.races[g.Info().Name] = new(ranking[*player])
	}
	return s
}

// Close writes what is still pending and releases the store.
func (s *Scores) Close() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.outage.stopRetrying()
	return s.store.close()
}

// Size returns how many players, guests included, and runs are kept.
func (s *Scores) Size() (players, runs int) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return len(s.players), len(s.runs)
}

// commit writes what has been staged and then lets apply change memory.
// The caller holds s.writing.
func (s *Scores) commit(apply func()) error {
	err := s.save()
	defer s.Changed.Publish()
	s.mu.Lock()
	defer s.mu.Unlock()
	apply()
	return err
}
