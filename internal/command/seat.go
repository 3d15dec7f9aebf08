package command

import "play.example/warren/internal/room"

// SeatRoom returns the room in which the command asks for a racer's seat, if it names one.
func (c Command) SeatRoom() room.Code {
	if c.Verb == Join || c.Verb == Race {
		return c.Room
	}
	return ""
}
