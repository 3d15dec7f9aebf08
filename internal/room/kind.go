package room

import (
	"time"

	"play.example/warren/internal/room/programme"
)

// Countdown is how long the board stays hidden after a race is started.
const Countdown = 3 * time.Second

// Kind is what a room was opened for. Rooms and screens go by its facts.
type Kind struct {
	programme.Terms

	Name string
	// Alone is set if there is never a rival.
	Alone bool
	// Again is what a player can start in place of a game, even one that is under way.
	Again Again
}

// Again is a game that replaces the last one at a key.
type Again uint8

// What a game can be replaced by.
const (
	Nothing Again = iota
	NewBoard
	SameBoard
)

// The kinds of room.
var (
	Friends = &Kind{
		Name: "private", Terms: programme.Terms{Shared: true, Hosted: true, Seats: MaxRacers, Countdown: Countdown},
	}
	Quick = &Kind{
		Name: "quick", Terms: programme.Terms{Shared: true, Rolls: true, Seats: SmallRoom, Countdown: Countdown},
	}
	Solo  = &Kind{Name: "solo", Alone: true, Again: NewBoard, Terms: programme.Terms{Seats: 1}}
	Daily = &Kind{Name: "daily", Alone: true, Terms: programme.Terms{Daily: true, Seats: 1}}
	Ghost = &Kind{Name: "ghost", Again: SameBoard, Terms: programme.Terms{Seats: 2, Countdown: Countdown}}
)

// kinds is the order in which an admin sees them.
var kinds = []*Kind{Friends, Quick, Solo, Daily, Ghost}
