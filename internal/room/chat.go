package room

import (
	"slices"
	"unicode/utf8"

	"play.example/warren/internal/quota"
)

const (
	maxMessageLength = 120 // characters
	maxChatLines     = 30
	maxNotesInARow   = 3

	messageBurst      = 5
	messagesPerSecond = 1
)

// Line is a line of chat: something that a member said, or a note about one.
type Line struct {
	Member   Member
	Watching bool   // the member is a watcher, whose name is not made unique
	Text     string // what they said, unless this is a note
	Note     Note
}

// Note is something that the room itself says about a member.
type Note uint8

// The notes.
const (
	NoNote Note = iota
	Arrived
	Departed
	NowHosts
	BrokeDown // a bot panicked
)

// chat is the latest lines of one room. The room's mutex guards it.
type chat struct {
	// Snapshots share this slice, so it is replaced and never changed in place.
	lines []Line
	pace  *quota.Quota
}

func newChat() chat {
	return chat{pace: quota.New(messagesPerSecond, messageBurst)}
}

// say adds a message. The rate limit follows the owner, so that leaving and
// coming back does not reset it.
func (c *chat) say(speaker owner, message Line) error {
	if length := utf8.RuneCountInString(message.Text); length > maxMessageLength {
		return errLongMessage(length)
	}
	if !c.pace.Take(speaker.quotaKey()) {
		return errChatRate
	}
	c.add(message)
	return nil
}

// note adds a note. It replaces the oldest of a long run of notes, so that
// arrivals and departures do not push out what people said.
func (c *chat) note(about Member, note Note) {
	oldest := len(c.lines) - maxNotesInARow
	if oldest >= 0 && !slices.ContainsFunc(c.lines[oldest:], isMessage) {
		c.lines = slices.Concat(c.lines[:oldest], c.lines[oldest+1:])
	}
	c.add(Line{Member: about, Note: note})
}

func (c *chat) add(line Line) {
	kept := c.lines
	if len(kept) == maxChatLines {
		kept = kept[1:]
	}
	c.lines = slices.Concat(kept, []Line{line})
}

func isMessage(line Line) bool {
	return line.Note == NoNote
}
