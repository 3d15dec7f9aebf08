package wake

import (
	"testing"
	"testing/synctest"
	"time"
)

// newHeardBox returns a Box, and the times at which it has called back.
func newHeardBox() (*Box, chan time.Time) {
	box := NewBox()
	woken := make(chan time.Time, 1)
	box.CallWhenDue(func() { woken <- time.Now() })
	return box, woken
}

func TestManyPostsWakeOnceAfterTheGap(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const gap = 50 * time.Millisecond
		box, woken := newHeardBox()
		began := time.Now()
		box.Open(began)
		for range 100 {
			box.Post(Pace{Gap: gap})
		}
		box.At(began.Add(time.Second))

		if waited := (<-woken).Sub(began).Truncate(time.Millisecond); waited != gap {
			t.Errorf("woke after %v; want %v", waited, gap)
		}

		box.Open(time.Now())
		<-time.After(time.Hour)
		if len(woken) > 0 {
			t.Error("woke again with nothing new")
		}
	})
}

func TestATimerThatFiredBeforeTheOwnerDrewWakesNobody(t *testing.T) {
	box, woken := newHeardBox()
	defer box.Close()
	box.Open(time.Now())
	box.At(time.Now().Add(time.Hour))

	box.wakeOwner()
	if len(woken) > 0 {
		t.Error("woke with nothing new")
	}
}

// The wall clock may be set back while a Box waits for a time such as midnight.
func TestATimerThatFiresEarlyIsSetAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		box, woken := newHeardBox()
		box.At(time.Now().Add(time.Second))
		box.timer.Reset(0)

		<-time.After(time.Minute)
		if len(woken) == 0 {
			t.Error("never woke")
		}
	})
}

func TestADelayCountsFromTheFirstPost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pace := Pace{Gap: time.Millisecond, Delay: time.Second}
		box, woken := newHeardBox()
		began := time.Now()
		box.Post(pace)
		<-time.After(pace.Delay / 2)
		box.Post(pace)

		if waited := (<-woken).Sub(began); waited != pace.Delay {
			t.Errorf("woke after %v; want %v", waited, pace.Delay)
		}
	})
}

func TestATopicWakesItsFollowers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var topic Topic
		box, woken := newHeardBox()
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
	staying := NewBox()
	staying.Follow(&topic, time.Second)
	leaving := NewBox()
	leaving.Follow(&topic, time.Second)

	leaving.Close()
	if len(topic.followers) != 1 {
		t.Errorf("the topic has %d followers; want 1", len(topic.followers))
	}
}
