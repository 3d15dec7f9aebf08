// Package store keeps records in a bbolt file. It knows buckets, keys and bytes, and
// nothing of what they mean. Records are read once, at the start.
//
// Invariants:
//   - A file is opened for writing only once all of it has been read and checked.
//     One that is refused is left untouched.
//   - A change is written whole or not at all. One that cannot be written waits in memory,
//     with all later ones, and they are written together once the disk takes them.
//   - A new store or a restored one gets its name only when it is whole.
//   - A file in an older format is migrated only once a whole copy of it is on disk.
//   - A backup never takes the store's lock, so it holds up no change.
package store

import (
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

// Writer takes records: a Store does, and so does a backup that is being made.
type Writer interface {
	Put(bucket Bucket, key string, value []byte)
}

// Store puts changes in order and, once it has been opened, writes them to its file.
//
// A change is made in five steps: Lock, Put and Delete, Save, change memory, Unlock.
// All packages share this one lock, so a change can span them and still be one transaction.
type Store struct {
	dir string
	log *log.Logger

	mu     sync.Mutex
	db     *bolt.DB // nil until Open
	queue  queue
	outage outage
}

// New returns a store that keeps nothing until it is opened. Its files go in dir.
func New(dir string, logger *log.Logger) *Store {
	return &Store{dir: dir, log: logger, queue: queue{}}
}

// Lock begins a change. It waits for the change before, which may be waiting for the disk.
func (s *Store) Lock() { s.mu.Lock() }

// Unlock ends a change.
func (s *Store) Unlock() { s.mu.Unlock() }

// HasFile reports whether records are kept. If they are not, there is no need to encode any.
func (s *Store) HasFile() bool { return s.db != nil }

// Put queues a record for the next Save. The caller holds the lock, and leaves value as it is.
func (s *Store) Put(bucket Bucket, key string, value []byte) {
	if s.HasFile() {
		s.queue[address{bucket: bucket, key: key}] = edit{value: value}
	}
}

// Delete queues the removal of a record for the next Save. The caller holds the lock.
func (s *Store) Delete(bucket Bucket, key string) {
	if s.HasFile() {
		s.queue[address{bucket: bucket, key: key}] = edit{deletes: true}
	}
}

// Close writes what is still queued and releases the file.
func (s *Store) Close() error {
	s.Lock()
	defer s.Unlock()
	if !s.HasFile() {
		return nil
	}

	s.outage.stopRetrying()
	return errors.Join(s.queue.write(s.db), s.db.Close())
}
