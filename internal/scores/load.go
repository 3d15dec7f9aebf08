package scores

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"slices"
	"time"

	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

// loader rebuilds empty Scores from stored records, by adding the runs in their order.
type loader struct {
	scores *Scores
	today  Day
	rules  map[string]runRules // by their spelling
	moves  map[string][]byte   // by their key in the store

	mended   []keys.PlayerID // who had runs but no record
	cutShort []RoomReport    // of rooms that were open when the file was last written
}

func newLoader(s *Scores) *loader {
	return &loader{scores: s, today: DayOf(time.Now()), rules: map[string]runRules{}, moves: map[string][]byte{}}
}

// readers puts players and moves before the runs that need them. Sizing the maps
// beforehand cuts the loading time by a fifth.
func (l *loader) readers() []store.Reader {
	return []store.Reader{
		{Bucket: store.Players, Expect: l.expectPlayers, Read: l.readPlayer},
		{Bucket: store.Moves, Expect: l.expectMoves, Read: l.readMoves},
		{Bucket: store.Runs, Expect: l.expectRuns, Read: l.readRun},
		l.scores.Players.SanctionReader(),
		{Bucket: store.Reports, Read: l.readReport},
	}
}

func (l *loader) expectPlayers(n int) {
	l.scores.byID = make(map[keys.PlayerID]*player, n)
	l.scores.Players.Reserve(n)
}

func (l *loader) expectMoves(n int) { l.moves = make(map[string][]byte, n) }
func (l *loader) expectRuns(n int)  { l.scores.runs = make(map[RunID]*run, n) }

func (l *loader) readPlayer(_, value []byte) error {
	var record playerRecord
	if err := json.Unmarshal(value, &record); err != nil {
		return store.Damaged("%w", err)
	}

	s := l.scores
	for game, races := range record.Races {
		if s.ratings[game] == nil {
			return unknownGame(game)
		}
		s.seq = max(s.seq, races.Seq)
	}
	for _, seq := range record.AttemptSeqs {
		s.seq = max(s.seq, seq)
	}
	for _, t := range record.Tallies {
		s.seq = max(s.seq, t.Seq)
	}
	s.seq = max(s.seq, record.Since)
	s.install(record)
	return nil
}

func (l *loader) readMoves(key, value []byte) error {
	l.moves[string(key)] = bytes.Clone(value)
	return nil
}

func (l *loader) readRun(key, value []byte) error {
	record, err := decodeRun(value)
	if err != nil {
		return store.Damaged("%w", err)
	}

	roster, err := decodeRoster(record.player)
	if err != nil {
		return store.Damaged("%w", err)
	}

	s := l.scores
	figures := record.figures
	var p *player
	if roster != nil {
		p = s.teams.findOrAdd(roster)
	} else {
		p = l.ownerOfRun(record.player)
	}
	isMalformed := len(key) != 8 || record.seed == "" || figures.Counts > DailyAttempt
	isDuplicate := s.runs[figures.ID] != nil
	if p == nil || isMalformed || isDuplicate {
		return store.Damaged("the run %s makes no sense", figures.ID)
	}
	rules, err := l.rulesSpelt(record.rules)
	if err != nil {
		return err
	}

	r := &run{
		runRules:     rules,
		id:           figures.ID,
		seq:          binary.BigEndian.Uint64(key),
		player:       p,
		roster:       roster,
		seed:         record.seed,
		moves:        l.moves[string(key)],
		beganMS:      figures.BeganMS,
		tookMS:       figures.TookMS,
		daily:        figures.Daily,
		work:         record.work,
		measured:     record.measured,
		mode:         figures.Mode,
		state:        figures.State,
		counts:       figures.Counts,
		countsOnSeed: figures.CountsOnSeed,
	}
	s.seq = max(s.seq, r.seq)
	s.addRun(r, l.today)
	return nil
}

func (l *loader) rulesSpelt(spelling string) (runRules, error) {
	if rules, known := l.rules[spelling]; known {
		return rules, nil
	}

	played, err := readRules(l.scores.Games, spelling)
	if err != nil {
		return runRules{}, err
	}
	rules := rulesOfRun(l.scores.Games, played)
	l.rules[spelling] = rules
	return rules, nil
}

// finish drops what the bounds do not allow, once every record has been read.
func (l *loader) finish() {
	s := l.scores
	l.finishLinks()
	slices.SortFunc(s.guests, func(a, b *player) int { return cmp.Compare(a.account.Since, b.account.Since) })
	for _, p := range s.byID {
		s.pruneRuns(p)
	}
	for _, team := range s.teams.byID {
		s.pruneRuns(team)
	}
	s.evict(l.today)
	l.finishReports()
}
