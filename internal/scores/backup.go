package scores

import (
	"cmp"
	"io"
	"maps"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

// Backup writes a store that holds everything as of one moment, sanctions and accounts
// too. It works from memory, so it needs no Persist. Results go on while it is made.
func (s *Scores) Backup(w io.Writer) error {
	return s.store.Backup(w, func(backup store.Writer) {
		s.backingUp.Lock()
		defer s.backingUp.Unlock()
		snap := s.takeSnapshot()
		defer s.dropSnapshot()
		s.writeSnapshot(snap, backup)
	})
}

// Restore makes a backup the store in c.Dir, if a server with c's games can load it. It
// returns the path under which the earlier store is kept, or "" if there was none.
func Restore(c Config, backup io.Reader) (keptOld string, err error) {
	trial := newLoader(newScores(c))
	return store.Restore(c.Dir, backup, trial.readers())
}

// snapshot is everything stored, as of one moment. It is copy-on-write: it points at the
// live players and runs, and whoever is about to change one first copies it here.
type snapshot struct {
	players   []listedPlayer // by ID
	runs      []*run         // by seq
	sanctions []players.Sanction
	reports   keptReports

	// Scores.mu guards these, as it does the players and runs themselves.
	oldPlayers map[*player]playerRecord
	oldRuns    map[*run]run
}

// listedPlayer has the ID beside the player, so that the list can be sorted without a lock.
type listedPlayer struct {
	id     keys.PlayerID
	player *player
}

// takeSnapshot holds up results only while it lists the players and runs. There can
// be one snapshot at a time, until dropSnapshot.
func (s *Scores) takeSnapshot() *snapshot {
	// A large allocation can stall on the garbage collector, so the lists are made before the lock is taken.
	const spare = 1000 // for players and runs that arrive in between
	playerCount, runCount := s.Size()
	snap := &snapshot{
		players:    make([]listedPlayer, 0, playerCount+spare),
		runs:       make([]*run, 0, runCount+spare),
		oldPlayers: map[*player]playerRecord{},
		oldRuns:    map[*run]run{},
	}

	s.store.Lock()
	for id, p := range s.byID {
		snap.players = append(snap.players, listedPlayer{id: id, player: p})
	}
	snap.runs = slices.AppendSeq(snap.runs, maps.Values(s.runs))
	snap.sanctions = s.Players.Sanctions()
	snap.reports = s.reports.unexpired(time.Now())
	s.snapshot = snap
	s.store.Unlock()

	slices.SortFunc(snap.players, func(a, b listedPlayer) int { return cmp.Compare(a.id, b.id) })
	slices.SortFunc(snap.runs, func(a, b *run) int { return cmp.Compare(a.seq, b.seq) })
	return snap
}

func (s *Scores) dropSnapshot() {
	s.store.Lock()
	defer s.store.Unlock()
	s.snapshot = nil
}

func (s *Scores) writeSnapshot(snap *snapshot, backup store.Writer) {
	for _, listed := range snap.players {
		backup.Put(store.Players, string(listed.id), s.playerIn(snap, listed.player).encode())
	}

	spellings := map[games.Rules]string{}
	for _, live := range snap.runs {
		r, owner := s.runIn(snap, live)
		if spellings[r.played] == "" {
			spellings[r.played] = spellRules(r.played)
		}
		key := r.storeKey()
		backup.Put(store.Runs, key, r.record(owner, spellings[r.played]).encode())
		if r.moves != nil {
			backup.Put(store.Moves, key, r.moves)
		}
	}

	for _, sanction := range snap.sanctions {
		sanction.PutIn(backup)
	}
	for _, key := range slices.Sorted(maps.Keys(snap.reports)) {
		backup.Put(store.Reports, key, snap.reports[key].encoded)
	}
}

// preservePlayer must be called before a player's account or progress changes. A nil snapshot does nothing.
func (snap *snapshot) preservePlayer(p *player) {
	if snap == nil {
		return
	}
	if _, saved := snap.oldPlayers[p]; !saved {
		snap.oldPlayers[p] = p.record()
	}
}

// preserveRun must be called before anything that is stored of a run changes.
func (snap *snapshot) preserveRun(r *run) {
	if snap == nil {
		return
	}
	if _, saved := snap.oldRuns[r]; !saved {
		snap.oldRuns[r] = *r
	}
}

// playerIn returns a player's record as the snapshot has it.
func (s *Scores) playerIn(snap *snapshot, p *player) playerRecord {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if old, changed := snap.oldPlayers[p]; changed {
		return old
	}
	return p.record()
}

// runIn returns a run as the snapshot has it, and whose it is.
func (s *Scores) runIn(snap *snapshot, r *run) (run, keys.PlayerID) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if old, changed := snap.oldRuns[r]; changed {
		return old, old.player.account.ID
	}
	return *r, r.player.account.ID
}
