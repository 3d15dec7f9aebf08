package limits

import (
	"strconv"
	"testing"
	"testing/synctest"
	"time"
)

// afterSpender returns a quota in which the origin "spender" has no token left.
func afterSpender() *Quota {
	q := NewQuota(Rate{Burst: 3, PerSecond: 1})
	for range 3 {
		q.Take("spender")
	}
	return q
}

func TestAnOriginRunsOutAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := afterSpender()

		if q.Has("spender") {
			t.Error("the spender has a token left")
		}
		if !q.Has("bystander") {
			t.Error("the bystander ran out too")
		}
	})
}

func TestAnOriginIsForgottenOnceRefilled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := afterSpender()
		for i := range 1000 {
			<-time.After(time.Second)
			q.Take(Origin(strconv.Itoa(i)))
		}

		if !q.Has("spender") {
			t.Error("the spender's bucket was not refilled")
		}
		if len(q.buckets) > 100 {
			t.Errorf("%d buckets are kept", len(q.buckets))
		}
	})
}

func TestAnOriginThatHasRunOutWaitsForItsNextToken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := afterSpender()

		began := time.Now()
		err := q.Wait(t.Context(), "spender")
		if waited := time.Since(began); err != nil || waited != time.Second {
			t.Errorf("got %v after %v", err, waited)
		}
	})
}
