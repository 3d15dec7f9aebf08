package session

import (
	"errors"
	"fmt"

	"play.example/warren/internal/command"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/round"
	"play.example/warren/session/internal/menu"
	"play.example/warren/session/internal/play"
	"play.example/warren/session/internal/ranks"
	"play.example/warren/session/internal/replay"
	"play.example/warren/session/internal/stage"
)

// visitor is the player as a room knows them, when they come by a command.
func (s *stack) visitor(c command.Command) room.Visitor {
	player := s.visit.Player
	return room.Visitor{
		Player:   player.Identity,
		Likeness: player.Likeness,
		Origin:   player.Origin,
		Budget:   player.Budget,
		Box:      s.visit.Clock.Box,
		Muted:    player.Muted,
		Via:      c.Canonical(),
	}
}

// arrive opens the first screen, unless the player has a seat to go back to.
func (s *stack) arrive(c command.Command) error {
	if c.Verb == command.Stage { // a host may run the projector with the key that they race with
		return s.Open(c)
	}

	if c.SeatRoom() != "" || s.isInTry(c) { // Opening that offers any seat there.
		return s.Open(c)
	}
	if s.offerSeats(c) {
		return nil
	}

	held, found := s.visit.Server.Lobby.Held(s.visitor(c))
	if !found {
		return s.Open(c)
	}
	if c.Verb == command.Quick { // Going on may lead to the same room, which would ask again.
		return s.offerSecondSeat(held, c)
	}
	return s.offerHeld(held, c, "no, go on", func() error { return s.Open(c) })
}

// offerHeld goes back to a seat that was dropped, and asks before it takes over one that is in use.
func (s *stack) offerHeld(held room.Held, c command.Command, no string, instead func() error) error {
	resume := func() error {
		seat, err := s.visit.Server.Lobby.Resume(s.visitor(c), held)
		if err == nil {
			s.sit(seat, c)
		}
		return err
	}

	if !held.Away {
		report := s.visit.Status.Report
		s.Push(menu.NewTakeover(s.visit, held, func() { report(resume()) }, no, func() { report(instead()) }))
		return nil
	}
	if err := resume(); err != nil { // the seat has just been given up
		return instead()
	}
	return nil
}

func (s *stack) offerSecondSeat(held room.Held, c command.Command) error {
	who := s.visitor(c)
	who.SecondSeat = true
	return s.offerHeld(held, c, "take a second seat", func() error { return s.enterAs(who, c) })
}

func (s *stack) Go(c command.Command) { s.visit.Status.Report(s.Open(c)) }

func (s *stack) Open(c command.Command) error { return s.offerDetour(c, s.goStraight(c)) }

func (s *stack) goStraight(c command.Command) error {
	switch c.Verb {
	case command.Menu:
		return nil
	case command.Leaderboard:
		s.Push(ranks.NewLeaderboards(s.visit, c.Leaderboard, (c.Page-1)*command.PageRows))
		return nil
	case command.Profile:
		return s.openProfile(c.Name)
	case command.Settings:
		s.Push(menu.NewSettings(s.visit))
		return nil
	case command.Replay:
		screen, err := replay.New(s.visit, c.Run)
		if err == nil {
			s.Push(screen)
		}
		return err
	case command.Stage:
		return s.openStage(c)
	case command.Daily:
		return s.openDaily(c)
	default:
		return s.askToEnter(c)
	}
}

// openProfile shows the player with a name, or the visitor if the name is zero.
func (s *stack) openProfile(name players.Name) error {
	player := s.visit.Player
	if name == (players.Name{}) {
		s.Push(ranks.NewProfile(s.visit, player.Identity))
		return nil
	}

	owner, err := s.visit.Server.Archive.PlayerNamed(name, s.visit.Player.Identity)
	if err != nil {
		return err
	}
	s.Push(ranks.NewProfile(s.visit, owner))
	return nil
}

