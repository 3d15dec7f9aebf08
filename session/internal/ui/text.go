package ui

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

var spaces = strings.Repeat(" ", 512)

// Space returns n spaces, or none if n is negative.
func Space(n int) string { return spaces[:min(max(n, 0), len(spaces))] }

// Width returns the columns that s takes.
func Width(s string) int {
	width, inEscape := 0, false
	for i := range len(s) {
		switch b := s[i]; {
		case b > '~':
			return ansi.StringWidth(s)
		case b == ansi.ESC:
			inEscape = true
		case inEscape:
			inEscape = b != 'm'
		default:
			width++
		}
	}
	return width
}

// Clip cuts s to a width, and shows that it did.
func Clip(s string, width int) string {
	if Width(s) <= width {
		return s
	}
	return ansi.Truncate(s, max(width, 0), "..")
}

// Fit cuts or pads s to a width.
func Fit(s string, width int) string {
	s = Clip(s, width)
	return s + Space(width-Width(s))
}

// FitName is Fit for a name. It keeps a tag such as "[bot]" whole.
func FitName(name string, width int) string {
	if i := strings.Index(name, " ["); i >= 0 && Width(name) > width {
		name = ansi.Truncate(name[:i], max(1, width-len(name[i+1:])), "") + name[i+1:]
	}
	return Fit(name, width)
}

// Right pads s on the left to a width.
func Right(s string, width int) string { return Space(width-Width(s)) + s }

// Centre pads s on the left to stand in the middle of a width.
func Centre(s string, width int) string { return Space((width-Width(s))/2) + s }

// Wrap breaks unstyled text into lines, and paints each.
func (s Style) Wrap(text string, width int) []string {
	if text == "" {
		return nil
	}
	lines := []string{text}
	if Width(text) > width {
		lines = strings.Split(ansi.Wrap(text, max(width, 2), ""), "\n")
	}
	for i, line := range lines {
		lines[i] = s.Paint(line)
	}
	return lines
}

// Normal is the terminal's own style.
const Normal Style = ""

// Beside sets two panels side by side.
func Beside(left []string, gap int, right []string) []string {
	return strings.Split(lipgloss.JoinHorizontal(lipgloss.Top, strings.Join(left, "\n"), Space(gap), strings.Join(right, "\n")), "\n")
}

// Tall pads lines with empty ones, or cuts them, to a height.
func Tall(lines []string, height int) []string {
	return append(lines, make([]string, max(0, height-len(lines)))...)[:max(0, height)]
}

// Around returns at most height lines, with the focused one among them.
func Around(lines []string, focus, height int) []string {
	if height = max(height, 0); len(lines) <= height {
		return lines
	}
	first := focus - RowAround(len(lines), focus, height)
	return lines[first : first+height]
}

// RowAround returns where Around puts the focused one of that many lines.
func RowAround(lines, focus, height int) int {
	first := max(0, min(focus-height/2, lines-height))
	return focus - first
}

// Sentence makes an error's words stand alone.
func Sentence(s string) string {
	if s == "" || s[0] < 'a' || s[0] > 'z' {
		return s
	}
	if s = strings.ToUpper(s[:1]) + s[1:]; strings.Contains(s, ": ") {
		return s // it may end in a command, which a full stop would spoil
	}
	return s + "."
}

// Count returns "1 racer" or "2 racers".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
