package limits

import (
	"context"
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Origin is who shares a limit: an address, or one connection where limits by
// address are lifted.
type Origin string

// Quota is a set of token buckets with one rate and size. Its memory follows the
// origins that have spent lately, not all that were ever seen.
type Quota struct {
	perSecond rate.Limit
	burst     int

	mu      sync.Mutex
	buckets map[Origin]*rate.Limiter
	sweepAt int // the number of buckets at which full ones are next dropped
}

// NewQuota returns a Quota whose buckets hold burst tokens and regain perSecond of them each second.
func NewQuota(perSecond float64, burst int) *Quota {
	return &Quota{perSecond: rate.Limit(perSecond), burst: burst, buckets: map[Origin]*rate.Limiter{}}
}

// Has reports whether the origin has a token left.
func (q *Quota) Has(origin Origin) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	bucket := q.buckets[origin]
	return bucket == nil || bucket.Tokens() >= 1
}

// Take takes a token, and reports whether the origin had one.
func (q *Quota) Take(origin Origin) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.bucket(origin).Allow()
}

// Wait takes a token, and waits for one if need be. It fails at once if none would come before ctx's deadline.
func (q *Quota) Wait(ctx context.Context, origin Origin) error {
	q.mu.Lock()
	bucket := q.bucket(origin)
	q.mu.Unlock()
	return bucket.Wait(ctx)
}

// Spend takes n tokens, into debt if need be, so a cost can be paid once it is known.
func (q *Quota) Spend(origin Origin, n int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.bucket(origin).ReserveN(time.Now(), min(n, q.burst))
}

// bucket finds or makes the origin's bucket. The caller holds q.mu.
func (q *Quota) bucket(origin Origin) *rate.Limiter {
	q.sweep()
	if q.buckets[origin] == nil {
		q.buckets[origin] = rate.NewLimiter(q.perSecond, q.burst)
	}
	return q.buckets[origin]
}

// sweep drops the full buckets, since a new one is just the same. It runs only
// when their number has doubled, so its cost for each call is constant.
func (q *Quota) sweep() {
	if len(q.buckets) < q.sweepAt {
		return
	}
	maps.DeleteFunc(q.buckets, func(_ Origin, bucket *rate.Limiter) bool {
		return bucket.Tokens() >= float64(q.burst)
	})
	q.sweepAt = 2*len(q.buckets) + 64
}
