package session

import (
	"testing"
	"time"

	"play.example/warren/internal/room"
)

// hostAndMeasuredFriend opens a room, and returns its host and the gauge of a friend who has joined.
func hostAndMeasuredFriend(w *world) (*player, *DelayGauge) {
	host := w.connect("ana", "race maze --room den")
	gauge := new(DelayGauge)
	w.config.Delay = gauge
	w.connect("ben", "join den")
	pass(time.Second)
	return host, gauge
}

func TestTheWaitingRoomShowsARacersDelay(t *testing.T) {
	for delay, want := range map[time.Duration]string{
		24 * time.Millisecond:  " 24 ms",
		310 * time.Millisecond: "slow 310 ms",
	} {
		inWorld(t, func(t *testing.T, w *world) {
			ana, bens := hostAndMeasuredFriend(w)
			bens.Record(delay)
			pass(time.Second)
			ana.sees(t, want)
		})
	}
}

func TestADelayWakesNoRivalDuringARound(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, bens := hostAndMeasuredFriend(w)
		ana.press("enter")
		pass(room.Countdown + 200*time.Millisecond)

		before := ana.frames
		bens.Record(300 * time.Millisecond)
		pass(200 * time.Millisecond)
		if ana.frames != before {
			t.Errorf("ana drew %d frames", ana.frames-before)
		}
	})
}
