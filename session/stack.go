package session

import (
	"slices"

	"play.example/warren/internal/room"
	"play.example/warren/session/internal/play"
	"play.example/warren/session/internal/stage"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// stack is the screens that are open, from the menu up. At most one is a room.
type stack struct {
	status *visit.Status
	player *visit.Player

	screens []ui.Screen
	quit    bool

	roomPlace roomPlace
}

func (s *stack) top() ui.Screen { return s.screens[len(s.screens)-1] }

func (s *stack) atMenu() bool { return len(s.screens) == 1 }

func (s *stack) helping() bool {
	_, isHelp := s.top().(*help)
	return isHelp
}

// showing returns the top screen, or the one that the help on top is about.
func (s *stack) showing() ui.Screen {
	if h, isHelp := s.top().(*help); isHelp {
		return h.covered
	}
	return s.top()
}

func (s *stack) room() *play.Room {
	for _, screen := range s.screens {
		if r, ok := screen.(*play.Room); ok {
			return r
		}
	}
	return nil
}

func (s *stack) focus() focus {
	f := focus{screen: s.top(), prompt: s.status.Prompt}
	if r, isRoom := f.screen.(*play.Room); isRoom {
		f.moment = r.Moment()
	}
	return f
}

// roomView returns the room that the player is in, if any.
func (s *stack) roomView() (room.View, bool) {
	r := s.room()
	if r == nil {
		return room.View{}, false
	}
	view, err := r.Seat().View()
	return view, err == nil
}

// watchesRoomInUse is true of a projector. It cannot stay for ever, since the
// racers that it shows are dropped when they idle.
func (s *stack) watchesRoomInUse() bool {
	if screen, isStage := s.showing().(*stage.Screen); isStage {
		return screen.InUse()
	}
	view, inRoom := s.roomView()
	return inRoom && view.IsWatcher && view.InUse()
}

// refresh begins with the room even if it is covered, since it comes to the top
// when its round starts, and may close.
func (s *stack) refresh() {
	if r := s.room(); r != nil {
		r.Refresh()
	}
	showing := s.showing()
	if _, isRoom := showing.(*play.Room); !isRoom {
		showing.Refresh()
	}
	if s.showing() != showing { // It has given way to another, which must not be drawn unread.
		s.refresh()
	} else if s.helping() {
		s.top().Refresh()
	}
}

func (s *stack) Push(screen ui.Screen) { s.screens = append(s.screens, screen) }

// show pushes a screen, unless making it has failed.
func (s *stack) show(screen ui.Screen, err error) error {
	if err == nil {
		s.Push(screen)
	}
	return err
}

func (s *stack) Back() {
	if !s.atMenu() {
		s.Close(s.top())
	}
}

func (s *stack) Close(screen ui.Screen) {
	if s.helping() && screen == s.showing() {
		s.Back()
	}
	if screen == s.top() {
		s.status.Prompt = nil
	}
	release(screen)
	s.screens = slices.DeleteFunc(s.screens, func(other ui.Screen) bool { return other == screen })

	// An onlooker is no player, and so has no menu to go back to.
	if len(s.screens) == 1 && s.player.Identity.IsOnlooker() {
		s.quit = true
	}
}

func release(screen ui.Screen) {
	if holder, ok := screen.(ui.Holder); ok {
		holder.Release()
	}
}

// releaseAll is for the end of the visit.
func (s *stack) releaseAll() {
	for _, screen := range s.screens {
		release(screen)
	}
}

func (s *stack) Raise(screen ui.Screen) {
	for s.top() != screen {
		s.Back()
	}
	s.status.Prompt = nil
}

func (s *stack) Quit() {
	s.Raise(s.screens[0])
	s.quit = true
}

func (s *stack) leaveRoom() {
	if old := s.room(); old != nil {
		s.Raise(old)
		s.Back()
	}
}
