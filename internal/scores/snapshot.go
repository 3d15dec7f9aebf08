package scores

import (
	"cmp"
	"maps"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

// snapshot is a copy of all that is stored of the scores. It shares what is replaced and never changed.
type snapshot struct {
	runs     []run
	progress map[string]Progress   // by ID.StoreKey
	ratings  map[string]RaceRecord // by RatingKey
	tries    map[keys.Fingerprint]Tries
}

// Snapshot returns what writes the scores as they are during a change, at any time after it.
func (s *Scores) Snapshot(*store.Tx) (write func(store.Writer)) {
	snap := &snapshot{
		runs:     make([]run, 0, len(s.book.runs)),
		progress: map[string]Progress{},
		ratings:  map[string]RaceRecord{},
		tries:    maps.Clone(s.Dailies.spent),
	}
	for _, r := range s.book.runs {
		snap.runs = append(snap.runs, *r)
	}
	for p, h := range s.book.people {
		if !h.progress.isZero() {
			snap.progress[p.ID().StoreKey()] = h.progress
		}
	}
	for game, l := range s.ratings.byGame {
		for p, record := range l.records {
			snap.ratings[RatingKey(p.ID(), game)] = record
		}
	}
	return snap.write
}

func (snap *snapshot) write(w store.Writer) {
	slices.SortFunc(snap.runs, func(a, b run) int { return cmp.Compare(a.seq, b.seq) })
	spellings := map[games.Rules]string{}
	for i := range snap.runs {
		r := &snap.runs[i]
		if spellings[r.rules] == "" {
			spellings[r.rules] = SpellRules(r.rules)
		}
		r.putSpelt(w, spellings[r.rules])
		if r.moves != nil {
			w.Put(store.Moves, r.storeKey(), r.moves)
		}
	}

	store.PutAll(w, store.Progress, snap.progress)
	store.PutAll(w, store.Ratings, snap.ratings)
	store.PutAll(w, store.Tries, snap.tries)
}
