package scores

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// formatVersion is raised, with a migration, when an older server could not
// read a file or would lose part of it. docs/architecture.md describes the format.
const formatVersion = 1

type bucket string

const (
	metaBucket      bucket = "meta"      // versionKey: formatVersion in decimal, with no checksum
	playersBucket   bucket = "players"   // player ID: card
	runsBucket      bucket = "runs"      // seq: runRecord
	movesBucket     bucket = "moves"     // seq: packed moves
	sanctionsBucket bucket = "sanctions" // penalty and target: players.Sanction
)

const versionKey = "version"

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

func sanctionKey(s players.Sanction) string { return string(s.Penalty) + " " + s.Target }

func encodeJSON[T card | players.Sanction](record T) []byte {
	value, _ := json.Marshal(record) // these types always marshal
	return value
}

// record returns what is stored of the run, given its player and its rules as spelt.
func (r *run) record(player keys.PlayerID, rules string) runRecord {
	figures := runFigures{
		ID: r.id, Began: r.beganMS, MS: r.ms, Daily: r.daily,
		Mode: r.mode, State: r.state, Counts: r.counts, SeedBoard: r.onSeedBoard,
	}
	return runRecord{runFigures: figures, player: player, rules: rules, seed: r.seed}
}

func cardEntry(id keys.PlayerID) entry { return entry{bucket: playersBucket, key: string(id)} }
func runEntry(r *run) entry            { return entry{bucket: runsBucket, key: seqKey(r.seq)} }
func movesEntry(r *run) entry          { return entry{bucket: movesBucket, key: seqKey(r.seq)} }

func (st *store) putCard(c card) {
	if st != nil {
		st.stage(cardEntry(c.ID), encodeJSON(c))
	}
}

func (st *store) deleteCard(id keys.PlayerID) { st.stage(cardEntry(id), nil) }

func (st *store) putRun(r *run, player keys.PlayerID) {
	if st != nil {
		st.stage(runEntry(r), r.record(player, spellRules(r.played)).encode())
	}
}

func (st *store) deleteRun(r *run) { st.stage(runEntry(r), nil) }

func (st *store) putMoves(r *run) { st.stage(movesEntry(r), r.moves) }

func (st *store) deleteMoves(r *run) { st.stage(movesEntry(r), nil) }

func (st *store) setSanction(s players.Sanction, on bool) {
	at := entry{bucket: sanctionsBucket, key: sanctionKey(s)}
	if on {
		st.stage(at, encodeJSON(s))
	} else {
		st.stage(at, nil)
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
		return nil, damaged("a checksum is wrong")
	}
	return sealed[:n], nil
}
