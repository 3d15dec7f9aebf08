package room

import (
	"errors"
	"fmt"
	"time"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/report"
)

// Every error of this package is worded for the player who will read it.
var (
	errEmpty      = errors.New("the room has closed: all its racers left")
	errBroken     = errors.New("something went wrong in that room, so it was closed. Sorry")
	errSeatGone   = errors.New("that seat is no longer held")
	errShutdown   = errors.New("the server is shutting down, so no new round can start")
	errManyRooms  = fmt.Errorf("you are in %d rooms already: leave one first", limits.RoomsPerPlayer)
	errStartRate  = errors.New("your address has started too many rounds: wait a few seconds")
	errNotHosted  = errors.New("only a room that you open for friends can be kept")
	errKeptByHost = errors.New("this room was open already, and only its host can keep it")
	errNoHeir     = errors.New("only a person who is in the room can be given it")
	errBusy       = errors.New("the server is busy making custom boards: try again, or choose a named size")
	errBacklog    = errors.New("the server is behind with saving results: try again in a moment")
	errNoGhost    = errors.New("only a finished run has a ghost")
	errNoRacers   = errors.New("everyone is sitting out or away, so there is nobody to race")
	errTeamGhost  = errors.New("a team's run has no ghost")
	errNoRound    = errors.New("no round is being raced")
	errClosed     = errors.New("an admin has closed that room")
)

// ErrGuessing is the answer to any private code, right or wrong, from an address that has tried too many.
var ErrGuessing = errors.New("too many tries at room codes from your address: wait a few seconds")

func errRoomName(typed string) error {
	return fmt.Errorf("%.40q cannot name a room: "+
		"use up to 20 plain letters and digits, with hyphens between them, such as friday-lunch", typed)
}

// MissingError is the answer to a code that no room has.
type MissingError struct{ Code Code }

func (e *MissingError) Error() string {
	return fmt.Sprintf("no room %q: it may have closed. "+
		"Ask your friend for the code again, or open a room of your own", e.Code)
}

func errNoReport(code Code) error {
	return fmt.Errorf("no results for room %q: check its code. "+
		"Results are kept for %d days after they were played", code, report.Life/(24*time.Hour))
}

// NoSeatError is the refusal of a room that is locked or full, and can still be watched.
type NoSeatError struct {
	Code Code
	Why  error
}

func (e *NoSeatError) Error() string {
	return fmt.Sprintf("%v. You can watch it with: watch %s", e.Why, e.Code)
}
