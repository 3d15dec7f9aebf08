package wake

import (
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"
)

// newHeardBox returns a Box, and the times at which it has called back.
func newHeardBox(q *Queue) (*Box, chan time.Time) {
	box := q.NewBox()
	woken := make(chan time.Time, 1)
	box.CallWhenDue(func() { woken <- time.Now() })
	return box, woken
}

func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

// wantWait posts a change to a Box that drew some time ago, and checks how long it takes to wake.
func wantWait(t *testing.T, q *Queue, sinceDrawn time.Duration, pace Pace, want time.Duration) {
	t.Helper()
	box, woken := newHeardBox(q)
	defer box.Close()
	began := time.Now()
	box.Open(began.Add(-sinceDrawn))
	box.Post(pace)
	if waited := (<-woken).Sub(began); waited != want {
		t.Errorf("at pace %d it woke after %v; want %v", pace, waited, want)
	}
}

func TestAQuietServerWaitsOnlyForTheGap(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueue()
		wantWait(t, q, 0, AtOnce, 0)
		wantWait(t, q, 0, OwnStep, 0)
		wantWait(t, q, 0, Gathered, 0)
		wantWait(t, q, 0, Shared, MinGap)
		wantWait(t, q, 0, Watched, 2*MinGap)
		wantWait(t, q, time.Second, Shared, 0)
	})
}

func TestManyPostsWakeOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		box, woken := newHeardBox(NewQueue())
		box.Open(time.Now())
		for range 100 {
			box.Post(Shared)
			box.Post(AtOnce)
		}
		<-woken
		pass(time.Minute)

		box.Open(time.Now())
		pass(time.Hour)
		if len(woken) > 0 {
			t.Error("woke again with nothing new")
		}
	})
}

func TestABoxThatWasDueBeforeItHadACallbackStillWakes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		box := NewQueue().NewBox()
		box.Post(AtOnce)
		pass(time.Second)

		woken := false
		box.CallWhenDue(func() { woken = true })
		pass(time.Nanosecond)
		if !woken {
			t.Error("never woke")
		}
	})
}

// The model is one time for each Box: the earliest that it has asked for since it was last opened.
func TestEachBoxWakesAtTheEarliestTimeAskedForSinceItWasOpened(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			const count = 5
			q := NewQueue()
			var boxes [count]*Box
			var woken [count]chan time.Time
			var due [count]time.Time
			for i := range boxes {
				boxes[i], woken[i] = newHeardBox(q)
			}
			open := func(i int) {
				boxes[i].Open(time.Now())
				due[i] = time.Time{}
			}

			for range 60 {
				i := rapid.IntRange(0, count-1).Draw(t, "box")
				wait := time.Duration(rapid.IntRange(1, 20).Draw(t, "seconds")) * time.Second
				if rapid.IntRange(0, 3).Draw(t, "action") == 0 {
					open(i)
				} else if at := time.Now().Add(wait); due[i].IsZero() || at.Before(due[i]) {
					due[i] = at
				}
				if !due[i].IsZero() {
					boxes[i].At(time.Now().Add(wait))
				}

				pass(time.Second)
				for i := range boxes {
					isDue := due[i].Equal(time.Now())
					if isDue != (len(woken[i]) > 0) {
						t.Fatalf("box %d has %d calls, and is due at %v", i, len(woken[i]), due[i])
					}
					if isDue {
						<-woken[i]
						open(i)
					}
				}
			}
		})
	})
}

func TestAClosedBoxLeavesTheQueueAndWakesNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueue()
		box, woken := newHeardBox(q)
		box.At(time.Now().Add(time.Hour))
		box.Close()
		box.Post(AtOnce)
		box.Post(Shared)

		if len(q.line) > 0 {
			t.Error("it is still in line")
		}
		pass(2 * time.Hour)
		if len(woken) > 0 {
			t.Error("it woke")
		}
	})
}

// crowd is many Boxes, which are due in their order from now on.
type crowd struct {
	boxes []*Box

	mu    sync.Mutex
	woken []time.Time // for each Box
}

func newCrowd(q *Queue, count int) *crowd {
	c := &crowd{woken: make([]time.Time, count)}
	for i := range count {
		box := q.NewBox()
		box.CallWhenDue(func() {
			c.mu.Lock()
			defer c.mu.Unlock()
			c.woken[i] = time.Now()
		})
		box.At(time.Now().Add(time.Duration(1 + i)))
		c.boxes = append(c.boxes, box)
	}
	return c
}

