package play

import (
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

// The chat under a board takes between these many rows.
const (
	leastBoardChat = 2
	mostBoardChat  = 5
)

// waitsForOthers reports whether the viewer is in a shared room whose round goes on without them.
func (s *seating) waitsForOthers() bool {
	own := s.view.Own()
	isRacing := own != nil && own.Outcome == room.OnCourse
	return s.view.Kind.Shared && s.view.Phase != room.Results && !isRacing
}

// appendWaitingKeys adds the keys of someone who waits for the others.
func (s *seating) appendWaitingKeys(keys []ui.Key) []ui.Key {
	if s.waitsForOthers() {
		keys = append(keys, chatKey)
	}
	return s.appendMenuKey(keys)
}

func (s *seating) appendMenuKey(keys []ui.Key) []ui.Key {
	if s.hasMenu() {
		return append(keys, menuKey)
	}
	return keys
}

// showsChat reports whether the viewer may see the chat during the round, and someone has spoken.
func (s *seating) showsChat() bool {
	return s.waitsForOthers() && slices.ContainsFunc(s.view.Chat, isSpoken)
}

// drawLatestMessages leaves out the room's notes, which would push what people said from so few rows.
func (s *seating) drawLatestMessages(area frame.Area) {
	size := area.Size()
	var rows []chatRow
	for _, line := range slices.Backward(s.view.Chat) {
		if len(rows) >= size.Y {
			break
		}
		if isSpoken(line) {
			message := messageRows(line, size.X)
			rows = slices.Concat(message[:min(len(message), size.Y)], rows) // its start says who spoke
		}
	}
	drawChatRows(area, rows)
}
