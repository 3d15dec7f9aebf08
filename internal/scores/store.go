package scores

import (
	"cmp"
	"container/list"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
)

// FileName is the store's name in the data directory.
const FileName = "warren.db"

const (
	lockWait   = time.Second
	firstRetry = 16 // edits are tried after a failed write, however many are waiting
)

type entry struct {
	bucket bucket
	key    string
}

// edit is a change to one record.
type edit struct {
	entry
	value []byte // nil to delete
}

// store writes records to a bbolt file. A nil store keeps nothing.
type store struct {
	db *bolt.DB

	// queue holds each *edit until it is written. Any first part of it leaves a
	// sound store: a card comes before its runs, and is deleted after them.
	queue   list.List
	queued  map[entry]*list.Element
	failing bool // the last write failed
}

func newStore() *store { return &store{queued: map[entry]*list.Element{}} }

func (st *store) stage(at entry, value []byte) {
	if st == nil {
		return
	}
	earlier := st.queued[at]
	if earlier == nil {
		st.queued[at] = st.queue.PushBack(&edit{entry: at, value: value})
		return
	}
	earlier.Value.(*edit).value = value
	if value == nil {
		st.queue.MoveToBack(earlier)
	}
}

func (st *store) open(path string) (err error) {
	st.db, err = bolt.Open(path, 0o600, &bolt.Options{Timeout: lockWait, FreelistType: bolt.FreelistMapType})
	return err
}

// flush writes the queue in one transaction, and syncs. After a failure it starts
// small and doubles, so that finding the disk still full costs the same each time.
func (st *store) flush() error {
	if st == nil {
		return nil
	}
	n := st.queue.Len()
	if st.failing {
		n = firstRetry
	}
	for ; st.queue.Len() > 0; n *= 2 {
		if err := st.writeFirst(n); err != nil {
			st.failing = true
			return err
		}
	}
	st.failing = false
	return nil
}

// writeFirst writes up to n edits from the front of the queue, or none.
func (st *store) writeFirst(n int) error {
	var edits []*edit
	for e := st.queue.Front(); e != nil && len(edits) < n; e = e.Next() {
		edits = append(edits, e.Value.(*edit))
	}
	// bbolt splits pages only at the commit, so many keys out of order take quadratic time.
	slices.SortFunc(edits, func(a, b *edit) int { return cmp.Compare(a.key, b.key) })

	err := st.db.Update(func(tx *bolt.Tx) error {
		for _, e := range edits {
			if err := e.apply(tx); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}

	for _, e := range edits {
		st.queue.Remove(st.queued[e.entry])
		delete(st.queued, e.entry)
	}
	return nil
}

func (e *edit) apply(tx *bolt.Tx) error {
	b := tx.Bucket([]byte(e.bucket))
	key := []byte(e.key)
	if e.value == nil {
		return b.Delete(key)
	}
	return b.Put(key, seal(key, e.value))
}

func (st *store) close() error {
	if st == nil {
		return nil
	}
	return errors.Join(st.flush(), st.db.Close())
}

// makeStore makes an empty store. It gets its name only when whole, so a store
// with nothing in it at all is known to be damaged.
func makeStore(path string) error {
	dir := filepath.Dir(path)
	db, err := openDraft(dir)
	if err != nil {
		return err
	}
	draft := db.Path()

	err = errors.Join(db.Sync(), db.Close())
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(draft))
	}
	return syncDir(dir)
}

// openDraft makes an empty store in dir, under a draft's name. Its writes are not synced.
func openDraft(dir string) (*bolt.DB, error) {
	file, err := os.CreateTemp(dir, draftPrefix)
	if err != nil {
		return nil, err
	}
	file.Close()

	db, err := bolt.Open(file.Name(), 0o600, &bolt.Options{Timeout: lockWait, NoSync: true, NoGrowSync: true})
	if err != nil {
		return nil, errors.Join(err, os.Remove(file.Name()))
	}
	if err := db.Update(makeBuckets); err != nil {
		return nil, errors.Join(err, discardDraft(db))
	}
	return db, nil
}

func discardDraft(db *bolt.DB) error {
	path := db.Path()
	return errors.Join(db.Close(), os.Remove(path))
}

func makeBuckets(tx *bolt.Tx) error {
	for _, name := range buckets {
		if _, err := tx.CreateBucket([]byte(name)); err != nil {
			return err
		}
	}
	return tx.Bucket([]byte(metaBucket)).Put([]byte(versionKey), []byte(strconv.Itoa(formatVersion)))
}
