package store

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"

	bolt "go.etcd.io/bbolt"
)

// backupBatch is how many bytes of records a draft holds in memory at a time.
const backupBatch = 512 << 10

// durability says whether a draft must reach the disk.
type durability bool

const (
	unsynced durability = false
	synced   durability = true
)

// fillDraft makes a store in dir under a draft's name, with the records that fill puts.
// They should come in the order of their keys.
func fillDraft(dir string, wanted durability, fill func(Writer) error) (*bolt.DB, error) {
	file, err := os.CreateTemp(dir, draftPrefix)
	if err != nil {
		return nil, err
	}
	file.Close()

	db, err := bolt.Open(file.Name(), 0o600, &bolt.Options{Timeout: lockWait, NoSync: true, NoGrowSync: true})
	if err != nil {
		return nil, errors.Join(err, os.Remove(file.Name()))
	}

	draft := &batchWriter{db: db, wanted: wanted, err: db.Update(makeBuckets)}
	fillErr := fill(draft)
	draft.commit()
	if err := cmp.Or(fillErr, draft.err); err != nil {
		return nil, errors.Join(err, discardDraft(db))
	}
	return db, nil
}

func discardDraft(db *bolt.DB) error {
	path := db.Path()
	return errors.Join(db.Close(), os.Remove(path))
}

// writeDraft is fillDraft for a draft that is to be installed. It syncs and closes it, and returns its path.
func writeDraft(dir string, fill func(Writer) error) (path string, err error) {
	db, err := fillDraft(dir, synced, fill)
	if err != nil {
		return "", err
	}
	path = db.Path()
	if err := errors.Join(db.Sync(), db.Close()); err != nil {
		return "", errors.Join(err, os.Remove(path))
	}
	return path, nil
}

// installDraft gives a finished draft its real name.
func installDraft(draft, path string) error {
	if err := os.Rename(draft, path); err != nil {
		return errors.Join(err, os.Remove(draft))
	}
	return syncDir(filepath.Dir(path))
}

// batchWriter puts records in a new store, a batch to a transaction. After its first error it does nothing.
type batchWriter struct {
	db     *bolt.DB
	wanted durability
	tx     *bolt.Tx // nil between batches
	values []byte   // of the batch, since bbolt needs them until the commit
	err    error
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
	limitGarbage()

	// One large sync at the end would make the store's own syncs wait behind it.
	if w.err == nil && w.wanted == synced {
		w.err = w.db.Sync()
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
