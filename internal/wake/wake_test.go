package wake

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestManyPostsWakeOnceAfterTheGap(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, began := NewBox(), time.Now()
		b.Open(began)
		for range 100 {
			b.Post(50 * time.Millisecond)
		}
		b.At(began.Add(time.Second))
		if !b.Wait() || time.Since(began).Milliseconds() != 50 {
			t.Errorf("woke after %v", time.Since(began))
		}
		b.Open(time.Now())
		time.AfterFunc(time.Hour, b.Close)
		if b.Wait() {
			t.Error("woke with nothing new")
		}
	})
}

func TestATopicWakesItsFollowersAndForgetsClosedOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var topic Topic
		b, gone, began := NewBox(), NewBox(), time.Now()
		b.Follow(&topic, time.Second)
		gone.Follow(&topic, time.Second)
		if gone.Close(); len(topic.followers) != 1 {
			t.Error("a closed box is still followed")
		}
		if topic.Publish(); !b.Wait() || time.Since(began) > 1500*time.Millisecond {
			t.Errorf("woke after %v", time.Since(began))
		}
	})
}
