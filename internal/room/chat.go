package room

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
	BrokeDown // a bot panicked
)
