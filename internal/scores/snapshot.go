package scores

import (
	"cmp"
	"maps"
	"slices"

	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// snapshot is everything stored, as of one moment. It copies nothing at first: it
// points at the live cards and runs, and whoever changes one saves it here before.
type snapshot struct {
	players   []listedPlayer // by ID
	runs      []*run         // by seq
	sanctions []players.Sanction

	// Scores.mu guards these, as it does what they stand in for.
	oldCards map[*player]card
	oldRuns  map[*run]run
}

type listedPlayer struct {
	id     keys.PlayerID
	player *player
}

// takeSnapshot holds up results only while it lists the players and runs. There can
// be one snapshot at a time, until dropSnapshot.
func (s *Scores) takeSnapshot() *snapshot {
	// Asking for memory can mean helping the collector, so that is done before the lock.
	const spare = 1000
	players, runs := s.Size()
	snap := &snapshot{
		players:  make([]listedPlayer, 0, players+spare),
		runs:     make([]*run, 0, runs+spare),
		oldCards: map[*player]card{},
		oldRuns:  map[*run]run{},
	}

	s.writing.Lock()
	for id, p := range s.players {
		snap.players = append(snap.players, listedPlayer{id: id, player: p})
	}
	snap.runs = slices.AppendSeq(snap.runs, maps.Values(s.runs))
	snap.sanctions = slices.Collect(maps.Keys(s.sanctions))
	s.snapshot = snap
	s.writing.Unlock()

	slices.SortFunc(snap.players, func(a, b listedPlayer) int { return cmp.Compare(a.id, b.id) })
	slices.SortFunc(snap.runs, func(a, b *run) int { return cmp.Compare(a.seq, b.seq) })
	return snap
}

func (s *Scores) dropSnapshot() {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.snapshot = nil
}

// saveCard must be called before a player's card changes. A nil snapshot saves nothing.
func (snap *snapshot) saveCard(p *player) {
	if snap == nil {
		return
	}
	if _, saved := snap.oldCards[p]; !saved {
		snap.oldCards[p] = p.card
	}
}

// saveRun must be called before anything that is stored of a run changes.
func (snap *snapshot) saveRun(r *run) {
	if snap == nil {
		return
	}
	if _, saved := snap.oldRuns[r]; !saved {
		snap.oldRuns[r] = *r
	}
}

// cardIn returns a player's card as the snapshot has it.
func (s *Scores) cardIn(snap *snapshot, p *player) card {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if old, changed := snap.oldCards[p]; changed {
		return old
	}
	return p.card
}

// runIn returns a run as the snapshot has it, and whose it is.
func (s *Scores) runIn(snap *snapshot, r *run) (run, keys.PlayerID) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if old, changed := snap.oldRuns[r]; changed {
		return old, r.player.ID
	}
	return *r, r.player.ID
}
