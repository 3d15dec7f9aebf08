package session

import (
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/round"
)

// withTyped returns a kept room's setup, changed by what a command spells out and by none of its defaults.
func withTyped(setup room.Setup, c command.Command) room.Setup {
	isOtherGame := c.Rules.Game() != setup.Rules.Game()
	if c.Typed.Options || isOtherGame && (c.Typed.Game || c.Verb == command.Coop) {
		setup.Rules = c.Rules
	}
	if c.Typed.Plan {
		setup.Plan = c.Plan
	}
	setup.Programs = setup.Programs || c.Programs
	if c.Seed != "" {
		setup.Seed = c.Seed
		setup.SeedHidden = false
	}

	if c.Verb == command.Coop {
		setup.Way = round.Together
	} else if setup.Together() {
		setup.Way = round.Race
	}
	return setup
}

// applyTyped gives an owner who has just come the options that they typed, unless that would disturb an event.
func applyTyped(seat *room.Seat, c command.Command) error {
	view, err := seat.View()
	if err != nil || !view.Owns || view.Host != view.Me {
		return err
	}
	isBusy := !view.BetweenRounds() || view.Tally.UnderWay
	if wanted := withTyped(view.Setup, c); wanted != view.Setup && !isBusy {
		return seat.Host.Configure(wanted)
	}
	return nil
}

// asMeant returns a command with a kept room's options in place of the defaults that nobody typed.
func asMeant(c command.Command, seat *room.Seat) command.Command {
	if view, err := seat.View(); err == nil && view.Owner != nil {
		wanted := withTyped(view.Setup, c)
		c.Rules = wanted.Rules
		c.Plan = wanted.Plan
	}
	return c
}
