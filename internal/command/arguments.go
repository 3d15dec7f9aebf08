package command

import (
	"fmt"
	"strings"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
)

// argument is the one word that a verb may take besides its game and its flags. parser.readArgument reads it.
type argument struct {
	name      string // what the help calls it
	optional  bool
	hasSpaces bool // several words are taken as one, so it needs no quotes
}

var (
	roomArgument        = &argument{name: "CODE"}
	runArgument         = &argument{name: "ID"}
	leaderboardArgument = &argument{name: "LEADERBOARD", optional: true}
	nameArgument        = &argument{name: "NAME", optional: true, hasSpaces: true}
	linkCodeArgument    = &argument{name: "CODE", optional: true, hasSpaces: true}
	ticketArgument      = &argument{name: "TICKET", hasSpaces: true}
	fingerprintArgument = &argument{name: "FINGERPRINT"}
)

func (a *argument) syntax() string {
	if a.optional {
		return "[" + a.name + "]"
	}
	return a.name
}

// readArgument is called after the flags are read, and with "" if an optional argument was left out.
func (p *parser) readArgument(typed string, flags, options given) (err error) {
	c := &p.command
	switch p.spec.argument {
	case roomArgument:
		c.Room, err = room.ParseCode(typed)
	case runArgument:
		c.Run, err = scores.ParseRunID(typed)
	case leaderboardArgument:
		request := leaderboardRequest{catalog: p.catalog, choices: options.choices(), seed: c.Seed}
		c.Leaderboard, err = request.read(typed, flags[periodFlag])
		c.Page = max(c.Page, 1)
	case nameArgument:
		c.Name = players.ParseName(strings.TrimSpace(typed))
		c.Name.Text = text.Name(c.Name.Text)
		if typed != "" && c.Name.Text == "" {
			return fmt.Errorf("%.40q is not a name: give one from a leaderboard, or none for your own profile", typed)
		}
	case linkCodeArgument, ticketArgument:
		c.Secret = players.ParseSecret(typed)
		if typed != "" && c.Secret == "" {
			return p.withUsage(fmt.Errorf("%.40q has no letters or digits", typed))
		}
	case fingerprintArgument:
		c.Fingerprint = strings.TrimSpace(typed)
	}
	return err
}
