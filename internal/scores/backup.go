package scores

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"runtime"
	"runtime/metrics"

	bolt "go.etcd.io/bbolt"

	"play.example/warren/games"
)

// backupBatch is how many bytes of records a backup holds in memory at a time.
const backupBatch = 512 << 10

// Backup writes a store that holds everything as of one moment. It works from
// memory, so it needs no Persist. It goes through a draft in Dir, so a slow reader
// costs no memory and holds up nothing.
func (s *Scores) Backup(w io.Writer) (err error) {
	db, err := openDraft(s.Dir)
	if err != nil {
		return fmt.Errorf("cannot make the backup's temporary file: %w", err)
	}
	// The draft stays open, and so locked, until the reader has all of it.
	defer func() { err = errors.Join(err, discardDraft(db)) }()

	if err := s.fillDraft(db); err != nil {
		return fmt.Errorf("cannot write the backup's temporary file: %w", err)
	}
	return db.View(func(tx *bolt.Tx) error {
		_, err := tx.WriteTo(w)
		return err
	})
}

func (s *Scores) fillDraft(db *bolt.DB) error {
	s.backingUp.Lock()
	defer s.backingUp.Unlock()
	snap := s.takeSnapshot()
	defer s.dropSnapshot()
	return s.writeSnapshot(snap, db)
}

func (s *Scores) writeSnapshot(snap *snapshot, db *bolt.DB) error {
	w := batchWriter{db: db}
	for _, listed := range snap.players {
		w.put(playersBucket, string(listed.id), encodeJSON(s.cardIn(snap, listed.player)))
	}

	spellings := map[games.Rules]string{}
	for _, live := range snap.runs {
		r, owner := s.runIn(snap, live)
		if spellings[r.played] == "" {
			spellings[r.played] = spellRules(r.played)
		}
		key := seqKey(r.seq)
		w.put(runsBucket, key, r.record(owner, spellings[r.played]).encode())
		if r.moves != nil {
			w.put(movesBucket, key, r.moves)
		}
	}

	for _, sanction := range snap.sanctions {
		w.put(sanctionsBucket, sanctionKey(sanction), encodeJSON(sanction))
	}
	w.commit()
	return w.err
}

// batchWriter puts records in a new store, a batch to a transaction. After its
// first error it does nothing.
type batchWriter struct {
	db     *bolt.DB
	tx     *bolt.Tx // nil between batches
	values []byte   // of the batch: bbolt needs them until the commit
	err    error
}

func (w *batchWriter) put(in bucket, key string, value []byte) {
	if w.err == nil && w.tx == nil {
		w.tx, w.err = w.db.Begin(true)
	}
	if w.err != nil {
		return
	}

	rawKey := []byte(key)
	start := len(w.values)
	w.values = append(w.values, value...)
	w.values = binary.BigEndian.AppendUint32(w.values, checksum(rawKey, value))

	b := w.tx.Bucket([]byte(in))
	b.FillPercent = 1 // keys come in order, so no page needs room for more
	if err := b.Put(rawKey, w.values[start:]); err != nil {
		w.err = errors.Join(err, w.tx.Rollback())
		return
	}
	if len(w.values) >= backupBatch {
		w.commit()
	}
}

func (w *batchWriter) commit() {
	if w.err != nil || w.tx == nil {
		return
	}
	w.err = w.tx.Commit()
	w.tx = nil
	w.values = w.values[:0]
	limitGarbage()
}

// limitGarbage collects once garbage is an eighth of what is live. Left to itself,
// the collector would let a backup's garbage double the server's memory.
func limitGarbage() {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(samples)
	live := samples[0].Value.Uint64()
	held := samples[1].Value.Uint64()

	const negligible = 8 << 20
	if held > live+max(live/8, negligible) {
		runtime.GC()
	}
}
