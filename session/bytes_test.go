package session

import (
	"testing"
	"time"

	"play.example/warren/internal/room"
)

// stepBudgets are the most bytes that a step may cost in each tier, at 80x24 in 256 colours.
var stepBudgets = map[string]float64{"ascii": 60, "unicode": 90}

// bytesPerStep has the racers walk the route ten cells a second, each a few cells behind the
// last. It returns what the first was sent, clock and standings too, for each step that any of them took.
func bytesPerStep(racers ...*tapped) float64 {
	const lead = 5
	keys := route("medium", "lunch")
	keys = keys[:len(keys)-1] // the last step brings the results

	racers[0].takeOutput()
	steps := 0
	for turn := range keys {
		for i, racer := range racers {
			if next := turn - i*lead; next >= 0 {
				racer.Press(keys[next : next+1])
				steps++
			}
			pass(100 * time.Millisecond / time.Duration(len(racers)))
		}
	}
	return float64(len(racers[0].takeOutput())) / float64(steps)
}

func TestAStepAloneKeepsToItsBytes(t *testing.T) {
	for glyphs, most := range stepBudgets {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.sitAt(t, device{env: []string{"WARREN_GLYPHS=" + glyphs}}, "ana", "maze --seed lunch")

			cost := bytesPerStep(ana)
			t.Logf("%s: %.1f bytes a step", glyphs, cost)
			if cost > most {
				t.Errorf("want at most %v", most)
			}
		})
	}
}

// In a race most steps also move a marker along the standings, so ASCII costs as much as Unicode may.
func TestAStepInARaceOfFourCostsAtMost90Bytes(t *testing.T) {
	const most = 90
	for glyphs := range stepBudgets {
		inWorld(t, func(t *testing.T, w *world) {
			d := device{env: []string{"WARREN_GLYPHS=" + glyphs}}
			racers := []*tapped{w.sitAt(t, d, "ana", "race maze --seed lunch --room den")}
			for _, name := range []string{"ben", "cy", "di"} {
				racers = append(racers, w.sitAt(t, d, name, "join den"))
			}
			racers[0].Press("enter")
			pass(room.Countdown + time.Second)

			cost := bytesPerStep(racers...)
			t.Logf("%s: %.1f bytes for each racer's step", glyphs, cost)
			if cost > most {
				t.Errorf("want at most %v", most)
			}
		})
	}
}
