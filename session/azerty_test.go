package session

import (
	"testing"
	"time"

	"play.example/warren/internal/sshtest"
)

func (w *world) connectWithZQSD(t *testing.T) *player {
	p := w.connect("ana", "")
	p.choose("You", "Settings")
	p.tapOn(t, "WASD")
	p.sees(t, "ZQSD")
	p.press("esc")
	return p
}

func TestZQSDSteersAndTheFooterNamesTheKeysThatMoved(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectWithZQSD(t)
		ana.press("é")
		start := ana.place(t, "S <")
		ana.press("zq")
		ana.lacks(t, "S <")
		ana.press("sd")
		if back := ana.place(t, "S <"); back != start {
			t.Errorf("the cursor came back to %v; want %v", back, start)
		}

		ana.press("w")
		ana.sees(t, "Zoom")
		ana.press("?")
		ana.sees(t, "so do ZQSD")
		ana.press("space")
		ana.tapOn(t, "a back")
		ana.sees(t, "a quit")
		ana.press("a")
		if !ana.quit {
			t.Error("a did not quit")
		}
	})
}

func TestZQSDLeavesTypingAlone(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectWithZQSD(t)
		ana.choose("Friends", "Race")
		ana.press("c", "qwazé&", "enter")
		ana.sees(t, "ana: qwazé&")
	})
}

func TestTheDigitRowWorksByItsPlace(t *testing.T) {
	keyOf := map[string]string{"1": "&", "2": "é", "3": `"`, "4": "'", "5": "(", "6": "-", "7": "è", "8": "_", "9": "ç"}
	for row, want := range map[string]string{
		"Maze": "You are @", "Minesweeper": "mines left", "Friends": "Join a room", "Quick match": "quick match",
		"Daily": "Daily maze", "Leaderboards": "maze/medium", "You": "Profile",
	} {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.connectWithZQSD(t)
			ana.press(keyOf[sshtest.DigitOf(ana.screen(), row)])
			ana.sees(t, want)
			ana.lacks(t, "Quick match")
		})
	}
}

func TestAHyphenOpensNoDailyOnOtherKeyboards(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "")
		ana.press("-")
		ana.sees(t, "one board, one try")
	})
}

func TestATipNamesZQSDOnce(t *testing.T) {
	for _, keys := range []string{"é", "1z"} {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.connect("ana", "")
			ana.press(keys)
			ana.sees(t, "Set Steering to ZQSD")
			pass(time.Minute)
			ana.press("z")
			ana.lacks(t, "ZQSD")
		})
	}
}
