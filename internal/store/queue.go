package store

import (
	"cmp"
	"maps"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// address says where a record is.
type address struct {
	bucket Bucket
	key    string
}

// edit is a change to one record.
type edit struct {
	value   []byte
	deletes bool
}

// queue holds the latest edit of each record that is not yet written.
type queue map[address]edit

// write empties the queue in one transaction, so the file never holds part of a change.
// If it fails, it has written nothing.
func (q queue) write(db *bolt.DB) error {
	if len(q) == 0 {
		return nil
	}

	// bbolt splits pages only at the commit, so many keys out of order take quadratic time.
	inOrder := slices.SortedFunc(maps.Keys(q), func(a, b address) int { return cmp.Compare(a.key, b.key) })
	err := db.Update(func(tx *bolt.Tx) error {
		for _, at := range inOrder {
			if err := q[at].apply(tx, at); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		clear(q)
	}
	return err
}

func (e edit) apply(tx *bolt.Tx, at address) error {
	bucket := tx.Bucket([]byte(at.bucket))
	key := []byte(at.key)
	if e.deletes {
		return bucket.Delete(key)
	}
	return bucket.Put(key, appendWithChecksum(nil, key, e.value))
}
