package scores

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"net/url"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
)

// StoredRun is a run as the store has it. It is binary, because runs are most of what a start reads.
// Its moves are a record of their own, under the same key.
type StoredRun struct {
	RunFigures
	Players []players.ID // one, or a team's in the order of its moves
	Rules   string       // as SpellRules gives them
	Seed    games.Seed
}

// RunFigures are stored in this order, big-endian. Then come the number of players in two bytes,
// their IDs, the rules, a NUL and the seed.
type RunFigures struct {
	ID           RunID
	BeganMS      int64 // in Unix milliseconds
	TookMS       int64
	Daily        Day
	Mode         games.Mode
	State        games.State
	Counts       Counts
	CountsOnSeed bool   // it counts for its seed's table, until that is evicted
	Work         uint16 // of a win, or 0 if it is not known
	Rank, Racers uint8  // in its race, or 0
	Challenged   Day    // when it was last made a challenge, or 0 if it is not one
}

// Encode returns the run's record.
func (r StoredRun) Encode() []byte {
	value, _ := binary.Append(nil, binary.BigEndian, &r.RunFigures) // Their size is fixed, so it cannot fail.
	value = binary.BigEndian.AppendUint16(value, uint16(len(r.Players)))
	for _, id := range r.Players {
		value = append(value, id.StoreKey()...)
	}
	return fmt.Appendf(value, "%s\x00%s", r.Rules, r.Seed)
}

func decodeRun(value []byte) (r StoredRun, err error) {
	size, err := binary.Decode(value, binary.BigEndian, &r.RunFigures)
	if err != nil {
		return StoredRun{}, err
	}
	var count uint16
	countSize, err := binary.Decode(value[size:], binary.BigEndian, &count)
	if err != nil {
		return StoredRun{}, err
	}

	const idSize = 8
	rest := value[size+countSize:]
	if count == 0 || len(rest) < idSize*int(count) {
		return StoredRun{}, errors.New("a run has lost its players")
	}
	for range count {
		r.Players = append(r.Players, players.IDOfKey(rest[:idSize]))
		rest = rest[idSize:]
	}

	rules, seed, _ := bytes.Cut(rest, []byte{0})
	r.Rules = string(rules)
	r.Seed = games.Seed(seed)
	return r, nil
}

// storeKey is the key of the run's record and of its moves. Keys sort in the order of the runs.
func (r *run) storeKey() string { return store.NumberKey(r.seq) }

func (r *run) putIn(w store.Writer) { r.putSpelt(w, SpellRules(r.rules)) }

func (r *run) putSpelt(w store.Writer, rules string) {
	stored := StoredRun{Rules: rules, Seed: r.seed, RunFigures: r.RunFigures}
	stored.Players = lists.Map(r.team, (*players.Player).ID)
	if r.team == nil {
		stored.Players = []players.ID{r.holder.player.ID()}
	}
	w.Put(store.Runs, r.storeKey(), stored.Encode())
}

// snapshot is for Part.Snapshot. A copy of a run shares only what is replaced and never changed.
func (b *book) snapshot() func(store.Writer) {
	runs := make([]run, 0, len(b.runs))
	for _, r := range b.runs {
		runs = append(runs, *r)
	}

	return func(w store.Writer) {
		slices.SortFunc(runs, func(a, b run) int { return cmp.Compare(a.seq, b.seq) })
		spellings := map[games.Rules]string{}
		for _, r := range runs {
			if spellings[r.rules] == "" {
				spellings[r.rules] = SpellRules(r.rules)
			}
			r.putSpelt(w, spellings[r.rules])
			if r.moves != nil {
				w.Put(store.Moves, r.storeKey(), r.moves)
			}
		}
	}
}

// SpellRules gives rules as they are stored: the game, its version, and its choices as a URL query.
func SpellRules(r games.Rules) string {
	choices := url.Values{}
	for name, value := range r.Choices() {
		choices.Set(name, value)
	}
	info := r.Game().Info()
	return fmt.Sprintf("%s %d %s", info.Name, info.Version, choices.Encode())
}

// RulesReader is ReadRules for many runs, which have few spellings among them.
type RulesReader func(spelt string) (games.Rules, error)

// NewRulesReader returns a reader that reads each spelling once.
func NewRulesReader(catalog games.Catalog) RulesReader {
	known := map[string]games.Rules{}
	return func(spelt string) (_ games.Rules, err error) {
		if known[spelt] == nil {
			known[spelt], err = ReadRules(catalog, spelt)
		}
		return known[spelt], err
	}
}

// ReadRules reads what SpellRules wrote.
func ReadRules(catalog games.Catalog, spelt string) (games.Rules, error) {
	var name games.Name
	var version int
	var query string
	if _, err := fmt.Sscanf(spelt, "%s %d %s", &name, &version, &query); err != nil {
		return nil, store.Damaged("the rules %q make no sense: %w", spelt, err)
	}
	values, err := url.ParseQuery(query)
	if err != nil {
		return nil, store.Damaged("the rules %q make no sense: %w", spelt, err)
	}

	game, err := catalog.Find(string(name))
	if err != nil {
		return nil, unknownGame(name)
	}
	if has := game.Info().Version; version != has {
		return nil, fmt.Errorf("it has runs of version %d of the game %q, and this server has version %d. "+
			"Use the release that wrote it", version, name, has)
	}

	choices := games.Choices{}
	for option := range values {
		choices[option] = values.Get(option)
	}
	rules, err := game.Rules(choices)
	if err != nil {
		return nil, fmt.Errorf("it has runs under the rules %q, which this server does not offer (%w). "+
			"Use the release that wrote it", spelt, err)
	}
	return rules, nil
}

func unknownGame(name games.Name) error {
	return fmt.Errorf("it has results of the game %q, which this server does not have. Use a release that has it", name)
}
