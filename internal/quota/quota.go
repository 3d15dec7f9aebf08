// Package quota gives each origin of visitors its own token bucket.
//
// Invariant: memory follows the origins that have spent lately, not all that
// were ever seen.
package quota

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Origin is who shares a limit: an address, or one connection where limits by
// address are lifted.
type Origin string

// Quota is a set of token buckets with one rate and size.
type Quota struct {
	perSecond rate.Limit
	burst     int

	mu      sync.Mutex
	buckets map[Origin]*rate.Limiter
	sweepAt int
}

// New returns a Quota whose buckets hold burst tokens and regain perSecond.
func New(perSecond float64, burst int) *Quota {
	return &Quota{perSecond: rate.Limit(perSecond), burst: burst, buckets: map[Origin]*rate.Limiter{}}
}

// Has reports whether o has a token left.
func (q *Quota) Has(o Origin) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	bucket := q.buckets[o]
	return bucket == nil || bucket.Tokens() >= 1
}

// Take takes a token, and reports whether o had one.
func (q *Quota) Take(o Origin) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.bucket(o).Allow()
}

// Spend takes n tokens, into debt if need be, so a cost can be paid once it is known.
func (q *Quota) Spend(o Origin, n int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.bucket(o).ReserveN(time.Now(), min(n, q.burst))
}

// bucket finds or makes o's bucket. It drops the full ones whenever their number has doubled.
func (q *Quota) bucket(o Origin) *rate.Limiter {
	if len(q.buckets) >= q.sweepAt {
		maps.DeleteFunc(q.buckets, func(_ Origin, b *rate.Limiter) bool { return b.Tokens() >= float64(q.burst) })
		q.sweepAt = 2*len(q.buckets) + 64
	}
	if q.buckets[o] == nil {
		q.buckets[o] = rate.NewLimiter(q.perSecond, q.burst)
	}
	return q.buckets[o]
}
