package play

import (
	"image"
	"slices"
	"strings"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

var chatKey = ui.Key{Name: "c", Does: "chat"}

const (
	// leastChatRows have no heading.
	leastChatRows       = 2
	leastHeadedChatRows = leastChatRows + 1
	// mostBoardChat is the most rows that the chat takes under a board.
	mostBoardChat = 5
)

// chatBox is the viewer's end of a room's chat.
type chatBox struct {
	view    *room.View
	display *ui.Display
	status  *visit.Status
	say     func(message string) error

	// draft keeps an unsent message, so that it is not lost when a round starts.
	draft *ui.Entry
}

// hasMessages reports whether anyone has spoken.
func (c *chatBox) hasMessages() bool { return slices.ContainsFunc(c.view.Chat, isSpoken) }

func (c *chatBox) ask() {
	if c.view.Silenced != nil {
		c.status.Report(c.view.Silenced)
		return
	}
	unsent := ""
	if c.draft != nil {
		unsent = c.draft.Value()
	}
	c.draft = c.status.Ask("Say:", unsent, func(message string) error {
		if err := c.say(message); err != nil {
			return err
		}
		c.draft = nil
		return nil
	})
}

// chatRow is one row of the chat on the screen.
type chatRow struct {
	speaker string // on the first row of a message
	text    ui.Text
}

// draw draws as much of the end of the chat as fits, under a heading if there is room.
func (c *chatBox) draw(area frame.Area) {
	if !c.view.Kind.Shared {
		return
	}
	if area.IsTypeset() && area.Size().Y > mostBoardChat { // Its heading has no line to part it from what is above.
		area = area.Below(1)
	}
	if area.Size().Y > leastChatRows {
		area = c.display.Theme.DrawHeading(area, "Chat")
	}

	rows := c.latestRows(area.Size(), true)
	if len(rows) < area.Size().Y && !c.hasMessages() {
		advice := c.display.Wording("Press c to say something.", "Tap chat to say something.")
		if c.view.Silenced != nil {
			advice = "You cannot chat now."
		}
		rows = append(rows, chatRow{text: ui.Text{Words: advice, Style: c.display.Theme.Dim}})
	}
	drawChatRows(area, rows)
}

// drawLatestMessages leaves out the room's notes, which would push what people said from so few rows.
func (c *chatBox) drawLatestMessages(area frame.Area) {
	drawChatRows(area, c.latestRows(area.Size(), false))
}

// latestRows returns enough of the end of the chat to fill a size.
func (c *chatBox) latestRows(size image.Point, withNotes bool) []chatRow {
	var rows []chatRow
	for _, line := range slices.Backward(c.view.Chat) {
		switch {
		case len(rows) >= size.Y:
			return rows
		case isSpoken(line):
			message := messageRows(line, size.X)
			rows = slices.Concat(message[:min(len(message), size.Y)], rows) // its start says who spoke
		case withNotes:
			note := ui.Text{Words: "- " + words.Note(line), Style: c.display.Theme.Dim}
			rows = slices.Insert(rows, 0, chatRow{text: note.Clipped(size.X)})
		}
	}
	return rows
}

// drawChatRows draws as many of the last rows as fit.
func drawChatRows(area frame.Area, rows []chatRow) {
	for y, row := range rows[max(0, len(rows)-area.Size().Y):] {
		line := area.Line(y)
		line.Put(row.speaker, ui.Bold)
		line.Put(row.text.Words, row.text.Style)
	}
}

func isSpoken(line room.Line) bool { return line.Note == chat.NoNote }

// messageRows indents the later rows of a message, so that they cannot pass for someone else's.
func messageRows(line room.Line, width int) []chatRow {
	const indent = "  "
	speaker := words.Speaker(line) + ":"
	var rows []chatRow
	for i, part := range (ui.Text{Words: speaker + " " + line.Text}).Wrap(width - len(indent)) {
		said, named := strings.CutPrefix(part.Words, speaker)
		switch {
		case i > 0:
			rows = append(rows, chatRow{text: ui.Text{Words: indent + part.Words}})
		case named:
			rows = append(rows, chatRow{speaker: speaker, text: ui.Text{Words: said}})
		default:
			rows = append(rows, chatRow{text: part})
		}
	}
	return rows
}
