package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

var (
	chatKey   = ui.Key{Name: "c", Does: "chat"}
	removeKey = ui.Key{Name: "x", Does: "remove"}
)

// socialKey handles the keys that the waiting room and the results share, and
// reports whether the input was one.
func (s *seating) socialKey(in ui.Input) bool {
	switch {
	case in.Key == chatKey.Name && s.view.Kind.Shared:
		s.askChat()
	case in.Key == removeKey.Name && s.canRemove():
		s.status.Ask("Remove whom (letter or name):", "", s.remove)
	default:
		return false
	}
	return true
}

func (s *seating) askChat() {
	draft := ""
	if s.chatEntry != nil {
		draft = s.chatEntry.Value()
	}
	s.chatEntry = s.status.Ask("Say:", draft, func(message string) error {
		if err := s.seat.Say(message); err != nil {
			return err
		}
		s.chatEntry = nil
		return nil
	})
}

// remove sends away the member with the typed letter or, failing that, name.
func (s *seating) remove(typed string) error {
	typed = text.Fold(strings.TrimPrefix(strings.TrimSpace(typed), "~"))
	everyone := slices.Concat(s.view.Members, s.view.Watchers)
	matching := func(matches func(room.Member) bool) []room.Member {
		return slices.DeleteFunc(slices.Clone(everyone), func(m room.Member) bool { return !matches(m) })
	}
	found := matching(func(m room.Member) bool { return text.Fold(string(m.Letter)) == typed })
	if len(found) == 0 {
		found = matching(func(m room.Member) bool { return text.Fold(m.Name.Text) == typed && m.ID != s.view.Me })
	}

	switch {
	case len(found) == 0:
		return fmt.Errorf("nobody else here is %q: type the letter beside their name", typed)
	case len(found) > 1:
		openMenu := s.display.Wording("press Esc and then m", "tap cancel and then menu")
		return fmt.Errorf("%d here are %q: type a whole name, or %s for a list", len(found), typed, openMenu)
	case found[0].ID == s.view.Me:
		goBack := s.display.Wording("press "+s.player.SwapName(ui.BackKey.Name), "tap back")
		return errors.New("that is you: " + goBack + " to leave")
	}
	return s.removeMember(found[0])
}

// chatRow is one row of the chat on the screen.
type chatRow struct {
	speaker string // on the first row of a message
	text    ui.Text
}

// drawChat draws as much of the end of the chat as fits, under a heading if there is room.
func (s *seating) drawChat(area frame.Area) {
	if !s.view.Kind.Shared {
		return
	}
	if area.Size().Y > leastChatRows {
		area = s.display.Theme.DrawHeading(area, "Chat")
	}
	size := area.Size()
	dim := s.display.Theme.Dim

	var rows []chatRow
	for _, line := range lastOf(s.view.Chat, size.Y) {
		if isSpoken(line) {
			message := messageRows(line, size.X)
			rows = append(rows, message[:min(len(message), size.Y)]...) // its start says who spoke
		} else {
			rows = append(rows, chatRow{text: ui.Text{Words: "- " + words.Note(line), Style: dim}.Clipped(size.X)})
		}
	}
	if len(rows) < size.Y && !slices.ContainsFunc(s.view.Chat, isSpoken) {
		advice := s.display.Wording("Press c to say something.", "Tap chat to say something.")
		rows = append(rows, chatRow{text: ui.Text{Words: advice, Style: dim}})
	}
	drawChatRows(area, rows)
}

// drawChatRows draws as many of the last rows as fit.
func drawChatRows(area frame.Area, rows []chatRow) {
	for y, row := range lastOf(rows, area.Size().Y) {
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

func lastOf[T any](all []T, count int) []T { return all[max(0, len(all)-count):] }
