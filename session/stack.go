package session

import (
	"fmt"
	"slices"

	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/menu"
	"play.example/warren/session/internal/play"
	"play.example/warren/session/internal/ranks"
	"play.example/warren/session/internal/ui"
)

// stack is the screens that are open, with the menu at the bottom and at most one room.
type stack struct {
	visit   *ui.Visit
	screens []ui.Screen
	helping bool
	quit    bool
}

func (s *stack) top() ui.Screen { return s.screens[len(s.screens)-1] }

func (s *stack) room() *play.Room {
	for _, screen := range s.screens {
		if r, ok := screen.(*play.Room); ok {
			return r
		}
	}
	return nil
}

// refresh includes a covered room, which comes to the top when its round starts.
func (s *stack) refresh() {
	r := s.room()
	if r != nil {
		r.Refresh()
	}
	if r == nil || s.top() != ui.Screen(r) {
		s.top().Refresh()
	}
}

func (s *stack) Push(screen ui.Screen) { s.screens = append(s.screens, screen) }

func (s *stack) Back() { s.Close(s.top()) }

func (s *stack) Close(screen ui.Screen) {
	if r, ok := screen.(*play.Room); ok {
		r.Seat().Leave()
	}
	if r, ok := screen.(*play.Replay); ok {
		r.Release()
	}
	if screen == s.top() {
		s.visit.Prompt, s.helping = nil, false
	}
	s.screens = slices.DeleteFunc(s.screens, func(o ui.Screen) bool { return o == screen })
}

// release gives back the memory that the open screens hold, when the visit ends.
func (s *stack) release() {
	for _, screen := range s.screens {
		if r, ok := screen.(*play.Replay); ok {
			r.Release()
		}
	}
}

func (s *stack) Raise(screen ui.Screen) {
	for s.top() != screen {
		s.Back()
	}
	s.visit.Prompt, s.helping = nil, false
}

func (s *stack) Quit() {
	s.Raise(s.screens[0])
	s.quit = true
}

func (s *stack) visitor(c command.Command) room.Visitor {
	v := s.visit
	return room.Visitor{Player: v.Player, Name: v.Name, Origin: v.Origin, Budget: v.Budget, Box: v.Box, Via: c.Canonical()}
}

// arrive opens the first screen, unless the player has a seat to go back to.
func (s *stack) arrive(c command.Command) error {
	v := s.visit
	named := c.Room
	if c.Verb == command.Watch {
		named = ""
	}
	held, found := v.Lobby.Held(s.visitor(c), named)
	resume := func() error {
		seat, err := v.Lobby.Resume(s.visitor(c), held)
		return s.sitAsAsked(c, seat, err)
	}
	switch {
	case found && !held.Away:
		s.Push(&menu.Offer{Visit: v, Seat: held, Accept: func() { v.Report(resume()) }, Decline: func() { v.Go(c) }})
	case !found || resume() != nil:
		return s.Open(c)
	}
	return nil
}

// Open goes where a command leads.
func (s *stack) Open(c command.Command) error {
	v, lobby, who := s.visit, s.visit.Lobby, s.visitor(c)
	switch c.Verb {
	case command.Menu:
	case command.Solo:
		return s.sit(lobby.Solo(who, c.Rules, c.Seed))
	case command.Race:
		seat, err := lobby.Open(who, c.Rules, c.Seed, c.Room)
		return s.sitAsAsked(c, seat, err)
	case command.Join:
		return s.sit(lobby.Join(who, c.Room))
	case command.Watch:
		return s.sit(lobby.Watch(who, c.Room))
	case command.Quick:
		return s.sit(lobby.Quick(who, c.Rules.Game()))
	case command.Daily:
		return s.sit(lobby.Daily(who, c.Rules.Game()))
	case command.Ghost:
		return s.raceGhost(c)
	case command.Replay:
		screen, err := play.NewReplay(v, c.Run)
		if err != nil {
			return err
		}
		s.Push(screen)
	case command.Leaderboard:
		s.Push(ranks.NewLeaderboard(v, c.Board, (c.Page-1)*command.PageRows))
	case command.Profile:
		s.Push(ranks.NewProfile(v))
	default:
		return fmt.Errorf("%s has no screen", c.Verb)
	}
	return nil
}

// raceGhost asks first if that means leaving a room that others can be in.
func (s *stack) raceGhost(c command.Command) error {
	v := s.visit
	race := func() error {
		run, err := play.LoadRun(v, c.Run)
		if err != nil {
			return err
		}
		return s.sit(v.Lobby.Ghost(s.visitor(c), run))
	}

	old := s.room()
	if old == nil {
		return race()
	}
	code, shared := old.Code()
	if !shared {
		return race()
	}
	v.Prompt = &ui.Confirm{
		Question: fmt.Sprintf("Leave room %s to race this ghost?", code),
		Yes:      func() { v.Report(race()) },
	}
	return nil
}

// sitAsAsked is sit, with a word if the room is not the race that the command asked for.
func (s *stack) sitAsAsked(c command.Command, seat *room.Seat, err error) error {
	if err := s.sit(seat, err); err != nil {
		return err
	}
	if c.Verb == command.Race && c.Room != "" {
		s.room().NoteDifferences(c)
	}
	return nil
}

func (s *stack) sit(seat *room.Seat, err error) error {
	if err != nil {
		return err
	}
	if old := s.room(); old != nil { // a ghost's, reached through the leaderboard
		s.Raise(old)
		s.Back()
	}
	s.Push(play.NewRoom(s.visit, seat))
	return nil
}
