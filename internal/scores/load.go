package scores

import (
	"bytes"
	"encoding/binary"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

// loader rebuilds empty Scores from stored records, by adding the runs in their order.
// It stores nothing, and so passes no Tx.
type loader struct {
	scores *Scores
	book   *book
	rules  map[string]games.Rules // by their spelling
	moves  map[string][]byte      // by their key in the store
}

// Readers load the store into scores that are not yet in use, once the directory has its players.
// Sizing the maps beforehand cuts the loading time by a fifth.
func (s *Scores) Readers() []store.Reader {
	l := &loader{scores: s, book: s.book, rules: map[string]games.Rules{}}
	return []store.Reader{
		{Bucket: store.Moves, Expect: l.expectMoves, Read: l.readMoves},
		{Bucket: store.Runs, Expect: l.expectRuns, Read: l.readRun},
		store.ReadJSON(store.Progress, l.readProgress),
		store.ReadJSON(store.Ratings, l.readRating),
		store.ReadJSON(store.Tries, l.readTries),
	}
}

// Settle gives back the tries that were cut short and drops what the bounds do not allow,
// once every record has been read.
func (s *Scores) Settle(tx *store.Tx) {
	s.Dailies.returnCutShort(tx)

	s.mu.Lock()
	defer s.mu.Unlock()
	slices.SortStableFunc(s.book.challenges.oldestFirst, challengedFirst)
	for _, h := range s.book.people {
		s.book.prune(tx, h)
	}
	for _, team := range s.book.teams.byKey {
		s.book.prune(tx, team)
	}
	s.book.evict(tx)

	s.Dailies.mu.Lock()
	defer s.Dailies.mu.Unlock()
	s.Dailies.sweep(tx)
}

func (l *loader) expectMoves(n int) { l.moves = make(map[string][]byte, n) }

func (l *loader) expectRuns(n int) {
	l.book.runs = make(map[RunID]*run, n)
	l.book.people = make(map[*players.Player]*holder, min(n, l.book.bounds.Players))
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

	isMalformed := len(key) != 8 || stored.Seed == "" || stored.Counts > DailyAttempt
	isDuplicate := l.book.runs[stored.ID] != nil
	if isMalformed || isDuplicate || slices.Contains(team, players.Nobody) {
		return store.Damaged("the run %s makes no sense", stored.ID)
	}
	rules, err := l.rulesSpelt(stored.Rules)
	if err != nil {
		return err
	}

	r := &run{
		RunFigures: stored.RunFigures,
		rules:      rules,
		seq:        binary.BigEndian.Uint64(key),
		seed:       stored.Seed,
		moves:      l.moves[string(key)],
	}
	l.book.seq = max(l.book.seq, r.seq)
	if r.Mode == games.Together {
		r.team = team
		l.book.add(r, l.book.findOrAddTeam(nil, team))
	} else {
		l.book.add(r, l.book.findOrAdd(nil, team[0]))
	}
	return nil
}

func (l *loader) rulesSpelt(spelling string) (rules games.Rules, err error) {
	if l.rules[spelling] == nil {
		l.rules[spelling], err = ReadRules(l.scores.Games, spelling)
	}
	return l.rules[spelling], err
}

// holderAt returns the holder of the player whose ID begins a key, and the rest of the key.
func (l *loader) holderAt(key []byte) (h *holder, rest []byte, err error) {
	const idSize = 8
	size := min(len(key), idSize)
	id := players.IDOfKey(key[:size])
	p := l.book.directory.WithID(id)
	if p == players.Nobody {
		return nil, nil, store.Damaged("there is no player %s", id)
	}
	return l.book.findOrAdd(nil, p), key[size:], nil
}

func (l *loader) readProgress(key []byte, progress Progress) error {
	h, _, err := l.holderAt(key)
	if err != nil {
		return err
	}
	h.progress = progress
	for _, t := range h.progress.Tallies {
		l.book.seq = max(l.book.seq, t.Seq)
	}
	return nil
}

func (l *loader) readRating(key []byte, record RaceRecord) error {
	h, game, err := l.holderAt(key)
	if err != nil {
		return err
	}

	rs := l.scores.ratings
	ladder := rs.byGame[games.Name(game)]
	if ladder == nil {
		return unknownGame(games.Name(game))
	}
	h.rated = true
	ladder.set(h.player, record)
	rs.seq = max(rs.seq, record.Seq)
	return nil
}

func (l *loader) readTries(key []byte, tries Tries) error {

	d := l.scores.Dailies
	d.spent[keys.Fingerprint(key)] = tries
	for _, try := range tries {
		d.seq = max(d.seq, try.Seq)
	}
	return nil
}
