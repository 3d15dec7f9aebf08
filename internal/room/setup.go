package room

import (
	"cmp"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
)

// Setup is what the host chooses.
type Setup struct {
	Rules games.Rules
	// Seed is empty for the server to pick. A cup plays its round k on Seed-k.
	Seed games.Seed
	// SeedHidden stands in for a Seed that someone else chose. Given to Configure, it keeps that seed.
	SeedHidden bool
	Plan       format.Plan
	// Way is the kind of round. One that is not scored is no part of the Plan.
	Way round.Way
	// Pause is how long after a cup's round the next starts by itself. With 0 the host starts it.
	Pause time.Duration
	// Grace is how long the others get once a person has finished. With 0 it depends on the winner's time.
	Grace  time.Duration
	Public bool
	// OpenBoards lets watchers see boards that are Secret. Such rounds do not rank.
	OpenBoards bool
}

// Together reports whether the racers are to be a team.
func (s Setup) Together() bool { return s.Way.Traits().Teamwork }

// isCup reports whether the next round is to be one of a cup.
func (s Setup) isCup() bool { return s.Plan.IsCup() && s.Way.Traits().Scored }

// seatsIn returns how many may race under the setup, in a room of some kind.
func (s Setup) seatsIn(kind *Kind) roster.Seats {
	traits := s.Way.Traits()
	return roster.Seats{Count: min(kind.seats, cmp.Or(traits.Seats, kind.seats)), PeopleOnly: traits.Teamwork}
}
