package ui

import (
	"fmt"
	"strings"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
)

// Marker is the letter and colour that stand for a racer. The zero Marker is the viewer.
type Marker struct {
	Letter byte
	Hue    int
}

// MarkerOf returns a member's marker as a viewer sees it. A screen that has no viewer passes 0.
func MarkerOf(m *room.Member, viewer room.MemberID) Marker {
	if m.ID == viewer {
		return Marker{}
	}
	return Marker{Letter: m.Letter, Hue: m.Hue}
}

// IsViewer reports whether the marker stands for the player who is looking.
func (m Marker) IsViewer() bool { return m == Marker{} }

// ChipWidth is the columns that DrawChip takes.
const ChipWidth = 2

// Chip returns the cell that shows a marker.
func (t *Theme) Chip(m Marker) frame.Cell {
	if m.IsViewer() {
		return frame.Cell{Glyph: t.Glyphs.You, Style: t.You}
	}
	return frame.Cell{Glyph: frame.Glyph(m.Letter), Style: t.hues[m.Hue%len(t.hues)]}
}

// DrawChip draws a marker, and leaves a space after it.
func (t *Theme) DrawChip(line *frame.Line, m Marker) {
	chip := t.Chip(m)
	line.Repeat(chip.Glyph, 1, chip.Style)
	line.X++
}

// LineOf returns the style of a bar or a line that belongs to a racer. It is not for text.
func (t *Theme) LineOf(m Marker) frame.Style {
	if m.IsViewer() {
		return t.youLine
	}
	return t.hueLines[m.Hue%len(t.hueLines)]
}

// NameWidth returns the columns that DrawName needs for a whole name.
func NameWidth(m *room.Member) int {
	width := frame.Width(m.Name.Text)
	if m.Name.Guest {
		width += len(players.GuestMark)
	}
	if tag := words.Tag(m.Role); tag != "" {
		width += 1 + len(tag)
	}
	return width
}

// DrawName fills exactly width columns. If the name must be cut, a tag such as [bot] stays whole.
// The name is drawn in parts, because joining them would make garbage in every frame of a race.
func DrawName(line *frame.Line, m *room.Member, width int, style frame.Style) {
	end := line.X + width
	tag := words.Tag(m.Role)
	if m.Name.Guest {
		line.Put(players.GuestMark, style)
	}

	line.Clip(m.Name.Text, end-line.X-len(tag), style)
	if NameWidth(m) <= width && tag != "" {
		line.Pad(1, style)
	}
	line.Fit(tag, end-line.X, style)
	line.X = end
}

// ListNames joins as many names as fit in a width, and counts the rest, as in "ana, ben +3".
func ListNames(names []string, width int) string {
	if all := strings.Join(names, ", "); len(names) == 1 || frame.Width(all) <= width {
		return all
	}

	for shown := len(names) - 1; ; shown-- {
		first := strings.Join(names[:shown], ", ")
		rest := fmt.Sprintf(" +%d", len(names)-shown)
		if shown == 1 || frame.Width(first+rest) <= width {
			return Text{Words: first}.Clipped(max(1, width-len(rest))).Words + rest
		}
	}
}