// newLateQueue returns a queue that will be behind for a time, since it has only one Box in each batch.
func newLateQueue(behind time.Duration) (*Queue, *crowd) {
	q := NewQueue()
	q.batchSize = 1
	return q, newCrowd(q, int(behind/pause))
}

func TestACrowdIsWokenWithAPauseAfterEachBatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueue()
		c := newCrowd(q, 10*q.batchSize)
		for _, box := range c.boxes {
			box.At(time.Now())
		}
		pass(time.Second)

		slices.SortFunc(c.woken, time.Time.Compare)
		for i := q.batchSize; i < len(c.woken); i++ {
			if c.woken[i].Sub(c.woken[i-q.batchSize]) < pause {
				t.Fatalf("more than %d were woken within a pause", q.batchSize)
			}
		}
		if c.woken[0].IsZero() {
			t.Error("one never woke")
		}
	})
}

func TestABatchThatLongWorkHasKeptWaitingIsLarger(t *testing.T) {
	for waited, batches := range map[time.Duration]int{pause: 1, 3 * overrun: 3, time.Minute: mostBatches} {
		synctest.Test(t, func(t *testing.T) {
			q := NewQueue()
			newCrowd(q, 2*mostBatches*q.batchSize)
			q.timer.Stop()

			q.takeBatch(q.ringsAt + waited)
			if len(q.batch) != batches*q.batchSize {
				t.Errorf("after %v it has %d; want %d", waited, len(q.batch), batches*q.batchSize)
			}
		})
	}
}

func TestOneSlowOwnerDoesNotMakeTheServerBusy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueue()
		box, woken := newHeardBox(q)
		opened := time.Now()
		box.Open(opened)
		pass(2 * period)
		box.At(opened.Add(MinGap))
		<-woken

		wantWait(t, q, time.Second, Shared, 0)
	})
}

func TestStalledOwnersHoldUpNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueue()
		for range q.batchSize - 1 {
			box := q.NewBox()
			box.CallWhenDue(func() { <-t.Context().Done() })
			box.Post(Shared)
		}
		wantWait(t, q, 0, Shared, MinGap)
	})
}

func TestALateQueueSaysSoButLetsAPlayersOwnFramesPast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, c := newLateQueue(time.Second)
		pass(mostStepLateness / 2)
		wantWait(t, q, 0, AtOnce, 0)
		wantWait(t, q, 0, OwnStep, 0)

		c.boxes[len(c.boxes)-1].Post(Shared)
		if q.Gap() < mostStepLateness/2 || q.Shed() != 1 {
			t.Errorf("the gap is %v, and %d frames were shed", q.Gap(), q.Shed())
		}

		pass(time.Second)
		if q.Gap() != MinGap {
			t.Errorf("once it has caught up, the gap is %v", q.Gap())
		}
	})
}

func TestOwnStepsWaitTheirTurnOnAServerThatIsFarBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, _ := newLateQueue(time.Second)
		pass(mostStepLateness + tolerance)
		box, woken := newHeardBox(q)
		box.Post(OwnStep)
		if pass(tolerance); len(woken) > 0 {
			t.Error("it did not wait")
		}
		if pass(time.Second); len(woken) == 0 {
			t.Error("it never woke")
		}
	})
}

func TestABusyServerSharesFramesAndShedsNone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueue()
		for range 2 * period / tolerance {
			newCrowd(q, int(2*q.busyRate*tolerance.Seconds()))
			pass(tolerance)
		}
		wantWait(t, q, time.Second, Shared, sharingTime)
		wantWait(t, q, time.Second, Gathered, 0)
		if q.Gap() != MinGap || q.Shed() != 0 {
			t.Errorf("the gap is %v, and %d frames were shed", q.Gap(), q.Shed())
		}

		pass(busyFor)
		wantWait(t, q, time.Second, Shared, 0)
	})
}

func TestATopicWakesItsFollowers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var topic Topic
		box, woken := newHeardBox(NewQueue())
		box.Follow(&topic, time.Second)

		began := time.Now()
		topic.Publish()
		if waited := (<-woken).Sub(began); waited > 1500*time.Millisecond {
			t.Errorf("woke after %v", waited)
		}
	})
}

func TestATopicForgetsAClosedBox(t *testing.T) {
	var topic Topic
	staying := NewQueue().NewBox()
	staying.Follow(&topic, time.Second)
	leaving := NewQueue().NewBox()
	leaving.Follow(&topic, time.Second)

	leaving.Close()
	if len(topic.followers) != 1 {
		t.Errorf("the topic has %d followers; want 1", len(topic.followers))
	}
}
