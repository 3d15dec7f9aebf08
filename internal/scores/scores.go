// Package scores keeps results: runs, leaderboards, dailies, ratings and statistics. It knows
// nothing of terminals, or of any game's options. A "board" is always a puzzle, never a ranking.
//
// The main leaderboards rank clean wins on random boards that were new to their players.
// A try is a person's one ranked run at a day's daily. A run's work is its game's measure of the
// board, such as minesweeper's 3BV, and its speed is that work divided by its time.
// A table holds the rows of one leaderboard for one period.
//
// Invariants:
//   - Every read is served from memory and never waits for the disk.
//   - A change is on disk before its caller is told that it is saved.
//   - A leaderboard has one row for each player or team, their best. Ties go to the earlier run.
//   - Memory stays within Bounds, and never at the cost of a keyed player's best
//     time on a main leaderboard.
//   - Nothing here gives away a seed that is still hidden.
package scores

import (
	"sync"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
	"play.example/warren/internal/wake"
)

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
	// ReplayBytes limits the moves. The oldest go first, unless their run is a challenge or in a top 100.
	ReplayBytes int
}

// DefaultBounds are those of a server that sets none.
var DefaultBounds = Bounds{
	Players:          200_000,
	Guests:           limits.Guests,
	Teams:            limits.Teams,
	SeedLeaderboards: limits.SeedLeaderboards,
	SeedRows:         limits.SeedRows,
	ReplayBytes:      limits.ReplayBytes,
}

// Config is what a host chooses.
type Config struct {
	Games       games.Catalog
	Bounds      Bounds
	DailySecret [32]byte
}

// Scores has every result that is kept. It is safe for concurrent use.
type Scores struct {
	Games      games.Catalog
	Dailies    *Dailies
	Challenges Challenges
	// Changed is published whenever a leaderboard may have changed.
	Changed wake.Topic

	store *store.Store

	// A writer has a store.Tx as well as mu, and lets go of mu before the disk is written.
	mu      sync.RWMutex
	book    *book
	ratings *ratings
}

// New returns scores with no results. They need SetFollower before they are used.
func New(st *store.Store, directory *players.Directory, c Config) *Scores {
	s := &Scores{
		Games:   c.Games,
		store:   st,
		book:    newBook(directory, c.Bounds),
		ratings: newRatings(c.Games),
	}
	s.Challenges = Challenges{scores: s}
	s.Dailies = newDailies(st, directory, s.book.progress, &s.Changed, c)
	return s
}

// SetFollower says who is told of results.
func (s *Scores) SetFollower(f Follower) { s.book.follower = f }

// Size returns how many players, guests included, and how many runs are kept.
func (s *Scores) Size() (players, runs int) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return len(s.book.holders.people), len(s.book.runs)
}

// update makes a change of its own.
func (s *Scores) update(change func(*store.Tx) error) error {
	return s.store.Update(func(tx *store.Tx) error {
		defer s.lockForChange(tx)()
		return change(tx)
	})
}

// lockForChange locks readers out, and wakes them once the change is written.
func (s *Scores) lockForChange(tx *store.Tx) (unlock func()) {
	tx.Afterwards(s.Changed.Publish)
	s.mu.Lock()
	return s.mu.Unlock
}

func today() Day { return DayOf(time.Now()) }
