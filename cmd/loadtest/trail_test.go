package main

import (
	"image"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

// walk presses keys at one moment that lead from column 0 to the given columns. Then a frame comes
// every second, with the player in the next column of shown. It returns the seconds that the keys took.
func walk(columns, shown []int) []int {
	var times tally
	steps := newTrail(image.Point{}, &times)
	now := time.Now()
	for _, column := range columns {
		steps.add(step{to: image.Pt(column, 0), moves: true, began: now, sent: now})
	}
	for _, column := range shown {
		now = now.Add(time.Second)
		steps.see(image.Pt(column, 0), now)
	}

	var seconds []int
	for _, took := range times.take().times {
		seconds = append(seconds, int(took.Seconds()))
	}
	return seconds
}

func TestAStepIsTimedUntilTheFrameThatShowsItOrALaterOne(t *testing.T) {
	for name, c := range map[string]struct{ columns, shown, want []int }{
		"an earlier step's frame is no answer": {[]int{1, 2, 3}, []int{1, 1, 2}, []int{1, 3}},
		"steps can share a frame":              {[]int{1, 2, 3}, []int{3}, []int{1, 1, 1}},
		"an undone step waits for the next":    {[]int{1, 0, -1}, []int{0, -1}, []int{2, 2, 2}},
		"a place is taken for its first visit": {[]int{1, 2, 1}, []int{1, 1}, []int{1}},
		"a letter elsewhere is no step":        {[]int{1}, []int{90, 1}, []int{2}},
	} {
		if got := walk(c.columns, c.shown); !slices.Equal(got, c.want) {
			t.Errorf("%s: the steps took %v s, want %v", name, got, c.want)
		}
	}
}

func TestAStepThatIsNeverShownIsMissed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var times tally
		steps := newTrail(image.Point{}, &times)
		steps.add(step{to: image.Pt(1, 0), moves: true, sent: time.Now()})
		steps.awaitAtMost(0)
		if got := times.take(); got.missed != 1 || got.times[0] != keyTimeout {
			t.Errorf("got %+v, want one miss of %v", got, keyTimeout)
		}
	})
}

func TestTheCursorIsFollowedWhereverTheOutputIsCut(t *testing.T) {
	const output = "\x1b]11;?\a\x1b[5;10H\x1b[38;5;220m•B\x1b[B\b\b\x1b[3CC\x1b[K\x1b[2;3H"
	want := []letter{{glyph: 'B', place: image.Pt(10, 4)}, {glyph: 'C', place: image.Pt(12, 5)}}
	for cut := range len(output) {
		var terminal terminalReader
		letters := slices.Clone(terminal.read([]byte(output[:cut])).letters)
		last := terminal.read([]byte(output[cut:]))
		letters = append(letters, last.letters...)
		if !slices.Equal(letters, want) || last.cursor != image.Pt(2, 1) || last.ended != len(last.text) {
			t.Errorf("cut at %d: got the letters %v, and then %+v", cut, letters, last)
		}
	}
}
