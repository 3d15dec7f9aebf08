package scores

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"net/url"
	"slices"
	"unique"

	"play.example/warren/games"
	"play.example/warren/keys"
)

// formatVersion is raised, with a migration, when an older server could not
// read a file or would lose part of it. docs/architecture.md describes the format.
const formatVersion = 1

type bucket string

const (
	metaBucket      bucket = "meta"      // "version": formatVersion in decimal, with no checksum
	playersBucket   bucket = "players"   // player ID: card
	runsBucket      bucket = "runs"      // seq: runRecord
	movesBucket     bucket = "moves"     // seq: packed moves
	sanctionsBucket bucket = "sanctions" // penalty and target: Sanction
)

var buckets = []bucket{metaBucket, playersBucket, runsBucket, movesBucket, sanctionsBucket}

// runRecord is binary, unlike the others, because runs are most of what a start reads.
type runRecord struct {
	runFigures
	player keys.PlayerID
	rules  string
	seed   games.Seed
}

type runFigures struct {
	ID        RunID
	Began, MS int64 // in Unix milliseconds, and how long it took
	Daily     Day
	Mode      games.Mode
	State     games.State
	Counts    Counts
	SeedBoard bool
}

func (r runRecord) encode() []byte {
	figures, _ := binary.Append(nil, binary.BigEndian, &r.runFigures) // their size is fixed, so it cannot fail
	return fmt.Appendf(figures, "%s\x00%s\x00%s", r.player, r.rules, r.seed)
}

func decodeRun(value []byte) (r runRecord, err error) {
	n, err := binary.Decode(value, binary.BigEndian, &r.runFigures)
	player, rest, _ := bytes.Cut(value[n:], []byte{0})
	rules, seed, _ := bytes.Cut(rest, []byte{0})
	r.player, r.rules, r.seed = keys.PlayerID(player), string(rules), games.Seed(seed)
	return r, err
}

func seqKey(seq uint64) string { return string(binary.BigEndian.AppendUint64(nil, seq)) }

func (st *store) putCard(c card) { putJSON(st, entry{playersBucket, string(c.ID)}, c) }

func (st *store) deleteCard(id keys.PlayerID) { st.stage(entry{playersBucket, string(id)}, nil) }

func (st *store) putRun(r *run, player keys.PlayerID) {
	if st != nil {
		figures := runFigures{r.id, r.beganMS, r.ms, r.daily, r.mode, r.state, r.counts, r.onSeedBoard}
		st.stage(entry{runsBucket, seqKey(r.seq)}, runRecord{figures, player, spellRules(r.rules.Value()), r.seed}.encode())
	}
}

func (st *store) deleteRun(r *run) { st.stage(entry{runsBucket, seqKey(r.seq)}, nil) }

func (st *store) putMoves(r *run) { st.stage(entry{movesBucket, seqKey(r.seq)}, r.moves) }

func (st *store) deleteMoves(r *run) { st.stage(entry{movesBucket, seqKey(r.seq)}, nil) }

func (st *store) setSanction(s Sanction, on bool) {
	if at := (entry{sanctionsBucket, string(s.Penalty) + " " + s.Target}); on {
		putJSON(st, at, s)
	} else {
		st.stage(at, nil)
	}
}

func putJSON[T card | Sanction](st *store, at entry, record T) {
	if st != nil {
		value, _ := json.Marshal(record) // these types always marshal
		st.stage(at, value)
	}
}

// bbolt checks only its own headers, so each value ends in a checksum of its
// key and itself.
func checksum(key, value []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, value)
}

func seal(key, value []byte) []byte {
	return binary.BigEndian.AppendUint32(slices.Clip(value), checksum(key, value))
}

func unseal(key, sealed []byte) ([]byte, error) {
	n := len(sealed) - 4
	if n < 0 || binary.BigEndian.Uint32(sealed[n:]) != checksum(key, sealed[:n]) {
		return nil, errors.New("a checksum is wrong")
	}
	return sealed[:n], nil
}

// spellRules gives, for example, "maze 1 algo=dfs&fog=off&size=small".
func spellRules(r games.Rules) string {
	choices, info := url.Values{}, r.Game().Info()
	for name, value := range r.Choices() {
		choices.Set(name, value)
	}
	return fmt.Sprintf("%s %d %s", info.Name, info.Version, choices.Encode())
}

var errNewer = errors.New("it was written by a newer Warren")

func readRules(catalog games.Catalog, spelt string) (none unique.Handle[games.Rules], err error) {
	var name, query string
	var version int
	if _, err := fmt.Sscanf(spelt, "%s %d %s", &name, &version, &query); err != nil {
		return none, fmt.Errorf("rules %q: %w", spelt, err)
	}
	game, err := catalog.Find(name)
	if err != nil || version != game.Info().Version {
		return none, fmt.Errorf("%w, with version %d of the game %q", errNewer, version, name)
	}
	values, err := url.ParseQuery(query)
	if err != nil {
		return none, err
	}
	choices := games.Choices{}
	for option := range values {
		choices[option] = values.Get(option)
	}
	rules, err := game.Rules(choices)
	if err != nil {
		return none, err
	}
	return unique.Make(rules), nil
}
