package session

import (
	"testing"
	"time"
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
	for key, want := range map[string]string{
		"&": "You are @", "é": "mines left", `"`: "Join a room", "'": "quick match", "(": "Daily maze",
		"-": "maze/medium", "è": "Profile",
	} {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.connectWithZQSD(t)
			ana.press(key)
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
