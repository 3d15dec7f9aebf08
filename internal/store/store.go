// Package store keeps records in a bbolt file. It knows buckets, keys and bytes, and
// nothing of what they mean. Records are read once, at the start.
//
// Invariants:
//   - A file is opened for writing only once all of it has been read and checked.
//     One that is refused is left untouched.
//   - A change is written whole or not at all. One that cannot be written waits in memory,
//     with all later ones, and they are written together once the disk takes them.
//   - A file that is new, restored, upgraded or compacted gets its name only when it is whole.
//   - A backup never takes the store's lock, so it holds up no change.
package store

import (
	"cmp"
	"errors"
	"sync"
	"time"

	"charm.land/log/v2"
	bolt "go.etcd.io/bbolt"
)

// FileName is the store's name in the data directory.
const FileName = "warren.db"

// lockWait is how long another process gets to let go of the file.
const lockWait = time.Second

// Writer takes records: a Tx does, and so does a new file that is being filled.
type Writer interface {
	Put(bucket Bucket, key string, value []byte)
}

// Config is where a store is, and what its disk is like.
type Config struct {
	Dir string
	Log *log.Logger

	// Disk is called before each write, and its error fails the write. It may be nil.
	// A test that sets it stands in for the disk, so its writes are not synced.
	Disk func() error
}

// Store puts changes in order and, once it has been opened, writes them to its file.
type Store struct {
	config Config

	mu     sync.Mutex
	db     *bolt.DB // nil until Open
	queue  queue
	outage outage
}

// New returns a store that keeps nothing until it is opened.
func New(config Config) *Store {
	return &Store{config: config, queue: queue{}}
}

// Tx is one change. No other is made while it lasts, in any package, so having one is also having the store's lock.
type Tx struct {
	store      *Store
	edited     bool
	afterwards []func()
}

// Update makes one change. The function changes memory and gives the Tx the same changes, which are then
// written in one transaction. It may refuse with an error. Nothing is undone then, so whatever it did
// first, such as making room, must make sense by itself.
// Update returns ErrUnsaved if the change holds in memory and still waits for the disk.
func (s *Store) Update(change func(*Tx) error) error {
	tx := &Tx{store: s}
	err := s.commit(tx, change)
	for _, call := range tx.afterwards {
		call()
	}
	return err
}

// Do is Update for a change that is never refused, and whose caller has no use for ErrUnsaved.
func (s *Store) Do(change func(*Tx)) {
	_ = s.Update(func(tx *Tx) error {
		change(tx)
		return nil
	})
}

func (s *Store) commit(tx *Tx, change func(*Tx) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	refusal := change(tx)
	if !tx.edited {
		return refusal
	}
	return cmp.Or(refusal, s.save())
}

// Put writes a record.
func (tx *Tx) Put(bucket Bucket, key string, value []byte) {
	if tx.store.db != nil { // A store with no file is spared the checksum.
		tx.enqueue(bucket, key, appendWithChecksum(nil, []byte(key), value))
	}
}

// Delete removes a record. Its bytes may stay in the file's free pages, until a Scrub.
func (tx *Tx) Delete(bucket Bucket, key string) { tx.enqueue(bucket, key, nil) }

// Scrub has the next start rid the data directory of every record that has been deleted or replaced.
func (tx *Tx) Scrub() { tx.Put(meta, scrubKey, nil) }

// Afterwards makes a call once the change has been written and the lock is free. It is for telling others.
func (tx *Tx) Afterwards(call func()) { tx.afterwards = append(tx.afterwards, call) }

func (tx *Tx) enqueue(bucket Bucket, key string, stored []byte) {
	if tx.store.db != nil {
		tx.store.queue[address{bucket: bucket, key: key}] = stored
		tx.edited = true
	}
}

// write empties the queue. The caller holds s.mu.
func (s *Store) write() error {
	if s.config.Disk != nil && len(s.queue) > 0 {
		if err := s.config.Disk(); err != nil {
			return err
		}
	}
	return s.queue.write(s.db)
}

// Close writes what is still waiting and releases the file.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db == nil {
		return nil
	}

	s.outage.stopRetrying()
	return errors.Join(s.write(), s.db.Close())
}
