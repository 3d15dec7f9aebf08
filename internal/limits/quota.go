package limits

import (
	"context"
	"maps"
	"sync"

	"golang.org/x/time/rate"
)

// Origin is who shares a limit: an address, or one connection where limits by
// address are lifted.
type Origin string

// Rate is an allowance of Burst, which refills at PerSecond.
type Rate struct {
	Burst     int
	PerSecond float64
}

// Times returns the rate for n times as many people.
func (r Rate) Times(n int) Rate {
	return Rate{Burst: n * r.Burst, PerSecond: float64(n) * r.PerSecond}
}

// NewBucket returns a full allowance, for a limit that nobody shares.
func (r Rate) NewBucket() *rate.Limiter { return rate.NewLimiter(rate.Limit(r.PerSecond), r.Burst) }

// Quota is a set of token buckets with one rate and size. Its memory follows the
// origins that have spent lately, not all that were ever seen.
type Quota struct {
	rate Rate

	mu      sync.Mutex
	buckets map[Origin]*rate.Limiter
	sweepAt int // the number of buckets at which full ones are next dropped
}

// NewQuota returns a Quota in which every origin has a full bucket.
func NewQuota(r Rate) *Quota {
	return &Quota{rate: r, buckets: map[Origin]*rate.Limiter{}}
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

// bucket finds or makes the origin's bucket. The caller holds q.mu.
func (q *Quota) bucket(origin Origin) *rate.Limiter {
	q.sweep()
	if q.buckets[origin] == nil {
		q.buckets[origin] = q.rate.NewBucket()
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
		return bucket.Tokens() >= float64(q.rate.Burst)
	})
	q.sweepAt = 2*len(q.buckets) + 64
}

// ClassesIn returns how many times over the limits by address apply, if an address may have that many connections.
func ClassesIn(connections int) int {
	const most = 1000 // so that no value of a flag can make a limit overflow
	return min(1+(connections-1)/Class, most)
}
