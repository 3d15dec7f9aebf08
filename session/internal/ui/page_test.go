package ui

import (
	"slices"
	"testing"

	"play.example/warren/games"
)

func TestRenderingOverTheLastFrameGivesTheSameLinesAsStartingAfresh(t *testing.T) {
	rng := games.Seed("page").Rand("")
	some := func(most int) []string { // few and short, so that lines often nearly match
		lines := make([]string, rng.IntN(most+1))
		for i := range lines {
			lines[i] = []string{"", " ", "a", " a", "ab", "ba"}[rng.IntN(6)]
		}
		return lines
	}
	var kept []string
	for frame := range 2000 {
		page := Page{Body: some(14), Width: rng.IntN(4), Side: some(14), Below: some(2), Status: some(2)}
		width, height := LeastWidth+rng.IntN(3), LeastHeight+rng.IntN(20)
		kept, _ = page.Render(kept, Plain.Theme(), width, height)
		if fresh, _ := page.Render(nil, Plain.Theme(), width, height); !slices.Equal(kept, fresh) {
			t.Fatalf("frame %d:\n%q\n%q", frame, kept, fresh)
		}
	}
}
