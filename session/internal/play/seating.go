package play

import (
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// seating is what the screens of a room share: the seat, the room as it was last
// read, and the parts of the visit.
type seating struct {
	seat *room.Seat
	view room.View
	// chatEntry keeps an unsent message, so that it is not lost when a round starts.
	chatEntry *ui.Entry
	// popup is the menu of actions or one of its lists, while it is open.
	popup *popup

	server  *visit.Server
	player  *visit.Player
	display *ui.Display
	clock   *visit.Clock
	status  *visit.Status
	screens visit.Navigator
	newView func(games.Rules) ui.BoardView
	// usesMouse keeps a finished solo board on the screen.
	usesMouse bool
}

func newSeating(v visit.Visit, seat *room.Seat) *seating {
	return &seating{
		seat:    seat,
		server:  v.Server,
		player:  v.Player,
		display: v.Display,
		clock:   v.Clock,
		status:  v.Status,
		screens: v.Screens,
		newView: v.NewView,
	}
}

var timesKey = ui.Key{Name: "t", Does: "times"}

func (s *seating) hosting() bool { return s.view.Host == s.view.Me }

func (s *seating) betweenRounds() bool {
	return s.view.Phase == room.Waiting || s.view.Phase == room.Results
}

// hasOtherPeople reports whether a person besides the viewer has a seat.
func (s *seating) hasOtherPeople() bool {
	isOther := func(m room.Member) bool { return m.ID != s.view.Me && m.Role == room.Person }
	return slices.ContainsFunc(s.view.Members, isOther)
}

// cupUnderWay reports whether a cup has begun, and has neither ended nor been given up for another format.
func (s *seating) cupUnderWay() bool {
	tally := s.view.Tally
	if tally == nil || !tally.Plan.IsCup() || tally.Over || tally.Plan != s.view.Setup.Plan {
		return false
	}
	return tally.Played > 0 || !s.betweenRounds()
}

// alone reports whether there is nobody to race, not even a ghost.
func (s *seating) alone() bool { return s.view.Kind.Alone }

func (s *seating) rankedDaily() bool { return s.view.Kind.Daily && s.view.Round.Ranked }

// running reports whether the player's keys move a board now.
func (s *seating) running() bool {
	own := s.view.Own()
	return s.view.Phase == room.Racing && own != nil && own.Outcome == room.OnCourse
}

// memberNoun returns what those with a seat are called.
func (s *seating) memberNoun() string {
	if s.view.Setup.Together() {
		return "player"
	}
	return "racer"
}

func (s *seating) hostName() string {
	for _, member := range s.view.Members {
		if member.ID == s.view.Host {
			return member.Name.String()
		}
	}
	return "the host"
}

// watcherNote is for someone who has no run in the round.
func (s *seating) watcherNote() string {
	switch {
	case s.view.IsWatcher():
		return "You are watching."
	case s.view.SitsOut():
		return "You are sitting out."
	case s.together():
		return "You play in the next game."
	case s.view.Setup.Plan.IsCup() && s.view.Phase != room.Results:
		return "You came late: you race next round."
	}
	return "You race in the next round."
}

func (s *seating) openLeaderboard() {
	c := command.Command{Verb: command.Leaderboard}
	if own := s.view.Own(); own != nil && own.Verdict != nil {
		c.Leaderboard, _ = own.Verdict.LeaderboardOn(s.clock.Today())
	}
	s.screens.Go(c)
}

func (s *seating) markerOf(m *room.Member) ui.Marker { return ui.MarkerOf(m, s.view.Me) }

func (s *seating) drawChip(line *frame.Line, m *room.Member) {
	s.display.Theme.DrawChip(line, s.markerOf(m))
}
