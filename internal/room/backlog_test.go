package room

import "testing"

func TestNoRoundStartsWhileTheServerIsBehindWithSaving(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.gather(smallMaze, "ana")[0]
		disk := make(chan struct{})
		for range maxBacklog + 1 {
			ana.room.clerk.recorder.enqueue(func() { <-disk })
		}
		wantError(t, ana.Start(NewSeed), errBacklog)

		close(disk)
		w.lobby.backlog.wait()
		w.must(ana.Start(NewSeed))
	})
}
