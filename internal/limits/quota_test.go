package limits

import (
	"strconv"
	"testing"
	"testing/synctest"
	"time"
)

func TestAnOriginRunsOutAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQuota(1, 3)
		q.Spend("spender", 3)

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
		q := NewQuota(1, 3)
		q.Spend("spender", 3)
		for i := range 1000 {
			<-time.After(time.Second)
			q.Spend(Origin(strconv.Itoa(i)), 1)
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
		q := NewQuota(1, 3)
		q.Spend("spender", 3)

		began := time.Now()
		err := q.Wait(t.Context(), "spender")
		if waited := time.Since(began); err != nil || waited != time.Second {
			t.Errorf("got %v after %v", err, waited)
		}
	})
}
