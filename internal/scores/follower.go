package scores

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
)

// Follower keeps something that follows from results. It is told of each within the change that makes it,
// and must not call the Scores. It hears only of players who have results.
type Follower interface {
	// Recorded is for a run of one player's. It reports whether the run is to be kept as a challenge.
	Recorded(*store.Tx, Recorded) (keep bool)
	// Raced is for the people who had one seat in a race, the best first.
	Raced(*store.Tx, []Finish)
	// Merged is for a player who has come to lead to another.
	Merged(tx *store.Tx, from *players.Player)
	// Forgot is for a player whose results have all gone.
	Forgot(*store.Tx, *players.Player)
}

// Recorded is a result that has just been kept.
type Recorded struct {
	Result
	ID RunID
	// Overtook is from whom it took first place on an all-time main leaderboard, or nil.
	Overtook *players.Player
}

// LeadOverGhost is by how much a run beat its ghost. It is negative unless the run was finished without an aid.
func (r Result) LeadOverGhost() time.Duration {
	if r.State != games.Won || r.Why.Aid != games.NoAid {
		return -1
	}
	return r.Ghost.Time - r.Time.Truncate(time.Millisecond) // The ghost's time is stored no finer.
}

// tellOf tells the follower of a player's run that has just been added.
func (b *book) tellOf(tx *store.Tx, r *run, result Result, leaderBefore *players.Player) {
	recorded := Recorded{Result: result, ID: r.ID}
	if b.leaderFor(r) != leaderBefore {
		recorded.Overtook = leaderBefore
	}
	if result.Ghost != nil && b.holders.of(result.Ghost.Player) == nil {
		recorded.Ghost = nil // Its player was deleted during the race.
	}
	if b.follower.Recorded(tx, recorded) {
		b.keep(tx, r)
	}
}

// leaderFor returns who is first on the all-time main leaderboard for runs like r, or nil.
func (b *book) leaderFor(r *run) *players.Player {
	if t := b.tables.of(r.leaderboard()); t != nil {
		for first := range t.rows.from(0) {
			return first.holder.player
		}
	}
	return nil
}
