package scores

import (
	"context"
	"slices"

	"play.example/warren/games"
)

// backfillBatch is how many runs are measured for one write. A player's runs are never split between two.
const backfillBatch = 500

// oldRun is a run that was stored before there were statistics.
type oldRun struct {
	live   *run
	copied run  // which can be read without a lock
	recent bool // it is among the latest runs, so no run after it is missing
	effort games.Effort
}

// startBackfill measures the work of old runs, such as their 3BV, and counts them in their players' statistics.
// That means dealing each board again, so it goes on in the background. After a stop, the next start does the rest.
func (s *Scores) startBackfill() {
	var batches [][]oldRun
	for _, p := range s.byID {
		old := p.oldRuns()
		if len(old) == 0 {
			continue
		}
		if last := len(batches) - 1; last >= 0 && len(batches[last]) < backfillBatch {
			batches[last] = append(batches[last], old...)
		} else {
			batches = append(batches, old)
		}
	}
	if len(batches) == 0 {
		return
	}

	ctx, cancel := context.WithCancel(context.Background())
	s.stopBackfill = cancel
	s.backfilling.Go(func() { s.backfill(ctx, batches) })
}

func (p *player) oldRuns() []oldRun {
	var old []oldRun
	for i, r := range p.runs {
		if !r.measured && r.countsWork() {
			old = append(old, oldRun{live: r, copied: *r, recent: i >= len(p.runs)-recentRuns})
		}
	}
	return old
}

func (s *Scores) backfill(ctx context.Context, batches [][]oldRun) {
	for _, batch := range batches {
		for i := range batch {
			if ctx.Err() != nil {
				return
			}
			batch[i].effort = batch[i].copied.replayedEffort()
		}
		s.countOldRuns(batch)
	}
}

// replayedEffort returns no effort unless the run's moves are kept, and win.
func (r *run) replayedEffort() games.Effort {
	moves, err := unpackMoves(r.moves)
	if r.state != games.Won || err != nil || len(moves) == 0 {
		return games.Effort{}
	}
	board, err := r.played.Deal(r.seed)
	if err != nil {
		return games.Effort{}
	}

	end := games.Run{Mode: r.mode, Moves: moves}.End(board)
	if end.Status().State != games.Won {
		return games.Effort{}
	}
	return games.EffortOf(end)
}

// countOldRuns saves the runs and their players' statistics together, so that none is counted twice.
func (s *Scores) countOldRuns(batch []oldRun) {
	s.store.Lock()
	defer s.store.Unlock()
	batch = slices.DeleteFunc(batch, func(old oldRun) bool { return s.runs[old.live.id] == nil })

	byPlayer := map[*player][]oldRun{}
	for _, old := range batch {
		old.copied = *old.live // A link may have changed it since the start.
		old.copied.setEffort(old.effort)
		s.queueRun(&old.copied, old.live.player.account.ID)
		byPlayer[old.live.player] = append(byPlayer[old.live.player], old)
	}

	var records []playerRecord
	for p, runs := range byPlayer {
		record := p.record()
		for level, earlier := range talliesOf(runs) {
			record.Tallies = withEntry(record.Tallies, level, earlier.followedBy(record.Tallies[level]))
		}
		s.queuePlayer(record)
		records = append(records, record)
	}

	// If the disk is full, the records stay queued and are written when it has room.
	_ = s.commit(func() {
		for _, old := range batch {
			s.snapshot.preserveRun(old.live)
			old.live.setEffort(old.effort)
		}
		for _, record := range records {
			s.install(record)
		}
	})
}

// talliesOf counts one player's old runs by level.
func talliesOf(runs []oldRun) map[string]tally {
	tallies := map[string]tally{}
	for _, old := range runs {
		r := &old.copied
		if !r.isGame() {
			continue
		}

		t := tallies[r.level()].withGame(r, old.effort.Clicks)
		if !old.recent {
			t.Streak = 0 // The losses that followed it have not been kept.
		}
		tallies[r.level()] = t
	}
	return tallies
}
