package play

import (
	"github.com/charmbracelet/x/ansi"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// Names are drawn in parts, because joining them would make garbage in every frame of a race.

// nameWidth returns the columns that a member's whole name takes, with its tag.
func nameWidth(m *room.Member) int {
	width := frame.Width(m.Name.Text)
	if m.Name.Guest {
		width += len(players.GuestMark)
	}
	if tag := words.Tag(m.Role); tag != "" {
		width += 1 + len(tag)
	}
	return width
}

// drawName fills exactly width columns. If the name must be cut, a tag such as [bot] stays whole.
func drawName(line *frame.Line, m *room.Member, width int) {
	end := line.X + width
	tag := words.Tag(m.Role)
	if m.Name.Guest {
		line.Put(players.GuestMark, frame.Normal)
	}

	switch {
	case tag == "":
		line.Clip(m.Name.Text, end-line.X, frame.Normal)
	case nameWidth(m) <= width:
		line.Put(m.Name.Text, frame.Normal)
		line.X++
	default:
		line.Put(ansi.Truncate(m.Name.Text, max(1, end-line.X-len(tag)), ""), frame.Normal)
	}
	line.Clip(tag, end-line.X, frame.Normal)
	line.X = end
}

// drawChip draws the marker that a member has on the viewer's board, and a space.
func (s *seating) drawChip(line *frame.Line, m *room.Member) {
	chip := s.display.Theme.Chip(s.markerOf(m))
	line.Repeat(chip.Glyph, 1, chip.Style)
	line.X++
}

func (s *seating) markerOf(m *room.Member) ui.Marker {
	if m.ID == s.view.Me {
		return ui.Marker{}
	}
	return ui.Marker{Letter: m.Letter, Hue: m.Hue}
}
