package room

import (
	"time"

	"play.example/warren/internal/room/programme"
)

// Countdown is how long the board stays hidden after a race is started.
const Countdown = 3 * time.Second

// Kind is what a room was opened for. Rooms and screens go by its facts.
type Kind struct {
	Name string
	// Shared is set if others can enter, by the room's code.
	Shared bool
	// Hosted is set if one of its people runs it for the others. Such a room outlasts a restart, and can be kept.
	Hosted bool
	// Rolls is set if nobody runs it: its rounds follow each other for as long as anyone plays.
	Rolls bool
	// Alone is set if there is never a rival.
	Alone bool
	// Daily is set if it plays today's board.
	Daily bool
	// Again is what a player can start in place of a game, even one that is under way.
	Again Again

	seats     int
	countdown time.Duration
}

// terms returns the facts that a room's parts go by.
func (k *Kind) terms() programme.Terms {
	return programme.Terms{
		Seats:     k.seats,
		Countdown: k.countdown,
		Shared:    k.Shared,
		Hosted:    k.Hosted,
		Rolls:     k.Rolls,
		Daily:     k.Daily,
	}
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
	Friends = &Kind{Name: "private", Shared: true, Hosted: true, seats: MaxRacers, countdown: Countdown}
	Quick   = &Kind{Name: "quick", Shared: true, Rolls: true, seats: SmallRoom, countdown: Countdown}
	Solo    = &Kind{Name: "solo", Alone: true, Again: NewBoard, seats: 1}
	Daily   = &Kind{Name: "daily", Alone: true, Daily: true, seats: 1}
	Ghost   = &Kind{Name: "ghost", Again: SameBoard, seats: 2, countdown: Countdown}
)

// kinds is the order in which an admin sees them.
var kinds = []*Kind{Friends, Quick, Solo, Daily, Ghost}
