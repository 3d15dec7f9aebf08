// Package chat keeps the latest lines of one room. It is never stored.
//
// The type parameter S identifies a speaker. A Chat is not safe for concurrent use.
package chat

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"play.example/warren/internal/limits"
)

const (
	maxMessageLength = limits.ChatLength // characters
	maxLines         = 30
	maxNotesInARow   = 3
)

// ErrRate refuses a message from someone who has sent too many.
var ErrRate = errors.New("slow down: one message a second")

// Note is something that the room itself says about someone.
type Note uint8

// The notes.
const (
	NoNote Note = iota
	Arrived
	Departed
	NowHosts
	StandsIn
	BrokeDown // a bot panicked
	TookSeat  // a guest has taken the seat that a guest left
)

// Line is something that a speaker said, or a note about them.
type Line[S comparable] struct {
	Speaker S
	Text    string // empty for a note
	Note    Note
}

// Chat is the lines of one room.
type Chat[S comparable] struct {
	lines []Line[S]
	pace  *limits.Quota
}

// New returns a chat with no lines.
func New[S comparable]() *Chat[S] {
	return &Chat[S]{pace: limits.NewQuota(limits.Remarks)}
}

// Lines returns the lines, the oldest first. They are valid until the next change.
func (c *Chat[S]) Lines() []Line[S] { return c.lines }

// Say adds a cleaned message. The rate limit follows the person, so that leaving and coming back does not reset it.
func (c *Chat[S]) Say(speaker S, person limits.Origin, message string) error {
	if length := utf8.RuneCountInString(message); length > maxMessageLength {
		return fmt.Errorf("that has %d characters: use at most %d", length, maxMessageLength)
	}
	if !c.pace.Take(person) {
		return ErrRate
	}
	c.add(Line[S]{Speaker: speaker, Text: message})
	return nil
}

// Note adds a note. It replaces the oldest of a long run of notes, so that
// arrivals and departures do not push out what people said.
func (c *Chat[S]) Note(about S, note Note) {
	isMessage := func(line Line[S]) bool { return line.Note == NoNote }
	oldest := len(c.lines) - maxNotesInARow
	if oldest >= 0 && !slices.ContainsFunc(c.lines[oldest:], isMessage) {
		c.lines = slices.Delete(c.lines, oldest, oldest+1)
	}
	c.add(Line[S]{Speaker: about, Note: note})
}

func (c *Chat[S]) add(line Line[S]) {
	if len(c.lines) == maxLines {
		c.lines = slices.Delete(c.lines, 0, 1)
	}
	c.lines = append(c.lines, line)
}

// Mentions reports whether any line is by or about a speaker.
func (c *Chat[S]) Mentions(speaker S) bool {
	return slices.ContainsFunc(c.lines, func(line Line[S]) bool { return line.Speaker == speaker })
}

// Drop removes every line by or about a speaker.
func (c *Chat[S]) Drop(speaker S) {
	c.lines = slices.DeleteFunc(c.lines, func(line Line[S]) bool { return line.Speaker == speaker })
}
