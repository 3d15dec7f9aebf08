package room

import (
	"play.example/warren/internal/room/event"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/programme"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
)

// A View is made of these types of the room's parts, so that a screen seldom needs a package but this one.
type (
	// Code names a room.
	Code = roster.Code
	// Visitor is a person at a terminal, about to enter a room.
	Visitor = roster.Visitor
	// Member is a racer or a watcher, as others see them.
	Member = roster.Member
	// MemberID tells the members of one room apart.
	MemberID = roster.ID
	// Role is what moves a racer.
	Role = roster.Role
	// Setup is what the host chooses.
	Setup = programme.Setup
	// Phase is where a room is in its cycle.
	Phase = programme.Phase
	// Rematch says which seed the next round has.
	Rematch = programme.Rematch
	// Round is the current or the latest round.
	Round = round.View
	// Racer is a member and their run in a round.
	Racer = round.Racer
	// Run is how one racer's round stands.
	Run = round.Run
	// Tally is the score of a room's cup or series or, if it has neither, of its latest rounds.
	Tally = event.Tally
	// Standing is one row of a Tally.
	Standing = format.Standing[Member]
)

// The phases, in order.
const (
	Waiting  = programme.Waiting
	Counting = programme.Counting
	Racing   = programme.Racing
	Results  = programme.Results
)

// The rematches.
const (
	NewSeed  = programme.NewSeed
	SameSeed = programme.SameSeed
)

// The roles.
const (
	Person     = roster.Person
	Bot        = roster.Bot
	GhostRacer = roster.Ghost
	Program    = roster.Program
)

// The outcomes of a run.
const (
	OnCourse = round.OnCourse
	Finished = round.Finished
	Lost     = round.Lost
	TimedOut = round.TimedOut
	GaveUp   = round.GaveUp
	Left     = round.Left
)

const (
	// MaxRacers is how many racers a room seats, bots included.
	MaxRacers = roster.MaxRacers
	// SmallRoom is the most racers who all see each other's every move. In a larger round the
	// standings are built once a tick, and a screen shows only the leader and the viewer's neighbours.
	SmallRoom = round.SmallRoom
	// MaxTeam is how many people can share a board at once.
	MaxTeam = SmallRoom
)
