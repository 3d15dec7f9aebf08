package store

import (
	"cmp"
	"container/list"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// firstRetry is how many edits are tried after a failed write, however many are waiting.
const firstRetry = 16

// address says where a record is.
type address struct {
	bucket Bucket
	key    string
}

// edit is a change to one record.
type edit struct {
	at      address
	value   []byte
	deletes bool
}

// queue holds the edits that are not yet written, one for each record.
//
// A record keeps the place of its first Put, and moves to the back when it is deleted. So
// if callers put a record before those that refer to it, and delete it after them, then
// any first part of the queue leaves a sound file.
type queue struct {
	edits     list.List // of *edit
	byAddress map[address]*list.Element
	failing   bool // the last write failed
}

func (q *queue) add(e edit) {
	if q.byAddress == nil {
		q.byAddress = map[address]*list.Element{}
	}

	earlier := q.byAddress[e.at]
	if earlier == nil {
		q.byAddress[e.at] = q.edits.PushBack(&e)
		return
	}
	earlier.Value = &e
	if e.deletes {
		q.edits.MoveToBack(earlier)
	}
}

// writeAll writes the queue in one transaction, and syncs. After a failure it starts
// small and doubles, so that finding the disk still full costs the same each time.
func (q *queue) writeAll(db *bolt.DB) error {
	batch := q.edits.Len()
	if q.failing {
		batch = firstRetry
	}

	for q.edits.Len() > 0 {
		if err := q.writeFirst(db, batch); err != nil {
			q.failing = true
			return err
		}
		batch *= 2
	}
	q.failing = false
	return nil
}

// writeFirst writes up to n edits from the front of the queue. If it fails, it has written none.
func (q *queue) writeFirst(db *bolt.DB, n int) error {
	var edits []*edit
	for e := q.edits.Front(); e != nil && len(edits) < n; e = e.Next() {
		edits = append(edits, e.Value.(*edit))
	}
	// bbolt splits pages only at the commit, so many keys out of order take quadratic time.
	slices.SortFunc(edits, func(a, b *edit) int { return cmp.Compare(a.at.key, b.at.key) })

	err := db.Update(func(tx *bolt.Tx) error {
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
		q.edits.Remove(q.byAddress[e.at])
		delete(q.byAddress, e.at)
	}
	return nil
}

func (e *edit) apply(tx *bolt.Tx) error {
	bucket := tx.Bucket([]byte(e.at.bucket))
	key := []byte(e.at.key)
	if e.deletes {
		return bucket.Delete(key)
	}
	return bucket.Put(key, appendWithChecksum(nil, key, e.value))
}
