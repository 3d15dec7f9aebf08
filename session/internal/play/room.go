// Package play holds the screens of a room, solo games included: the waiting
// room, the countdown, the board and the results.
package play

import (
	"fmt"
	"slices"

	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// Room is the screen of a seat, which hands everything to the screen of the room's phase.
type Room struct {
	seating *seating
	waiting *waiting
	menu    menu
	bell    bell
	keys    []ui.Key // keeps its memory from frame to frame

	// The screens of one round.
	round     roundID
	countdown *countdown
	board     *board
	results   *results
}

// roundID tells a seat's rounds apart.
type roundID struct {
	start    int64 // in nanoseconds
	restarts int
}

func (r *Room) latestRound() roundID {
	return roundID{start: r.seating.view.Round.Start.UnixNano(), restarts: r.seating.restart.count}
}

// NewRoom returns the screen for a seat.
func NewRoom(v visit.Visit, seat *room.Seat) *Room {
	s := newSeating(v, seat)
	return &Room{
		seating: s,
		waiting: newWaiting(s),
		menu:    menu{seating: s},
		bell:    bell{clock: v.Clock, ring: func() { v.Status.Ring(v.Player) }},
	}
}

// Seat returns the seat, for giving it up when the visit ends.
func (r *Room) Seat() *room.Seat { return r.seating.seat }

// View returns the room as it was last read. It is good until the next Refresh.
func (r *Room) View() *room.View { return &r.seating.view }

// Title says where the player is, and first of all that a round is starting, for a tab that is not in front.
func (r *Room) Title() string {
	view := &r.seating.view
	switch {
	case view.Snapshot == nil:
		return ""
	case !view.Kind.Shared && r.board != nil:
		return r.board.header.name
	case isSatOut(view):
		return "Sitting out: room " + string(view.Code)
	case view.Phase == room.Counting:
		return "Get ready! Room " + string(view.Code)
	case view.Phase == room.Racing:
		return "Round on: room " + string(view.Code)
	}
	return "Room " + string(view.Code)
}

// Release implements ui.Holder. It leaves the room.
func (r *Room) Release() {
	s := r.seating
	s.seat.Leave()
	s.Player.KeepStandings(s.seat)
}

// Keep keeps the room for the player, and says whether that worked.
func (r *Room) Keep() { r.menu.keep() }

// CarryOn has the waiting room look as it did in a room that this one replaces.
func (r *Room) CarryOn(old *Room) { r.waiting.options.carryOn(&old.waiting.options) }

// LeadOn makes Enter leave the results for the screen under the room. The words say what is there.
func (r *Room) LeadOn(words string) { r.seating.onward = words }

// NoteDifferences tells a player who asked for a race that the room, which was
// open already, is set up for another.
func (r *Room) NoteDifferences(asked command.Command) {
	view, err := r.seating.seat.View()
	if err != nil {
		return // Refresh reports it
	}
	status := r.seating.Status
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
	case asked.Programs && !setup.Programs:
		status.Notice = fmt.Sprintf("Room %s was open already, and does not allow programs.", view.Code)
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
	return Moment{screen: r.current(), popup: r.menu.popup, running: s.view.IsRacing()}
}

// current returns the screen of the room's phase.
func (r *Room) current() ui.Screen {
	switch r.seating.view.Phase {
	case room.Waiting:
		if r.seating.view.Kind.Rolls {
			return lull{r.seating}
		}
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
	view, err := s.seat.Glance()
	if err != nil {
		s.Screens.Close(r)
		s.Status.Report(err)
		return
	}
	wasRacing := s.view.Snapshot != nil && s.view.Phase == room.Racing
	if s.view.Snapshot != nil {
		r.bell.ringFor(&s.view, &view)
		if view.Silenced != nil && s.view.Silenced == nil {
			s.Status.Report(view.Silenced)
		}
		if view.Phase != s.view.Phase {
			r.menu.close() // Its rows would change under the cursor, and it must not cover a race.
		}
	}
	s.view = view

	if view.Phase != room.Waiting && r.latestRound() != r.round {
		r.beginRound()
	}
	if wasRacing && view.Phase == room.Results {
		r.results.noteEnd()
	}
	r.current().Refresh()
	if r.menu.popup != nil {
		r.menu.popup.refresh(view.Snapshot)
	}
}

func (r *Room) beginRound() {
	s := r.seating
	r.round = r.latestRound()
	r.board = newBoard(s)
	r.countdown = &countdown{seating: s, board: r.board}
	r.results = newResults(s, r.board)
	r.waiting.dropRows()

	if s.view.Own() != nil && s.view.Phase != room.Results {
		s.Screens.Raise(r)
	}
}

// Update implements ui.Screen.
func (r *Room) Update(in ui.Input) {
	s := r.seating
	s.restart.noteDevice(in)

	switch {
	case r.menu.popup != nil:
		r.menu.popup.update(in)
	case s.restart.isAskedFor(in):
		s.restart.ask()
	case in.IsBack():
		r.leave(in.Key)
	case isSatOut(&s.view) && (in.Key != "" || in.Click.Pressed):
		s.Status.Report(s.seat.Rejoin())
	case in.Key == menuKey.Name && s.hasMenu():
		r.menu.open()
	case in.Key == seatKey.Name && r.offersSeat():
		s.Status.Report(s.seat.TakeSeat())
	default:
		r.current().Update(in)
	}
}

var seatKey = ui.Key{Name: "enter", Does: "take a seat"}

// offersSeat reports whether the viewer is a watcher, on a screen that has no use of its own for seatKey.
func (r *Room) offersSeat() bool {
	isTaken := func(key ui.Key) bool { return key.Name == seatKey.Name }
	return r.seating.view.IsWatcher && !slices.ContainsFunc(r.current().Keys(), isTaken)
}

// leave asks first if something would be lost. Esc asks even if only a seat would be,
// because on a bad link it can be the first byte of an arrow.
func (r *Room) leave(key string) {
	s := r.seating
	question := leavingQuestion(&s.view)
	switch {
	case key == "q" && s.view.IsRacing() && s.view.Kind.Again == room.NewBoard && !s.seat.HasMoved():
		s.Screens.Back()
	case question != "":
		s.Status.Confirm(question, s.Screens.Back)
	case key == "esc" && s.view.Kind.Shared:
		s.Status.Confirm("Leave this room?", s.Screens.Back)
	default:
		s.Screens.Back()
	}
}

// leavingQuestion says what leaving would cost. It is empty for someone who is not racing,
// unless others depend on them, or a cup is on.
func leavingQuestion(view *room.View) string {
	runsRoom := view.IsHost() && view.Kind.Hosted
	outlastsRacers := view.Owner != nil || view.CupUnderWay()
	switch {
	case view.IsRacing():
		return leavingRunQuestion(view)
	case runsRoom && view.HasOtherPeople() && (view.Owner != nil || view.StandingIn):
		return "Leave? Someone else will stand in."
	case runsRoom && view.HasOtherPeople():
		return "Leave? Someone else will host the room."
	case runsRoom && len(view.Watchers) > 0 && !outlastsRacers:
		return "Leave? The room will close for its watchers."
	case view.CupUnderWay() && !view.IsWatcher:
		return "Leave? The cup is not over."
	}
	return ""
}

func leavingRunQuestion(view *room.View) string {
	playsOn := func(racer room.Racer) bool { return racer.ID != view.Me && racer.Outcome == room.OnCourse }
	switch {
	case view.IsRankedDaily():
		return "Leave? This is your one ranked try today."
	case view.Round.Together() && slices.ContainsFunc(view.Round.Racers, playsOn):
		return "Leave? The team plays on; you can rejoin."
	case view.Round.Together():
		return "Leave? That ends this game."
	case view.Kind.Shared:
		return "Leave the race? It counts as last."
	}
	return "Leave this game?"
}

// Draw implements ui.Screen.
func (r *Room) Draw(window frame.Area) ui.Page {
	page := r.current().Draw(window)
	page.Button = r.seating.restart.button()
	if popup := r.menu.popup; popup != nil {
		popup.draw(window, &page)
	}
	return page
}

// Keys implements ui.Screen.
func (r *Room) Keys() []ui.Key {
	switch s := r.seating; {
	case r.menu.popup != nil:
		return r.menu.popup.keys()
	case isSatOut(&s.view):
		return []ui.Key{rejoinKey, ui.HelpKey, ui.BackKey}
	case r.offersSeat() && !s.view.Locked:
		r.keys = append(r.keys[:0], seatKey)
		r.keys = append(r.keys, r.current().Keys()...)
		return r.keys
	}
	return r.current().Keys()
}

// Help implements ui.Screen.
func (r *Room) Help() ui.Help { return r.current().Help() }
