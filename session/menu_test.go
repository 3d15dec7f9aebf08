package session

import (
	"testing"
	"time"

	"play.example/warren/internal/room"
)

func TestTheMenuOffersAQuickMatchWhileItLastsAndMovesNoRow(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "")
		row := ana.place(t, "Daily")

		ben := w.connect("ben", "quick maze")
		pass(time.Second)
		ana.sees(t, "ben is racing mazes")
		if now := ana.place(t, "Daily"); now != row {
			t.Errorf("a row moved from %v to %v", row, now)
		}

		ana.tapOn(t, "ben is racing")
		if ana.model.stack.room().View().Code != ben.model.stack.room().View().Code {
			t.Errorf("ana is not with ben:\n%s", ana.screen())
		}
	})
}

// beatGhost has someone come and beat a slow ghost.
func (w *world) beatGhost(name, ghost string) {
	rival := w.connect(name, ghost)
	pass(room.Countdown)
	rival.finishMaze()
}

func TestTheMenuTellsTheNewestNewsAndOneKeyRacesIt(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, ghost := w.challengeOnLunch()
		ana.press("q")
		w.beatGhost("ben", ghost)
		ana.sees(t, "ben beat your ghost")

		w.beatGhost("cy", ghost)
		w.connect("dee", "quick maze")
		ana.golden(t, "menu-news")

		ana.press("v")
		pass(room.Countdown)
		ana.sees(t, "cy")
		ana.lacks(t, "Quick match")
	})
}

func TestNewsThatHasBeenListedLeavesTheMenu(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, ghost := w.challengeOnLunch()
		ana.press("q")
		w.beatGhost("ben", ghost)
		w.beatGhost("cy", ghost)

		ana.tapOn(t, "news (2)")
		ana.sees(t, "ben beat your ghost")
		ana.sees(t, "cy beat your ghost")

		ana.press("q")
		ana.lacks(t, "ghost")
	})
}
