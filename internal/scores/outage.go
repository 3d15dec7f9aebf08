package scores

import "time"

const (
	retryGap     = 5 * time.Second // between tries at a full disk, when no result prompts one
	complaintGap = time.Minute     // between lines in the log about it
)

// outage is what Scores knows of writes that failed. Scores.writing guards it.
type outage struct {
	retry      *time.Timer // nil unless one is due
	failures   int         // since the last complaint
	complained time.Time
	unresolved bool // the log's last word is a complaint
}

// save writes what has been staged, or returns ErrUnsaved and sees to it that the
// write is tried again. The caller holds s.writing.
func (s *Scores) save() error {
	o := &s.outage
	err := s.store.flush()
	if err == nil {
		if o.unresolved {
			s.Log.Info("the store can be written again, and every result is saved")
			o.unresolved = false
		}
		return nil
	}

	o.failures++
	if time.Since(o.complained) >= complaintGap {
		s.Log.Error("results not saved: they wait in memory until the store can be written",
			"err", err, "failures", o.failures)
		o.failures = 0
		o.complained = time.Now()
		o.unresolved = true
	}
	if o.retry == nil {
		o.retry = time.AfterFunc(retryGap, s.retrySave)
	}
	return ErrUnsaved
}

func (s *Scores) retrySave() {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.outage.retry == nil {
		return // Close came first
	}
	s.outage.retry = nil
	_ = s.save() // it has told the log, and nobody else is waiting to hear
}

func (o *outage) stopRetrying() {
	if o.retry != nil {
		o.retry.Stop()
		o.retry = nil
	}
}
