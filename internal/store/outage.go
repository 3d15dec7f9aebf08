package store

import (
	"errors"
	"time"
)

const (
	retryGap     = 5 * time.Second // between tries at a full disk
	complaintGap = time.Minute     // between lines in the log about it
)

// ErrUnsaved reports a change that holds in memory but could not be stored.
var ErrUnsaved = errors.New("not saved: the server cannot write to its disk, so a restart may lose it")

// TookEffect reports whether a change that returned err was made, if only in memory.
func TookEffect(err error) bool {
	return err == nil || errors.Is(err, ErrUnsaved)
}

// outage is what a Store knows of writes that failed.
type outage struct {
	retry         *time.Timer // nil unless a retry is due
	failures      int         // since the last complaint
	lastComplaint time.Time
	unresolved    bool // the log has a complaint, and no word yet that all is well again
}

// save writes what has been queued, or returns ErrUnsaved and sees to it that the
// write is tried again. The caller holds the lock.
func (s *Store) save() error {
	if s.outage.retry != nil {
		return ErrUnsaved // Trying at every change would cost more as the queue grew.
	}
	if err := s.write(); err != nil {
		s.noteFailure(err)
		return ErrUnsaved
	}

	if s.outage.unresolved {
		s.config.Log.Info("the store can be written again, and every result is saved")
		s.outage.unresolved = false
	}
	return nil
}

func (s *Store) noteFailure(err error) {
	o := &s.outage
	o.failures++
	if time.Since(o.lastComplaint) >= complaintGap {
		s.config.Log.Error("results not saved: they wait in memory until the store can be written",
			"err", err, "failures", o.failures)
		o.failures = 0
		o.lastComplaint = time.Now()
		o.unresolved = true
	}

	o.retry = time.AfterFunc(retryGap, s.retrySave)
}

func (s *Store) retrySave() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.outage.retry == nil {
		return // Close came first.
	}

	s.outage.retry = nil
	_ = s.save() // It tells the log, and nobody else is waiting to hear.
}

func (o *outage) stopRetrying() {
	if o.retry != nil {
		o.retry.Stop()
		o.retry = nil
	}
}
