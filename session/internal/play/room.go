// Package play holds the screens of a room, solo games included: the waiting
// room, the countdown, the board and the results.
package play

import (
	"fmt"
	"time"

	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// Room is the screen of a seat. It hands everything to the screen of the room's phase.
type Room struct {
	seating *seating
	waiting *waiting

	// The screens of one round, which began at roundStart.
	roundStart time.Time
	countdown  *countdown
	board      *board
	results    *results
}

// NewRoom returns the screen for a seat.
func NewRoom(v ui.Visit, seat *room.Seat) *Room {
	s := newSeating(v, seat)
	return &Room{seating: s, waiting: newWaiting(s)}
}

// Seat returns the seat, for giving it up when the visit ends.
func (r *Room) Seat() *room.Seat { return r.seating.seat }

// Release implements ui.Holder. It leaves the room.
func (r *Room) Release() {
	s := r.seating
	s.seat.Leave()
	s.player.KeepStandings(s.seat, s.server.Address)
}

// NoteDifferences tells a player who asked for a race that the room, which was
// open already, is set up for another.
func (r *Room) NoteDifferences(asked command.Command) {
	view, err := r.seating.seat.View()
	if err != nil {
		return // Refresh reports it
	}
	status := r.seating.status
	switch setup := view.Setup; {
	case setup.Rules != asked.Rules:
		status.Notice = fmt.Sprintf("Room %s was open already, and plays %s.", view.Code, words.Rules(setup.Rules))
	case asked.Seed != "" && setup.Seed != asked.Seed:
		status.Notice = fmt.Sprintf("Room %s was open already, and does not use your seed.", view.Code)
	}
}

// current returns the screen of the room's phase.
func (r *Room) current() ui.Screen {
	switch r.seating.view.Phase {
	case room.Waiting:
		return r.waiting
	case room.Counting:
		return r.countdown
	case room.Racing:
		return r.board
	default:
		return r.results
	}
}

// Refresh implements ui.Screen. It is called even while other screens cover this one.
func (r *Room) Refresh() {
	s := r.seating
	view, err := s.seat.View()
	if err != nil {
		s.screens.Close(r)
		s.status.Report(err)
		return
	}
	wasRacing := s.view.Snapshot != nil && s.view.Phase == room.Racing
	if s.view.Snapshot != nil && worthABell(s.view, view) {
		s.status.Ring(s.player)
	}
	s.view = view

	if view.Phase != room.Waiting && !view.Round.Start.Equal(r.roundStart) {
		r.beginRound()
	}
	if wasRacing && view.Phase == room.Results {
		r.results.noteEnd()
	}
	r.current().Refresh()
}

// worthABell reports whether a countdown has started, or another person has come while no round runs.
func worthABell(before, now room.View) bool {
	switch now.Phase {
	case room.Counting:
		return before.Phase != room.Counting && now.Kind.Shared()
	case room.Racing:
		return false
	default:
		return newestPerson(now) > newestPerson(before)
	}
}

// newestPerson relies on a room's giving out its IDs in rising order.
func newestPerson(view room.View) room.MemberID {
	var newest room.MemberID
	for _, m := range view.Members {
		if m.Role == room.Person {
			newest = max(newest, m.ID)
		}
	}
	return newest
}

func (r *Room) beginRound() {
	s := r.seating
	r.roundStart = s.view.Round.Start
	r.board = newBoard(s)
	r.countdown = &countdown{seating: s, board: r.board}
	r.results = newResults(s, r.board)
	r.waiting.rest()

	if s.view.Own() != nil && s.view.Phase != room.Results {
		s.screens.Raise(r)
	}
}

// Update implements ui.Screen.
func (r *Room) Update(in ui.Input) {
	if in.IsBack() {
		r.leave(in.Key)
	} else {
		r.current().Update(in)
	}
}

// leave asks first if something would be lost. Esc always asks during a run,
// because on a bad link it can be the first byte of an arrow.
func (r *Room) leave(key string) {
	s := r.seating
	switch {
	case !s.running() || key == "q" && s.view.Kind == room.Solo:
		s.screens.Back()
	case s.rankedDaily():
		s.status.Confirm("Leave? This is your one ranked try today.", s.screens.Back)
	case s.view.Kind.Shared():
		s.status.Confirm("Leave the race? It counts as last.", s.screens.Back)
	default:
		s.status.Confirm("Leave this game?", s.screens.Back)
	}
}

// Draw implements ui.Screen.
func (r *Room) Draw(window frame.Area) ui.Page { return r.current().Draw(window) }

// Keys implements ui.Screen.
func (r *Room) Keys() []ui.Key { return r.current().Keys() }

// Help implements ui.Screen.
func (r *Room) Help() ui.Help { return r.current().Help() }