func (s *stack) openStage(c command.Command) error {
	seat, err := s.visit.Server.Lobby.Watch(s.visitor(c), c.Room)
	if err != nil {
		return err
	}
	screen, err := stage.New(s.visit, seat)
	if err == nil {
		s.Push(screen)
	}
	return err
}

func (s *stack) ReplayRace(view room.View, index int) {
	screen, err := replay.NewRace(s.visit, s.room().Seat(), view, index)
	if err != nil {
		s.visit.Status.Report(err)
		return
	}
	s.Push(screen)
}

// askToEnter asks first if entering means leaving a room that others can be in.
// That happens when a game is started from a leaderboard that covers the room.
func (s *stack) askToEnter(c command.Command) error {
	if old := s.room(); old != nil {
		if view, err := old.Seat().View(); err == nil && view.Kind.Shared {
			question := fmt.Sprintf("Leave room %s to play this board?", view.Code)
			if c.Verb == command.Ghost {
				question = fmt.Sprintf("Leave room %s to race this ghost?", view.Code)
			}
			s.visit.Status.Confirm(question, func() { s.visit.Status.Report(s.enter(c)) })
			return nil
		}
	}
	return s.enter(c)
}

func (s *stack) enter(c command.Command) error {
	if c.SeatRoom() != "" && s.offerSeats(c) {
		return nil
	}

	return s.enterAs(s.visitor(c), c)
}

func (s *stack) enterAs(who room.Visitor, c command.Command) error {
	seat, err := s.takeSeat(who, c)
	if seated, ok := errors.AsType[*room.SeatedError](err); ok {
		return s.offerSecondSeat(seated.Held, c)
	}
	if err != nil {
		return err
	}

	var refusal error
	if c.OpensRoom() {
		refusal = applyTyped(seat, c)
	}
	s.sit(seat, c)
	s.visit.Status.Report(refusal)
	return nil
}

func (s *stack) takeSeat(who room.Visitor, c command.Command) (*room.Seat, error) {
	lobby := s.visit.Server.Lobby
	switch c.Verb {
	case command.Solo:
		return lobby.Solo(who, c.Rules, c.Seed)
	case command.Race:
		return lobby.Open(who, room.Setup{Rules: c.Rules, Seed: c.Seed, Plan: c.Plan}, c.Room)
	case command.Coop:
		return lobby.Open(who, room.Setup{Rules: c.Rules, Seed: c.Seed, Way: round.Together}, c.Room)
	case command.Join:
		return lobby.Join(who, c.Room)
	case command.Watch:
		return lobby.Watch(who, c.Room)
	case command.Quick:
		return lobby.Quick(who, c.Rules.Game())
	case command.Daily:
		return lobby.Daily(who, c.Rules.Game())
	case command.Ghost:
		run, err := replay.Load(s.visit, c.Run)
		if err != nil {
			return nil, err
		}
		return lobby.Ghost(who, run)
	default:
		return nil, fmt.Errorf("%s has no screen", c.Verb)
	}
}

// sit shows the room of a seat that a command has led to, in place of any other.
func (s *stack) sit(seat *room.Seat, c command.Command) {
	s.leaveRoom()
	screen := play.NewRoom(s.visit, seat)
	s.Push(screen)
	if c.OpensRoom() && c.Room != "" {
		screen.NoteDifferences(asMeant(c, seat))
	}
	if c.Keep {
		screen.Keep()
	}
}

func (s *stack) Reopen(code room.Code, setup room.Setup) error {
	c := command.Command{Verb: command.Race, Rules: setup.Rules, Seed: setup.Seed, Plan: setup.Plan, Room: code}
	if setup.Together() {
		c.Verb = command.Coop
	}
	seat, err := s.visit.Server.Lobby.OpenNew(s.visitor(c), setup, code)
	if err != nil {
		return err
	}
	s.sit(seat, c)
	return nil
}

func (s *stack) leaveRoom() {
	if old := s.room(); old != nil {
		s.Raise(old)
		s.Back()
	}
}
