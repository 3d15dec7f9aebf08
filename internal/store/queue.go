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

// queue holds the latest value of each record that is not yet written, with its checksum. It has nil for a deletion.
type queue map[address][]byte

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
			if err := at.set(tx, q[at]); err != nil {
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

func (at address) set(tx *bolt.Tx, stored []byte) error {
	bucket := tx.Bucket([]byte(at.bucket))
	if stored == nil {
		return bucket.Delete([]byte(at.key))
	}
	return bucket.Put([]byte(at.key), stored)
}
