package ui

import (
	"fmt"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
)

// Share is a line to send to friends about a daily. It has the result, and nothing about the board.
type Share struct {
	Game   games.Name
	Day    scores.Day
	Result string
	Invite Invite
}

// Boast returns the words that go before the Invite.
func (s Share) Boast() string {
	return fmt.Sprintf("Warren daily %s %s: %s. Your turn:", s.Game, s.Day, s.Result)
}

// String returns the whole line, to be copied.
func (s Share) String() string { return s.Boast() + " " + s.Invite.String() }

// KeepShare leaves a Share on the terminal after the visit, if it is the first of its daily.
func (p *Player) KeepShare(share Share) {
	sameDaily := func(kept Share) bool { return kept.Game == share.Game && kept.Day == share.Day }
	if !slices.ContainsFunc(p.shares, sameDaily) {
		p.shares = append(p.shares, share)
	}
}

// maxRoomsLeft is how many rooms' standings stay on the terminal.
const maxRoomsLeft = 2

// roomLeft is what stays on the terminal of a room that the player was in.
type roomLeft struct {
	code  room.Code // folded
	lines []string
}

// KeepStandings leaves the standings of a seat's room on the terminal after the visit, if it has played a round.
func (p *Player) KeepStandings(seat *room.Seat, server command.Address) {
	results, ok := seat.Standings()
	if !ok {
		return
	}

	fullResults := server.TextLine(fmt.Sprint(command.Results, " ", results.Room))
	latest := roomLeft{
		code:  room.Code(results.Room).Folded(),
		lines: append(results.Summary(p.Identity.ID), "Full results: "+fullResults, ""),
	}

	p.roomsLeft = slices.DeleteFunc(p.roomsLeft, func(left roomLeft) bool { return left.code == latest.code })
	p.roomsLeft = append(p.roomsLeft, latest)
	p.roomsLeft = p.roomsLeft[max(0, len(p.roomsLeft)-maxRoomsLeft):]
}

// ExitLines returns what should stay on the terminal after the visit.
func (p *Player) ExitLines() []string {
	var lines []string
	for _, left := range p.roomsLeft {
		lines = append(lines, left.lines...)
	}
	for _, share := range p.shares {
		lines = append(lines, share.String())
	}
	return lines
}
