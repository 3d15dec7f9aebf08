package ui

import (
	"slices"

	"play.example/warren/internal/frame"
)

// Gap stands in an Excerpt for rows that are left out.
const Gap = -1

// Excerpt returns which of a ranking's count rows to show in a height: the top, the
// viewer's own row unless that is negative, and as many as fit around the focus.
func Excerpt(count, height, focus, own int) []int {
	height = Clamp(height, 0, count)
	if height == 0 {
		return nil
	}

	pinned := rowRange(0, Clamp(height/4, 1, 3))
	if own >= 0 {
		pinned = append(pinned, own)
	}
	for span := height; span > 0; span-- {
		around := rowRange(FirstShown(count, focus, span), span)
		if rows := withGaps(inOrder(append(around, pinned...))); len(rows) <= height {
			return rows
		}
	}

	// With no room for gaps, the focus matters most and the leader least.
	needed := slices.Compact([]int{focus, max(0, own), 0})
	return inOrder(needed[:min(height, len(needed))])
}

func rowRange(first, count int) []int {
	rows := make([]int, count)
	for i := range rows {
		rows[i] = first + i
	}
	return rows
}

func inOrder(rows []int) []int {
	slices.Sort(rows)
	return slices.Compact(rows)
}

// withGaps puts a Gap wherever rows are missing. A single missing row is shown instead, as it takes no more room.
func withGaps(rows []int) []int {
	spaced := make([]int, 0, len(rows)+3)
	next := 0
	for _, row := range rows {
		if row == next+1 {
			spaced = append(spaced, next)
		} else if row > next {
			spaced = append(spaced, Gap)
		}
		spaced = append(spaced, row)
		next = row + 1
	}
	return spaced
}

// DrawGap draws the row that stands for a Gap.
func (t *Theme) DrawGap(row frame.Area) {
	for x := 3; x < row.Size().X; x += 2 {
		row.Set(x, 0, frame.Cell{Glyph: t.Glyphs.Dot, Style: t.Rule})
	}
}
