// Package play holds the screens of a room, solo games included: the waiting
// room, the countdown, the board and the results.
package play

import (
	"fmt"
	"slices"
	"time"

	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// Room is the screen of a seat. It hands everything to the screen of the room's phase.
type Room struct {
	seating *seating
	waiting *waiting
	bell    bell

	// The screens of one round, which began at roundStart.
	roundStart time.Time
	countdown  *countdown
	board      *board
	results    *results
}

// NewRoom returns the screen for a seat.
func NewRoom(v visit.Visit, seat *room.Seat) *Room {
	s := newSeating(v, seat)
	return &Room{seating: s, waiting: newWaiting(s)}
}

// Seat returns the seat, for giving it up when the visit ends.
func (r *Room) Seat() *room.Seat { return r.seating.seat }

// View returns the room as it was last read.
func (r *Room) View() room.View { return r.seating.view }

// Release implements ui.Holder. It leaves the room.
func (r *Room) Release() {
	s := r.seating
	s.seat.Leave()
	s.player.KeepStandings(s.seat)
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
	case asked.Seed != "" && !r.seating.seat.UsesSeed(asked.Seed):
		status.Notice = fmt.Sprintf("Room %s was open already, and does not use your seed.", view.Code)
	case setup.Together() && asked.Verb != command.Coop:
		status.Notice = fmt.Sprintf("Room %s was open already, and plays together on one board.", view.Code)
	case !setup.Together() && asked.Verb == command.Coop:
		status.Notice = fmt.Sprintf("Room %s was open already, and is a race.", view.Code)
	case setup.Plan != asked.Plan && !setup.Together():
		name, _ := describePlan(setup.Plan)
		status.Notice = fmt.Sprintf("Room %s was open already, with another format: %s.", view.Code, name)
	}
}

// Moment tells apart the screens that a Room shows in turn. It is only for comparing.
type Moment struct {
	screen  ui.Screen
	popup   *popup
	running bool
}

// Moment returns what the room is showing.
func (r *Room) Moment() Moment {
	s := r.seating
	if s.view.Snapshot == nil { // It has not been refreshed yet.
		return Moment{}
	}
	return Moment{screen: r.current(), popup: s.popup, running: s.running()}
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
	if s.view.Snapshot != nil {
		r.bell.ringFor(s, view)
		if view.Phase != s.view.Phase {
			s.popup = nil // Its rows would change under the cursor, and it must not cover a race.
		}
	}
	s.view = view

	if view.Phase != room.Waiting && !view.Round.Start.Equal(r.roundStart) {
		r.beginRound()
	}
	if wasRacing && view.Phase == room.Results {
		r.results.noteEnd()
	}
	r.current().Refresh()
	if s.popup != nil {
		s.popup.refresh()
	}
}

func (r *Room) beginRound() {
	s := r.seating
	r.roundStart = s.view.Round.Start
	r.board = newBoard(s)
	r.countdown = &countdown{seating: s, board: r.board}
	r.results = newResults(s, r.board)
	r.waiting.dropRows()

	if s.view.Own() != nil && s.view.Phase != room.Results {
		s.screens.Raise(r)
	}
}

// Update implements ui.Screen.
func (r *Room) Update(in ui.Input) {
	s := r.seating
	s.noteDevice(in)

	switch {
	case s.popup != nil:
		s.popup.update(in)
	case s.asksForRestart(in):
		r.restart()
	case in.IsBack():
		r.leave(in.Key)
	case in.Key == menuKey.Name && s.hasMenu():
		s.openMenu()
	case in.Key == seatKey.Name && r.offersSeat():
		s.takeSeat()
	default:
		r.current().Update(in)
	}
}

var seatKey = ui.Key{Name: "enter", Does: "take a seat"}

// offersSeat reports whether the viewer is a watcher, on a screen that has no use of its own for seatKey.
func (r *Room) offersSeat() bool {
	isTaken := func(key ui.Key) bool { return key.Name == seatKey.Name }
	return r.seating.view.IsWatcher() && !slices.ContainsFunc(r.current().Keys(), isTaken)
}

// leave asks first if something would be lost. Esc asks even if only a seat would be,
// because on a bad link it can be the first byte of an arrow.
func (r *Room) leave(key string) {
	s := r.seating
	switch {
	case !s.running():
		r.leaveAtRest(key)
	case key == "q" && s.view.Kind.Again == room.NewBoard && !s.seat.HasMoved():
		s.screens.Back()
	case s.rankedDaily():
		s.status.Confirm("Leave? This is your one ranked try today.", s.screens.Back)
	case s.together():
		s.status.Confirm(s.leaveTeamQuestion(), s.screens.Back)
	case s.view.Kind.Shared:
		s.status.Confirm("Leave the race? It counts as last.", s.screens.Back)
	default:
		s.status.Confirm("Leave this game?", s.screens.Back)
	}
}

// leaveAtRest is leave for someone who is not racing. q asks only if others depend on them, or a cup is on.
func (r *Room) leaveAtRest(key string) {
	s := r.seating
	runsRoom := s.hosting() && s.view.Kind.Hosted
	switch {
	case runsRoom && s.hasOtherPeople():
		s.status.Confirm("Leave? Someone else will host the room.", s.screens.Back)
	case runsRoom && len(s.view.Watchers) > 0:
		s.status.Confirm("Leave? The room will close for its watchers.", s.screens.Back)
	case s.cupUnderWay() && !s.view.IsWatcher():
		s.status.Confirm("Leave? The cup is not over.", s.screens.Back)
	case key == "esc" && s.view.Kind.Shared:
		s.status.Confirm("Leave this room?", s.screens.Back)
	default:
		s.screens.Back()
	}
}

// Draw implements ui.Screen.
func (r *Room) Draw(window frame.Area) ui.Page {
	page := r.current().Draw(window)
	page.Button = r.seating.restartButton()
	if popup := r.seating.popup; popup != nil {
		popup.draw(window, &page)
	}
	return page
}

// Keys implements ui.Screen.
func (r *Room) Keys() []ui.Key {
	switch s := r.seating; {
	case s.popup != nil:
		return s.popup.keys()
	case r.offersSeat() && !s.view.Locked:
		return slices.Concat([]ui.Key{seatKey}, r.current().Keys())
	}
	return r.current().Keys()
}

// Help implements ui.Screen.
func (r *Room) Help() ui.Help { return r.current().Help() }
