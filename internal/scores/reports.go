package scores

import (
	"bytes"
	"encoding/json"
	"maps"
	"strings"
	"time"

	"play.example/warren/internal/quota"
	"play.example/warren/internal/report"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

const (
	// reportLife is how long a room's results are kept after it has closed.
	reportLife = 24 * time.Hour
	// minReportBytes is the least that a report counts for, so the bound on bytes also bounds rooms.
	minReportBytes = 8 << 10
)

// RoomReport is a room's results, and the facts that decide how long they are kept.
type RoomReport struct {
	Report report.Report `json:"report"`
	Opener quota.Origin  `json:"opener"` // whose share of Bounds.ReportBytes it uses
	At     time.Time     `json:"at"`     // when the round ended, or the room closed
	Closed bool          `json:"closed"`

	// Came is when each player first entered the room. It tells a deleted player from a new one with the same key.
	Came map[keys.PlayerID]time.Time `json:"-"`
}

// keptReport is a RoomReport in memory. It stays encoded, so its size is known. It is never changed.
type keptReport struct {
	encoded []byte
	opener  quota.Origin
	at      time.Time
	closed  bool
}

// keptReports has one report for each name of a room, by its reportKey.
type keptReports map[string]*keptReport

func reportKey(room string) string { return strings.ToUpper(room) }

func (r RoomReport) kept() *keptReport {
	encoded, _ := json.Marshal(r) // It has nothing that JSON cannot hold.
	return &keptReport{encoded: encoded, opener: r.Opener, at: r.At, closed: r.Closed}
}

func (k *keptReport) expired(now time.Time) bool {
	return k.closed && now.Sub(k.at) > reportLife
}

func (k *keptReport) size() int { return max(len(k.encoded), minReportBytes) }

// KeepReport replaces the results kept under a room's name, unless those are newer.
func (s *Scores) KeepReport(r RoomReport) error {
	key := reportKey(r.Report.Room)

	s.store.Lock()
	defer s.store.Unlock()
	r.Report = s.withHeirs(r.Report, r.Came)
	kept := r.kept()
	if earlier := s.reports[key]; earlier != nil && earlier.at.After(kept.at) {
		return nil
	}

	s.store.Put(store.Reports, key, kept.encoded)
	s.dropExpiredReports()
	err := s.store.Save()

	// No leaderboard has changed, so nobody is woken.
	s.mu.Lock()
	s.reports[key] = kept
	s.mu.Unlock()

	s.evictReports()
	return err
}

// Report returns the results kept under a room's name, in any letter case.
func (s *Scores) Report(room string) (report.Report, bool) {
	s.mu.RLock()
	kept := s.reports[reportKey(room)]
	s.mu.RUnlock()
	if kept == nil || kept.expired(time.Now()) {
		return report.Report{}, false
	}

	var r RoomReport
	err := json.Unmarshal(kept.encoded, &r)
	return r.Report, err == nil
}

// dropReport queues a report's deletion for the next save. The caller holds the store's lock.
func (s *Scores) dropReport(key string) {
	s.store.Delete(store.Reports, key)
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.reports, key)
}

func (s *Scores) dropExpiredReports() {
	now := time.Now()
	for key, kept := range s.reports {
		if kept.expired(now) {
			s.dropReport(key)
		}
	}
}

// evictReports brings the reports within their bound.
func (s *Scores) evictReports() {
	for s.reports.size() > s.Bounds.ReportBytes {
		s.dropReport(s.reports.firstToGo())
	}
}

func (reports keptReports) size() int {
	total := 0
	for _, kept := range reports {
		total += kept.size()
	}
	return total
}

// firstToGo returns the oldest report of the address that holds the most, so that
// an address which opens room after room pushes out its own.
func (reports keptReports) firstToGo() (key string) {
	held := map[quota.Origin]int{}
	most := 0
	for _, kept := range reports {
		held[kept.opener] += kept.size()
		most = max(most, held[kept.opener])
	}

	var oldest *keptReport
	for candidate, kept := range reports {
		if held[kept.opener] == most && (oldest == nil || kept.at.Before(oldest.at)) {
			key = candidate
			oldest = kept
		}
	}
	return key
}

// unexpired returns a copy for a backup.
func (reports keptReports) unexpired(now time.Time) keptReports {
	live := maps.Clone(reports)
	maps.DeleteFunc(live, func(_ string, kept *keptReport) bool { return kept.expired(now) })
	return live
}

func (l *loader) readReport(key, value []byte) error {
	var r RoomReport
	if err := json.Unmarshal(value, &r); err != nil {
		return store.Damaged("%w", err)
	}

	if !r.Closed {
		l.cutShort = append(l.cutShort, r)
		return nil
	}
	l.scores.reports[string(key)] = &keptReport{encoded: bytes.Clone(value), opener: r.Opener, at: r.At, closed: true}
	return nil
}

// finishReports closes the rooms that were open when the server stopped. Their day begins now.
func (l *loader) finishReports() {
	s := l.scores
	s.dropExpiredReports()
	for _, r := range l.cutShort {
		r.Report.Over = true
		r.Closed = true
		r.At = time.Now()

		key := reportKey(r.Report.Room)
		s.reports[key] = r.kept()
		s.store.Put(store.Reports, key, s.reports[key].encoded)
	}
	s.evictReports()
}
