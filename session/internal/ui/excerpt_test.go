package ui

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestAnExcerptFitsAndHasTheLeaderTheFocusAndTheViewer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.IntRange(1, 200).Draw(t, "count")
		height := rapid.IntRange(3, 60).Draw(t, "height")
		focus := rapid.IntRange(0, count-1).Draw(t, "focus")
		own := rapid.IntRange(0, count-1).Draw(t, "own")

		rows := Excerpt(count, height, focus, own)
		hasAll := slices.Contains(rows, 0) && slices.Contains(rows, focus) && slices.Contains(rows, own)
		if len(rows) > height || !hasAll {
			t.Fatalf("the excerpt is %v", rows)
		}
	})
}
