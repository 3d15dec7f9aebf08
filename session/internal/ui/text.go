package ui

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"play.example/warren/internal/frame"
)

// Text is some words in one style. Its zero value is an empty line.
type Text struct {
	Words string
	Style frame.Style

	rabbitRow int // which line of the rabbit it is, from 1
}

// Wrap breaks the text into lines at its spaces, and never at a hyphen, which would
// spoil a command. Only a word longer than a line is cut. An empty text has no lines.
func (t Text) Wrap(width int) []Text {
	if t.Words == "" {
		return nil
	}
	if frame.Width(t.Words) <= width {
		return []Text{t}
	}

	// The library also breaks at hyphens, so they go through it as non-breaking ones.
	const nonBreakingHyphen = "\u2011"
	wrapped := ansi.Wrap(strings.ReplaceAll(t.Words, "-", nonBreakingHyphen), max(width, 2), "")
	var lines []Text
	for line := range strings.SplitSeq(strings.ReplaceAll(wrapped, nonBreakingHyphen, "-"), "\n") {
		lines = append(lines, Text{Words: line, Style: t.Style})
	}
	return lines
}

// WrapAll wraps one text after another.
func WrapAll(texts []Text, width int) []Text {
	var lines []Text
	for _, t := range texts {
		lines = append(lines, t.Wrap(width)...)
	}
	return lines
}

// FlowGap parts the items on a row of Flow.
const FlowGap = "   "

// Flow breaks items, which must stay whole, into rows of at most that width.
func Flow[T any](items []T, width int, widthOf func(T) int) (rows [][]T) {
	left := 0
	for _, item := range items {
		if widthOf(item) > left {
			rows = append(rows, nil)
			left = width
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], item)
		left -= widthOf(item) + len(FlowGap)
	}
	return rows
}

// FirstThatFits chooses among wordings. It returns the last if none fits.
func FirstThatFits(width int, wordings ...string) string {
	for _, wording := range wordings {
		if frame.Width(wording) <= width {
			return wording
		}
	}
	return wordings[len(wordings)-1]
}

// Clipped returns the text cut to one line of that width.
func (t Text) Clipped(width int) Text {
	if frame.Width(t.Words) > width {
		t.Words = ansi.Truncate(t.Words, width, "..")
	}
	return t
}

// DrawLines draws one line in each row, from the left.
func DrawLines(area frame.Area, lines []Text) {
	for y, line := range lines {
		if !line.markRabbit(area.Part(0, y, RabbitWidth, RabbitHeight)) {
			area.Write(0, y, line.Words, line.Style)
		}
	}
}

// DrawCentred draws one line in the middle of each row.
func DrawCentred(area frame.Area, lines []Text) {
	for y, line := range lines {
		if !line.markRabbit(area.Rows(y, RabbitHeight)) {
			area.Centre(y, line.Words, line.Style)
		}
	}
}

// FirstShown returns the first of count rows to show in a height, so that the
// focused row is near the middle.
func FirstShown(count, focus, height int) int {
	return max(0, min(focus-height/2, count-height))
}

// Cycle returns the index that is a step on among n, going round.
func Cycle(i, step, n int) int { return ((i+step)%n + n) % n }

// Clamp returns the number from least to most that is nearest to n.
func Clamp(n, least, most int) int { return max(least, min(n, most)) }

// DivideUp divides, and rounds up.
func DivideUp(n, by int) int { return (n + by - 1) / by }

// Count returns "1 racer" or "2 racers".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
