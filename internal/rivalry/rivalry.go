// Package rivalry keeps what passes between two players: how their meetings have gone, and the news of it.
//
// Invariants:
//   - Everyone in it has results in scores, which it follows within the same change. So it needs no hold on a player.
//   - Two players share one tally, so their two views of it cannot differ.
//   - Nobody is their own rival, or their own news. Nobody who is muted or banned is shown.
//   - It holds no text and no seed.
package rivalry

import (
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/store"
)

// Follower brings the news and the rivals up to date with the scores.
type Follower struct {
	News   *News
	Rivals *Rivals
}

// Recorded reports whether the run has made news.
func (f Follower) Recorded(tx *store.Tx, run scores.Recorded) (isNamed bool) {
	if run.Ghost != nil {
		f.Rivals.countTry(tx, run)
	}
	return f.News.report(tx, run)
}

// Raced counts a race.
func (f Follower) Raced(tx *store.Tx, order []scores.Finish) { f.Rivals.countRace(tx, order) }

// Merged gives one player's news and rivals to another.
func (f Follower) Merged(tx *store.Tx, from *players.Player) {
	f.News.merge(tx, from)
	f.Rivals.merge(tx, from)
}

// Forgot takes a player out of everyone's news and rivals.
func (f Follower) Forgot(tx *store.Tx, p *players.Player) {
	f.News.items.forget(tx, p)
	f.Rivals.pairs.forget(tx, p)
	tx.Afterwards(f.News.Changed)
}
