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
	"play.example/warren/session/internal/replay"
	"play.example/warren/session/internal/stage"
	"play.example/warren/session/internal/visit"
)

// usher finds the player the seat that a command asks for.
type usher struct {
	visit visit.Visit
	stack *stack
	// declined has the guests whose seats this one has said are not theirs.
	declined []*players.Player
}

// visitor is the player as a room knows them, when they come by a command.
func (u *usher) visitor(c command.Command) room.Visitor {
	player := u.visit.Player
	return room.Visitor{
		Player:   player.Identity,
		Likeness: player.Likeness,
		Origin:   player.Origin,
		Budget:   player.Budget,
		Box:      u.visit.Clock.Box,
		Muted:    player.Muted,
		Via:      c.Canonical(),
	}
}

// arrive opens the first screen, unless the player has a seat to go back to.
func (u *usher) arrive(c command.Command) error {
	// A host may run the projector with the key that they race with. Opening a room or a try offers any seat there.
	if c.Verb == command.Stage || c.SeatRoom() != "" || u.isInTry(c) {
		return u.visit.Screens.Open(c)
	}
	if u.offerSeats(c) {
		return nil
	}

	held, found := u.visit.Server.Lobby.Finder.Held(u.visitor(c))
	goOn := func() error { return u.visit.Screens.Open(c) }
	inBrowser := u.visit.Player.InBrowser()
	switch {
	case found && c.Verb == command.Quick: // Going on may lead to the same room, which would ask again.
		return u.offerSecondSeat(held, c)
	case found:
		return u.offerHeld(held, c, "no, go on", goOn)
	case c.Verb == command.Ghost && inBrowser:
		return u.introduceGhost(c)
	case c.Verb == command.Daily && !inBrowser && !u.hasHadTry(c.Rules.Game()): // Whoever types it means it.
		return u.enterTry(c)
	}
	return goOn()
}

// introduceGhost asks before the race, since a link or a page that reconnects must not spend the first try.
func (u *usher) introduceGhost(c command.Command) error {
	run, err := replay.Load(u.visit, c.Run)
	if err != nil || !run.HasGhost() {
		return u.visit.Screens.Open(c) // which says why not, or offers a way round
	}
	u.stack.Push(menu.NewChallenge(u.visit, c.Run, run, func() { u.visit.Screens.Go(c) }))
	return nil
}

// offerHeld goes back to a seat that was dropped, and asks before it takes over one that is in use.
func (u *usher) offerHeld(held room.Held, c command.Command, no string, instead func() error) error {
	resume := func() error {
		seat, err := held.Resume(u.visitor(c))
		if err == nil {
			u.sit(seat, c)
		}
		return err
	}

	if !held.Away {
		report := u.visit.Status.Report
		u.stack.Push(menu.NewTakeover(u.visit, held, func() { report(resume()) }, no, func() { report(instead()) }))
		return nil
	}
	if err := resume(); err != nil { // the seat has just been given up
		return instead()
	}
	return nil
}

func (u *usher) offerSecondSeat(held room.Held, c command.Command) error {
	who := u.visitor(c)
	who.SecondSeat = true
	return u.offerHeld(held, c, "take a second seat", func() error { return u.enterAs(who, c) })
}

func (u *usher) openStage(c command.Command) error {
	projector := u.visitor(c)
	projector.IsStage = true
	seat, err := u.visit.Server.Lobby.Watch(projector, c.Room)
	if err != nil {
		return err
	}
	return u.stack.show(stage.New(u.visit, seat))
}

// askToEnter asks first if entering means leaving a room that others can be in.
// That happens when a game is started from a leaderboard that covers the room.
func (u *usher) askToEnter(c command.Command) error {
	if old := u.stack.room(); old != nil {
		if view, err := old.Seat().View(); err == nil && view.Kind.Shared && !isHop(view, c) {
			question := fmt.Sprintf("Leave room %s to play this board?", view.Code)
			switch c.Verb {
			case command.Ghost:
				question = fmt.Sprintf("Leave room %s to race this ghost?", view.Code)
			case command.Quick:
				question = fmt.Sprintf("Leave room %s for the quick match?", view.Code)
			default: // It is a board from a leaderboard.
			}
			u.visit.Status.Confirm(question, func() { u.visit.Status.Report(u.enter(c)) })
			return nil
		}
	}
	return u.enter(c)
}

// isHop reports whether a command leads from one quick match to another, which loses nothing.
func isHop(from room.View, c command.Command) bool { return from.Kind.Rolls && c.Verb == command.Quick }

func (u *usher) enter(c command.Command) error {
	if c.SeatRoom() != "" && u.offerSeats(c) {
		return nil
	}

	return u.enterAs(u.visitor(c), c)
}

func (u *usher) enterAs(who room.Visitor, c command.Command) error {
	seat, err := u.takeSeat(who, c)
	if seated, ok := errors.AsType[*room.SeatedError](err); ok {
		return u.offerSecondSeat(seated.Held, c)
	}
	if err != nil {
		return err
	}

	var refusal error
	if c.OpensRoom() {
		refusal = applyTyped(seat, c)
	}
	u.sit(seat, c)
	u.visit.Status.Report(refusal)
	return nil
}

func (u *usher) takeSeat(who room.Visitor, c command.Command) (*room.Seat, error) {
	lobby := u.visit.Server.Lobby
	switch c.Verb {
	case command.Solo:
		return lobby.Solo(who, c.Rules, c.Seed)
	case command.Race:
		return lobby.Open(who, room.Setup{Rules: c.Rules, Seed: c.Seed, Plan: c.Plan, Programs: c.Programs}, c.Room)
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
		run, err := replay.Load(u.visit, c.Run)
		if err != nil {
			return nil, err
		}
		return lobby.Ghost(who, run)
	default:
		return nil, fmt.Errorf("%s has no screen", c.Verb)
	}
}

// sit shows the room of a seat that a command has led to, in place of any other.
func (u *usher) sit(seat *room.Seat, c command.Command) {
	u.stack.leaveRoom()
	screen := play.NewRoom(u.visit, seat)
	u.stack.Push(screen)
	if c.OpensRoom() && c.Room != "" {
		screen.NoteDifferences(asMeant(c, seat))
	}
	if c.Keep {
		screen.Keep()
	}
}
