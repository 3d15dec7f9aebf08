package command

import (
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
)

// argument is the one word that a verb may take besides its game and its flags.
type argument struct {
	name     string // what the help calls it
	optional bool

	// read checks the word and stores it in the parser's command. It is called after
	// the flags are read, and with "" if an optional argument was left out.
	read func(p *parser, typed string) error
}

var (
	roomArgument        = &argument{name: "CODE", read: (*parser).readRoom}
	runArgument         = &argument{name: "ID", read: (*parser).readRun}
	leaderboardArgument = &argument{name: "BOARD", optional: true, read: (*parser).readLeaderboard}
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
