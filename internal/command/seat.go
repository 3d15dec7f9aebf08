package command

import "play.example/warren/internal/room"

// OpensRoom reports whether the command opens a room for friends, unless it names one that is open.
func (c Command) OpensRoom() bool { return c.Verb == Race || c.Verb == Coop }

// SeatRoom returns the room in which the command asks for a racer's seat, if it names one.
func (c Command) SeatRoom() room.Code {
	if c.Verb == Join || c.OpensRoom() {
		return c.Room
	}
	return ""
}
