package room

import (
	"testing"

	"play.example/warren/internal/room/filing"
)

func TestNoRoundStartsWhileTheServerIsBehindWithSaving(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.gather(smallMaze, "ana")[0]
		disk := make(chan struct{})
		for range filing.MaxBacklog + 1 {
			ana.room.queue.Add(func() { <-disk })
		}
		wantError(t, ana.Host.Start(NewSeed), errBacklog)

		close(disk)
		w.lobby.Control.backlog.Wait()
		w.must(ana.Host.Start(NewSeed))
	})
}
