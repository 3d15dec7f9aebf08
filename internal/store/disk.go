package store

import bolt "go.etcd.io/bbolt"

// Disk makes an open store's disk misbehave, for tests here and in the packages above.
type Disk struct{ store *Store }

// Disk returns the controls of the store's disk.
func (s *Store) Disk() Disk { return Disk{store: s} }

// SkipSync makes writes fast, and unsafe against a power cut.
func (d Disk) SkipSync() { d.store.db.NoSync = true }

// Limit lets the file grow to a size in bytes, or with 0 to any.
func (d Disk) Limit(size int) {
	d.store.Lock()
	defer d.store.Unlock()
	d.store.db.AllocSize = 0
	d.store.db.MaxSize = size
}

// Stall makes writes wait until resume is called.
func (d Disk) Stall() (resume func() error, err error) {
	tx, err := d.store.db.Begin(true)
	if err != nil {
		return nil, err
	}
	return tx.Rollback, nil
}

// Busy reports whether a change is being made.
func (d Disk) Busy() bool {
	if !d.store.mu.TryLock() {
		return true
	}
	d.store.Unlock()
	return false
}

// Transactions returns a number that each write raises by one.
func (d Disk) Transactions() (count int, err error) {
	err = d.store.db.View(func(tx *bolt.Tx) error {
		count = tx.ID()
		return nil
	})
	return count, err
}

// Unplug releases the file without writing the queue. Every write fails until Replug.
func (d Disk) Unplug() error { return d.store.db.Close() }

// Replug undoes Unplug.
func (d Disk) Replug() (err error) {
	d.store.db, err = openForWriting(d.store.path())
	return err
}
