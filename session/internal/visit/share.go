package visit

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
)

// Share is a line to send to friends about a daily. It has the result, and nothing about the board.
type Share struct {
	Game   games.Name
	Day    scores.Day
	Result string
	Invite Invite
}

// DailyRun is how a run at a daily ended.
type DailyRun struct {
	Game     games.Name
	Day      scores.Day
	Won      bool
	Time     time.Duration
	Percent  int
	Rank, Of int // the Rank is 0 if there is none
}

// ShareOf returns the line that a player can send about a run.
func (s *Server) ShareOf(p *Player, run DailyRun) Share {
	share := Share{Game: run.Game, Day: run.Day, Invite: s.InviteTo(p, command.Daily, string(run.Game))}
	switch {
	case !run.Won:
		share.Result = fmt.Sprintf("stopped at %d%%", run.Percent)
	case run.Rank > 0:
		share.Result = fmt.Sprintf("%s, #%d of %d", text.Time(run.Time), run.Rank, run.Of)
	default:
		share.Result = text.Time(run.Time) + " (unranked)"
	}
	return share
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

// KeepStandings leaves the standings of a seat's room on the terminal after the visit, if it has played a round.
func (p *Player) KeepStandings(seat *room.Seat) {
	latest, ok := seat.Standings()
	if !ok {
		return
	}

	isSameRoom := func(left report.Report) bool { return strings.EqualFold(left.Room, latest.Room) }
	p.roomsLeft = append(slices.DeleteFunc(p.roomsLeft, isSameRoom), latest)
	p.roomsLeft = p.roomsLeft[max(0, len(p.roomsLeft)-maxRoomsLeft):]
}

// ExitLines returns what should stay on the terminal after the visit.
func (p *Player) ExitLines(server command.Address) []string {
	var lines []string
	for _, left := range p.roomsLeft {
		lines = append(lines, left.Summary(p.Identity)...)
		ways := WaysToResults(server, p, room.Code(left.Room), left.Event)
		lines = append(lines, "Full results: "+ways.InSentence(), "")
	}
	for _, share := range p.shares {
		lines = append(lines, share.String())
	}
	if p.challenge != nil {
		lines = append(lines, p.challenge.String())
	}
	return lines
}
