package play

import (
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// seating is what the screens of a room share.
type seating struct {
	visit.Visit

	seat  *room.Seat
	view  room.View // as it was last read
	round *raceview.Round

	chat    *chatBox
	removal removal
	restart *restart
	verdict verdict

	// onward says what waits under the room, for a player who was on their way there. It is empty for most.
	onward string
}

func newSeating(v visit.Visit, seat *room.Seat) *seating {
	s := &seating{Visit: v, seat: seat}
	view := &s.view
	s.round = raceview.InRoom(view, v.Display)
	s.chat = &chatBox{view: view, display: v.Display, status: v.Status, say: seat.Say}
	s.removal = removal{
		view: view, display: v.Display, status: v.Status, player: v.Player, sendAway: seat.Moderation.Remove,
	}
	s.restart = &restart{view: view, seat: seat, clock: v.Clock, status: v.Status}
	s.verdict = verdict{view: view, server: v.Server, player: v.Player, display: v.Display, clock: v.Clock}
	return s
}

var timesKey = ui.Key{Name: "t", Does: "times"}

func (s *seating) openLeaderboard() {
	c := command.Command{Verb: command.Leaderboard}
	if own := s.view.Own(); own != nil && own.Verdict != nil {
		c.Leaderboard, _ = own.Verdict.LeaderboardOn(s.Clock.Today())
	}
	if c.Leaderboard.Rules == nil {
		c.Leaderboard = s.Server.Scores.LastLeaderboard(s.Player.Identity)
	}
	s.Screens.Go(c)
}

// waysToResults lead to the event that the room's results show, even after later ones.
func (s *seating) waysToResults() visit.Invite {
	return visit.WaysToResults(s.Server.Address, s.Player, s.view.Code, s.view.Event)
}

// startRound starts the next round on a new board.
func (s *seating) startRound() {
	start := func() { s.Status.Report(s.seat.Host.Start(room.NewSeed)) }
	if startsCupForHost(&s.view) {
		s.Status.Confirm(standInQuestion(&s.view), start)
	} else {
		start()
	}
}

// hasMenu reports whether menuKey works now. Of those who are racing, only the host of a room for friends has it.
func (s *seating) hasMenu() bool {
	if s.view.IsRacing() {
		return s.view.Kind.Hosted && s.view.IsHost()
	}
	return s.view.Kind.Shared
}

// memberNoun returns what those with a seat are called.
func memberNoun(view *room.View) string {
	if view.Setup.Together() {
		return "player"
	}
	return "racer"
}

// watcherNote is for someone who has no run in the round.
func watcherNote(view *room.View) string {
	switch {
	case view.IsWatcher:
		return "You are watching."
	case view.SitsOut:
		return "You are sitting out."
	case view.Round.Together():
		return "You play in the next game."
	case view.Setup.Plan.IsCup() && view.Phase != room.Results:
		return "You came late: you race next round."
	}
	return "You race next round."
}
