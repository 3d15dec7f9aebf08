package store

import (
	"maps"
	"slices"
	"sync"

	"play.example/warren/internal/lists"
)

// Table is a bucket of JSON records that are all in memory too. It is safe for concurrent use, and a reader
// never waits for the disk. A record's maps and slices are replaced and never changed, since a backup may have them.
type Table[K ~string, R any] struct {
	bucket Bucket

	// A writer has a Tx as well as mu, so either one is enough for reading.
	mu      sync.RWMutex
	records map[K]R
}

// NewTable returns a table with no records.
func NewTable[K ~string, R any](bucket Bucket) *Table[K, R] {
	return &Table[K, R]{bucket: bucket, records: map[K]R{}}
}

// Find returns the record under a key, if there is one.
func (t *Table[K, R]) Find(key K) (record R, ok bool) {
	t.mu.RLock()
	defer t.mu.RUnlock()
	record, ok = t.records[key]
	return record, ok
}

// Get is Find for a table in which the zero record stands for none.
func (t *Table[K, R]) Get(key K) R {
	record, _ := t.Find(key)
	return record
}

// Where returns the records that match, by their keys. The function must not use the table.
func (t *Table[K, R]) Where(matches func(R) bool) map[K]R {
	t.mu.RLock()
	defer t.mu.RUnlock()
	found := map[K]R{}
	for key, record := range t.records {
		if matches(record) {
			found[key] = record
		}
	}
	return found
}

// Values is Where for a caller who wants the records alone, in the order of their keys.
func (t *Table[K, R]) Values(matches func(R) bool) []R {
	found := t.Where(matches)
	return lists.Map(slices.Sorted(maps.Keys(found)), func(key K) R { return found[key] })
}

// Len counts the records. The caller has a Tx.
func (t *Table[K, R]) Len() int { return len(t.records) }

// Put adds or replaces a record.
func (t *Table[K, R]) Put(tx *Tx, key K, record R) {
	tx.Put(t.bucket, string(key), JSON(record))
	t.mu.Lock()
	defer t.mu.Unlock()
	t.records[key] = record
}

// Delete removes a record, if there is one.
func (t *Table[K, R]) Delete(tx *Tx, key K) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if _, ok := t.records[key]; ok {
		delete(t.records, key)
		tx.Delete(t.bucket, string(key))
	}
}

// Part loads and backs up the table. Each record that is read goes through accept, which may complete or refuse it.
func (t *Table[K, R]) Part(accept func(key K, record *R) error) Part {
	read := func(key []byte, record R) error {
		err := accept(K(key), &record)
		t.records[K(key)] = record
		return err
	}
	snapshot := func() func(Writer) {
		records := maps.Clone(t.records)
		return func(w Writer) { PutAll(w, t.bucket, records) }
	}
	return Part{Bucket: t.bucket, Read: ReadJSON(read), Snapshot: snapshot}
}
