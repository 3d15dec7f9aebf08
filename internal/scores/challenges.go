package scores

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
)

var errNoChallenge = errors.New("only a finished run of your own, whose moves are still kept, can be a challenge")

// Challenges keeps the runs that somebody has been asked to race, however slow they are. It is safe for concurrent use.
// A challenge outlasts every eviction for limits.ChallengeKept, unless its player or the server has too many.
type Challenges struct{ scores *Scores }

// Keep makes a run of a player's a challenge, from today. It may wait for the disk.
func (c Challenges) Keep(p *players.Player, id RunID) error {
	return c.scores.store.Update(func(tx *store.Tx) error { return c.KeepIn(tx, p, id) })
}

// KeepIn is Keep, as part of a change.
func (c Challenges) KeepIn(tx *store.Tx, p *players.Player, id RunID) error {
	c.scores.mu.Lock()
	defer c.scores.mu.Unlock()
	b := c.scores.book
	r := b.runs[id]
	if r == nil || !p.Is(r.holder.player) || r.State != games.Won || r.moves == nil {
		return errNoChallenge
	}
	b.keep(tx, r)
	return nil
}

// Find describes a run, if its moves are kept and its round no longer hides it.
// A daily's replay still waits for the viewer's own try.
func (c Challenges) Find(id RunID) (Recent, bool) {
	c.scores.mu.RLock()
	defer c.scores.mu.RUnlock()
	r := c.scores.book.runs[id]
	if r == nil || r.moves == nil || r.veil.Hides() {
		return Recent{}, false
	}
	return r.asRecent(), true
}

// challengeList has the runs that are challenges. Its owner guards it.
type challengeList struct {
	oldestFirst []*run
	bytes       int // of their moves
}

func (l *challengeList) add(r *run) {
	if r.isChallenge() {
		l.oldestFirst = append(l.oldestFirst, r)
		l.bytes += len(r.moves)
	}
}

func (l *challengeList) remove(r *run) {
	if r.isChallenge() {
		l.oldestFirst = lists.Delete(l.oldestFirst, r)
		l.bytes -= len(r.moves)
	}
}

func (r *run) isChallenge() bool { return r.Challenged != 0 }

func (h *holder) hasChallenge() bool { return slices.ContainsFunc(h.runs, (*run).isChallenge) }

func challengedFirst(a, b *run) int { return cmp.Compare(a.Challenged, b.Challenged) }

// keep makes a run a challenge from today. Its player's oldest give way, if they have too many.
func (b *book) keep(tx *store.Tx, r *run) {
	if r.Challenged == today() {
		return
	}
	for {
		others := lists.Where(r.holder.runs, func(other *run) bool { return other != r && other.isChallenge() })
		if len(others) < limits.ChallengesPerPlayer {
			break
		}
		b.challenges.set(tx, slices.MinFunc(others, challengedFirst), 0)
	}
	b.challenges.set(tx, r, today())
	b.evictChallenges(tx)
}

// evictChallenges makes the oldest challenges ordinary runs again. They may have a quarter of the room for moves.
func (b *book) evictChallenges(tx *store.Tx) {
	for all := &b.challenges; len(all.oldestFirst) > 0; {
		oldest := all.oldestFirst[0]
		dayAfter := oldest.Challenged + 1
		fits := len(all.oldestFirst) <= limits.Challenges && all.bytes <= b.bounds.ReplayBytes/4
		if fits && time.Since(dayAfter.Start()) < limits.ChallengeKept {
			return
		}
		b.challenges.set(tx, oldest, 0)
		b.prune(tx, oldest.holder)
	}
}

func (l *challengeList) set(tx *store.Tx, r *run, day Day) {
	l.remove(r)
	r.Challenged = day
	l.add(r)
	r.putIn(tx)
}
