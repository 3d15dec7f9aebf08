package session

import (
	"testing"
	"time"
)

// inSweepReplay has ana watch a game in which she set a flag at 1.35s, took it away, and gave up at 4.00s.
func inSweepReplay(t *testing.T, test func(*testing.T, sweeper)) {
	t.Helper()
	inWorld(t, func(t *testing.T, w *world) {
		const gap = 1250 * time.Millisecond
		ana := w.sweep("mines")
		ana.press("space", "n")
		for _, keys := range []string{"f", "f", "gy"} {
			pass(gap)
			ana.press(keys)
		}
		pass(time.Second)
		ana.press("p")
		test(t, ana)
	})
}

func TestAReplayStepsOnByOneMove(t *testing.T) {
	inSweepReplay(t, func(t *testing.T, ana sweeper) {
		pass(time.Second)
		ana.press(".")
		ana.sees(t, "1.35s / 4.00s paused")
	})
}

func TestAReplayStepsBackByOneMove(t *testing.T) {
	inSweepReplay(t, func(t *testing.T, ana sweeper) {
		ana.press("right", ",", ",")
		ana.sees(t, "1.35s / 4.00s paused")
	})
}

func TestAReplayEndsOnTheTimeOfItsRun(t *testing.T) {
	inSweepReplay(t, func(t *testing.T, ana sweeper) {
		pass(time.Minute)
		ana.sees(t, "4.00s / 4.00s    end")
	})
}

func TestAReplayCountsTheMinesLeft(t *testing.T) {
	inSweepReplay(t, func(t *testing.T, ana sweeper) {
		pass(2 * time.Second)
		ana.sees(t, "9 mines left")
	})
}

func TestTheReplayOfARaceStepsToTheNextMoveOfWhomItFollows(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, _ := w.comeback()
		ana.press("p", ".")
		ana.sees(t, "6.05s / 9.00s paused") // her first move, which came long after his first
	})
}
