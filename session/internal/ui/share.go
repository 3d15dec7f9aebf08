package ui

import (
	"fmt"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
)

// Share tells of a daily without giving anything away.
type Share struct {
	Game   games.Name
	Day    scores.Day
	Result string
	Invite string // the ssh line that plays it
}

// Boast returns the words that go before the Invite.
func (s Share) Boast() string {
	return fmt.Sprintf("Warren daily %s %s: %s. Your turn:", s.Game, s.Day, s.Result)
}

// KeepShare leaves a Share on the terminal after the visit, if it is the first of its daily.
func (p *Player) KeepShare(share Share) {
	sameDaily := func(kept Share) bool { return kept.Game == share.Game && kept.Day == share.Day }
	if !slices.ContainsFunc(p.shares, sameDaily) {
		p.shares = append(p.shares, share)
	}
}

// ExitLines returns what should stay on the terminal after the visit.
func (p *Player) ExitLines() []string {
	var lines []string
	for _, share := range p.shares {
		lines = append(lines, share.Boast()+" "+share.Invite)
	}
	return lines
}
