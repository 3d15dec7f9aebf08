package scores

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"

	"play.example/warren/games"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

// runRecord is a run as it is stored. It is binary, unlike a playerRecord, because
// runs are most of what a start reads.
type runRecord struct {
	figures runFigures
	player  keys.PlayerID // or the encoded roster of a shared run
	rules   string        // as spellRules gives them
	seed    games.Seed

	// The work follows the seed, after a NUL, if the run has been measured.
	measured bool
	work     uint16
}

// runFigures are stored in this order, big-endian.
type runFigures struct {
	ID           RunID
	BeganMS      int64
	TookMS       int64
	Daily        Day
	Mode         games.Mode
	State        games.State
	Counts       Counts
	CountsOnSeed bool
}

// record returns what is stored of the run, given its player and its rules as spelt.
func (r *run) record(player keys.PlayerID, rules string) runRecord {
	if r.roster != nil {
		player = r.roster.encode()
	}

	figures := runFigures{
		ID:           r.id,
		BeganMS:      r.beganMS,
		TookMS:       r.tookMS,
		Daily:        r.daily,
		Mode:         r.mode,
		State:        r.state,
		Counts:       r.counts,
		CountsOnSeed: r.countsOnSeed,
	}
	return runRecord{figures: figures, player: player, rules: rules, seed: r.seed, measured: r.measured, work: r.work}
}

func (r runRecord) encode() []byte {
	figures, _ := binary.Append(nil, binary.BigEndian, &r.figures) // Their size is fixed, so it cannot fail.
	value := fmt.Appendf(figures, "%s\x00%s\x00%s", r.player, r.rules, r.seed)
	if r.measured {
		value = binary.BigEndian.AppendUint16(append(value, 0), r.work)
	}
	return value
}

func decodeRun(value []byte) (runRecord, error) {
	var figures runFigures
	size, err := binary.Decode(value, binary.BigEndian, &figures)
	if err != nil {
		return runRecord{}, err
	}

	player, rest, _ := bytes.Cut(value[size:], []byte{0})
	rules, rest, _ := bytes.Cut(rest, []byte{0})
	seed, work, measured := bytes.Cut(rest, []byte{0})
	record := runRecord{
		figures:  figures,
		player:   keys.PlayerID(player),
		rules:    string(rules),
		seed:     games.Seed(seed),
		measured: measured,
	}
	if measured {
		_, err = binary.Decode(work, binary.BigEndian, &record.work)
	}
	return record, err
}

func (r playerRecord) encode() []byte {
	value, _ := json.Marshal(r) // All of its fields always marshal.
	return value
}

// storeKey is the key of the run's record and of its moves. Keys sort in the order of the runs.
func (r *run) storeKey() string { return string(binary.BigEndian.AppendUint64(nil, r.seq)) }

func (s *Scores) queuePlayer(record playerRecord) {
	if s.store.HasFile() {
		s.store.Put(store.Players, string(record.ID), record.encode())
	}
}

func (s *Scores) queueRun(r *run, player keys.PlayerID) {
	if s.store.HasFile() {
		s.store.Put(store.Runs, r.storeKey(), r.record(player, spellRules(r.played)).encode())
	}
}

func (s *Scores) queueMoves(r *run)        { s.store.Put(store.Moves, r.storeKey(), r.moves) }
func (s *Scores) deleteStoredRun(r *run)   { s.store.Delete(store.Runs, r.storeKey()) }
func (s *Scores) deleteStoredMoves(r *run) { s.store.Delete(store.Moves, r.storeKey()) }
