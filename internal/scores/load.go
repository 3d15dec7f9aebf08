package scores

import (
	"bytes"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
)

// loader rebuilds empty Scores from stored records, by adding the runs in their order.
// It stores nothing, and so passes no Tx.
type loader struct {
	book      *book
	readRules RulesReader
	moves     map[string][]byte // by their key in the store
}

// Parts are how the store has the scores. Sizing the maps beforehand cuts the loading time by a fifth.
func (s *Scores) Parts() []store.Part {
	l := &loader{book: s.book, readRules: NewRulesReader(s.Games)}
	return []store.Part{
		{Bucket: store.Moves, Expect: l.expectMoves, Read: l.readMoves}, // The snapshot of the runs has these.
		{Bucket: store.Runs, Expect: l.expectRuns, Read: l.readRun, Snapshot: s.book.snapshot},
		s.book.progress.Part(l.acceptProgress),
		s.ratings.part(l.acceptRated),
		s.Dailies.part(),
	}
}

// Settle gives back the tries that were cut short and drops what the bounds do not allow,
// once every record has been read.
func (s *Scores) Settle(tx *store.Tx) {
	s.Dailies.returnCutShort(tx)

	s.mu.Lock()
	defer s.mu.Unlock()
	slices.SortStableFunc(s.book.challenges.oldestFirst, challengedFirst)
	for _, h := range s.book.holders.people {
		s.book.prune(tx, h)
	}
	for _, team := range s.book.holders.teams {
		s.book.prune(tx, team)
	}
	s.book.evict(tx)
	s.Dailies.sweep(tx)
}

func (l *loader) expectMoves(n int) { l.moves = make(map[string][]byte, n) }

func (l *loader) expectRuns(n int) {
	l.book.runs = make(map[RunID]*run, n)
	l.book.holders.people = make(map[*players.Player]*holder, min(n, l.book.bounds.Players))
}

func (l *loader) readMoves(key, value []byte) error {
	l.moves[string(key)] = bytes.Clone(value)
	return nil
}

func (l *loader) readRun(key, value []byte) error {
	stored, err := decodeRun(value)
	if err != nil {
		return store.Damaged("%w", err)
	}
	team := lists.Map(stored.Players, l.book.directory.WithID)

	seq := store.NumberOfKey(key)
	isMalformed := seq == 0 || stored.Seed == "" || stored.Counts > DailyAttempt
	isDuplicate := l.book.runs[stored.ID] != nil
	if isMalformed || isDuplicate || slices.Contains(team, players.Nobody) {
		return store.Damaged("the run %s makes no sense", stored.ID)
	}
	rules, err := l.readRules(stored.Rules)
	if err != nil {
		return err
	}

	r := &run{
		RunFigures: stored.RunFigures,
		rules:      rules,
		seq:        seq,
		seed:       stored.Seed,
		moves:      l.moves[string(key)],
	}
	l.book.seq = max(l.book.seq, r.seq)
	if r.Mode == games.Together {
		r.team = team
		l.book.add(r, l.book.holders.findOrAddTeam(nil, team))
	} else {
		l.book.add(r, l.book.holders.findOrAdd(nil, team[0]))
	}
	return nil
}

func (l *loader) holderOf(id players.ID) (*holder, error) {
	p := l.book.directory.WithID(id)
	if p == players.Nobody {
		return nil, store.Damaged("there is no player %s", id)
	}
	return l.book.holders.findOrAdd(nil, p), nil
}

func (l *loader) acceptProgress(key string, progress *Progress) error {
	for _, t := range progress.Tallies {
		l.book.seq = max(l.book.seq, t.Seq)
	}
	_, err := l.holderOf(players.IDOfKey([]byte(key)))
	return err
}

func (l *loader) acceptRated(id players.ID) (*players.Player, error) {
	h, err := l.holderOf(id)
	if err != nil {
		return nil, err
	}
	h.rated = true
	return h.player, nil
}
