package quota

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

func TestAnOriginRunsOutAloneAndIsForgottenOnceRefilled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := New(1, 3)
		if q.Spend("a", 3); q.Has("a") || !q.Has("b") {
			t.Error("the wrong origin ran out")
		}
		for i := range 1000 {
			<-time.After(time.Second)
			q.Spend(Origin(fmt.Sprint(i)), 1)
		}
		if !q.Has("a") || len(q.buckets) > 100 {
			t.Errorf("%d buckets are kept", len(q.buckets))
		}
	})
}
