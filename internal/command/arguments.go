package command

import (
	"fmt"
	"strings"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
)

// argument is the one word that a verb may take besides its game and its flags.
type argument struct {
	name      string // what the help calls it
	optional  bool
	hasSpaces bool // several words are taken as one, so it needs no quotes

	// read checks the word and stores it in the parser's command. It is called after
	// the flags are read, and with "" if an optional argument was left out.
	read func(p *parser, typed string) error
}

var (
	roomArgument        = &argument{name: "CODE", read: (*parser).readRoom}
	runArgument         = &argument{name: "ID", read: (*parser).readRun}
	leaderboardArgument = &argument{name: "LEADERBOARD", optional: true, read: (*parser).readLeaderboard}
	nameArgument        = &argument{name: "NAME", optional: true, hasSpaces: true, read: (*parser).readName}
	linkCodeArgument    = &argument{name: "CODE", optional: true, hasSpaces: true, read: (*parser).readSecret}
	ticketArgument      = &argument{name: "TICKET", hasSpaces: true, read: (*parser).readSecret}
	fingerprintArgument = &argument{name: "FINGERPRINT", read: (*parser).readFingerprint}
)

func (a *argument) syntax() string {
	if a.optional {
		return "[" + a.name + "]"
	}
	return a.name
}

func (p *parser) readRoom(typed string) (err error) {
	p.command.Room, err = room.ParseCode(typed)
	return err
}

func (p *parser) readRun(typed string) (err error) {
	p.command.Run, err = scores.ParseRunID(typed)
	return err
}

func (p *parser) readName(typed string) error {
	name := players.ParseName(strings.TrimSpace(typed))
	name.Text = text.Name(name.Text)
	if typed != "" && name.Text == "" {
		return fmt.Errorf("%.40q is not a name: give one from a leaderboard, or none for your own profile", typed)
	}
	p.command.Name = name
	return nil
}

func (p *parser) readSecret(typed string) error {
	p.command.Secret = players.ParseSecret(typed)
	if typed != "" && p.command.Secret == "" {
		return p.withUsage(fmt.Errorf("%.40q has no letters or digits", typed))
	}
	return nil
}

func (p *parser) readFingerprint(typed string) error {
	p.command.Fingerprint = strings.TrimSpace(typed)
	return nil
}
