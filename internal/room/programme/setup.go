package programme

import (
	"errors"
	"fmt"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
)

// Why a host cannot have what they ask for.
var (
	ErrNotShareable = errors.New("a team cannot share that kind of board")
	ErrLargeTeam    = fmt.Errorf("at most %d can share a board: the others need a room of their own", round.SmallRoom)
	ErrMidRound     = errors.New("wait for the round to end")
	ErrNoCup        = errors.New("no cup is under way")
)

// Setup is what the host chooses.
type Setup struct {
	Rules games.Rules
	// Seed is empty for the server to pick. A cup plays its round k on Seed-k.
	Seed games.Seed
	// SeedHidden stands in for a Seed that someone else chose. Given to Configure, it keeps that seed.
	SeedHidden bool
	// Chooser is who typed the Seed. Nobody else is shown it.
	Chooser *players.Player
	Plan    format.Plan
	// Way is the kind of round. One that is not scored is no part of the Plan.
	Way round.Way
	// Pause is how long after a cup's round the next starts by itself. With 0 the host starts it.
	Pause time.Duration
	// Grace is how long the others get once a person has finished. With 0 it depends on the winner's time.
	Grace  time.Duration
	Public bool
	// OpenBoards lets watchers see boards that are Secret. Such rounds do not rank.
	OpenBoards bool
	// Programs lets programs take seats, unless the racers are a team.
	Programs bool
}

// SeatsPrograms reports whether a program may have a seat.
func (s Setup) SeatsPrograms() bool { return s.Programs && !s.Together() }

// Together reports whether the racers are to be a team.
func (s Setup) Together() bool { return s.Way.Traits().Teamwork }

// isCup reports whether the next round is to be one of a cup.
func (s Setup) isCup() bool { return s.Plan.IsCup() && s.Way.Traits().Scored }

// Check refuses a setup whose rules do not suit its way.
func (s Setup) Check() error {
	if !s.Way.Traits().Suits(s.Rules) {
		return ErrNotShareable
	}
	return nil
}

// seatsUnder returns how many may race with the setup.
func (s Setup) seatsUnder(terms Terms) roster.Seats {
	if s.Together() {
		return roster.Seats{Count: min(terms.Seats, round.SmallRoom), PeopleOnly: true}
	}
	return roster.Seats{Count: terms.Seats, PeopleOnly: terms.Rolls}
}

// For returns the setup as an entrant may see it.
func (s Setup) For(e *roster.Entrant) Setup {
	isChooser := e.Role() == roster.Person && !e.Watching() && e.Player().Is(s.Chooser)
	if s.Seed != "" && !isChooser {
		s.Seed = ""
		s.SeedHidden = true
	}
	s.Chooser = nil
	return s
}
