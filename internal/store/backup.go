package store

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"

	bolt "go.etcd.io/bbolt"
)

// backupBatch is how many bytes of records a backup holds in memory at a time.
const backupBatch = 512 << 10

// Backup writes to w a store of the records that fill puts, which should come in the order
// of their keys. It never reads the store's own file, and so needs none. It goes through
// a draft, so a slow reader costs no memory and holds up nothing.
func (s *Store) Backup(w io.Writer, fill func(Writer)) (err error) {
	afterBatch := func(*bolt.DB) error {
		limitGarbage()
		return nil
	}
	db, err := fillDraft(s.config.Dir, afterBatch, func(draft Writer) error {
		fill(draft)
		return nil
	})
	if err != nil {
		return fmt.Errorf("cannot write the backup's temporary file: %w", err)
	}
	// The draft stays open, and so locked, until the reader has all of it.
	defer func() { err = errors.Join(err, discardDraft(db)) }()

	return db.View(func(tx *bolt.Tx) error {
		_, err := tx.WriteTo(w)
		return err
	})
}

// BackupTo makes a file of the records that fill puts. It gets its name only once it is on the disk and checked.
func BackupTo(path string, fill func(Writer)) error {
	// One large sync at the end would make the store's own syncs wait behind it.
	afterBatch := func(db *bolt.DB) error {
		limitGarbage()
		return db.Sync()
	}
	draft, err := writeDraft(filepath.Dir(path), afterBatch, func(w Writer) error {
		fill(w)
		return nil
	})
	if err != nil {
		return err
	}
	if err := Check(draft); err != nil {
		return errors.Join(fmt.Errorf("it failed its check: %w", err), os.Remove(draft))
	}
	return installDraft(draft, path)
}

// Check reads every page and checksum of a backup in the present format. It keeps no record, so it needs little memory.
func Check(path string) error {
	headerLost, err := readChecked(path, func(f File) error { return f.readAll(func(Bucket, []byte, []byte) {}) })
	if err == nil && headerLost {
		return errHeaderLost
	}
	return err
}

// batchWriter puts records in a new store, a batch to a transaction. After its
// first error it does nothing.
type batchWriter struct {
	db     *bolt.DB
	tx     *bolt.Tx // nil between batches
	values []byte   // of the batch, since bbolt needs them until the commit
	err    error

	afterBatch func(*bolt.DB) error // may be nil
}

func (w *batchWriter) Put(name Bucket, key string, value []byte) {
	if w.err == nil && w.tx == nil {
		w.tx, w.err = w.db.Begin(true)
	}
	if w.err != nil {
		return
	}

	rawKey := []byte(key)
	start := len(w.values)
	w.values = appendWithChecksum(w.values, rawKey, value)

	bucket := w.tx.Bucket([]byte(name))
	bucket.FillPercent = 1 // Keys come in order, so no page needs room for more.
	if err := bucket.Put(rawKey, w.values[start:]); err != nil {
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
	if w.err == nil && w.afterBatch != nil {
		w.err = w.afterBatch(w.db)
	}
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
