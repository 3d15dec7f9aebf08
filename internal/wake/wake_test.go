package wake

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestManyPostsWakeOnceAfterTheGap(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const gap = 50 * time.Millisecond
		box := NewBox()
		began := time.Now()
		box.Open(began)
		for range 100 {
			box.Post(gap)
		}
		box.At(began.Add(time.Second))

		if !box.Wait() {
			t.Fatal("the box closed")
		}
		if waited := time.Since(began).Truncate(time.Millisecond); waited != gap {
			t.Errorf("woke after %v; want %v", waited, gap)
		}

		box.Open(time.Now())
		time.AfterFunc(time.Hour, box.Close)
		if box.Wait() {
			t.Error("woke again with nothing new")
		}
	})
}

func TestATopicWakesItsFollowers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var topic Topic
		box := NewBox()
		box.Follow(&topic, time.Second)

		began := time.Now()
		topic.Publish()
		if !box.Wait() {
			t.Fatal("the box closed")
		}
		if waited := time.Since(began); waited > 1500*time.Millisecond {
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
