package raceview

import (
	"fmt"
	"slices"
	"strings"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// Cup is a tally as one viewer sees it.
type Cup struct {
	Tally  *room.Tally
	Theme  *ui.Theme
	Viewer room.MemberID // zero for none
	// Focus is the index of the standing that a long table is scrolled to. At zero
	// the table shows the top and the viewer.
	Focus int
}

// OwnRow returns the viewer's index among the standings, or -1.
func (c Cup) OwnRow() int {
	return slices.IndexFunc(c.Tally.Standings, func(s room.Standing) bool { return s.Racer.ID == c.Viewer })
}

func (c Cup) entry(s *room.Standing) entry {
	return entry{theme: c.Theme, member: &s.Racer, marker: ui.MarkerOf(&s.Racer, c.Viewer), rank: s.Rank}
}

// DrawPodium stands the first three ranks on their steps. It needs four rows.
func (c Cup) DrawPodium(area frame.Area) {
	var podium ui.Podium
	for _, s := range c.Tally.Standings {
		if hasEarned := s.Points > 0 || s.OutIn > 0; hasEarned && s.Rank <= len(podium) {
			c.entry(&s).standOn(&podium, c.figureOf(&s, area.Size().X))
		}
	}
	c.Theme.DrawPodium(area, podium)
}

// tieBreakFrom is the width of podium from which a step has room to say what broke a tie.
const tieBreakFrom = 66

// figureOf returns what earned a racer their step, on a podium of that width.
func (c Cup) figureOf(s *room.Standing, width int) string {
	if c.Tally.Plan.Knockout {
		return c.fateOf(s).Words
	}

	isLevelOnPoints := func(other room.Standing) bool { return other.Points == s.Points && other.Rank != s.Rank }
	rival := slices.IndexFunc(c.Tally.Standings, isLevelOnPoints)
	switch {
	case rival < 0 || width < tieBreakFrom:
		return ui.Count(s.Points, "point")
	case c.Tally.Standings[rival].Finishes != s.Finishes:
		return fmt.Sprintf("%d pts in %s", s.Points, ui.Count(s.Finishes, "round"))
	case text.Time(c.Tally.Standings[rival].Total) == text.Time(s.Total): // a few milliseconds decided
		return fmt.Sprintf("%d pts in %.3fs", s.Points, s.Total.Seconds())
	}
	return fmt.Sprintf("%d pts in %s", s.Points, text.Time(s.Total))
}

// Verdict says who has won a cup that is over.
func (c Cup) Verdict() string {
	winners := lists.Where(c.Tally.Standings, func(s room.Standing) bool { return s.Rank == 1 && s.Points > 0 })
	names := lists.Map(winners, func(s room.Standing) string { return words.Member(s.Racer) })
	return Verdict(names, " the "+words.CupKind(c.Tally.Plan))
}

// Verdict says that some racers win a prize, which is empty or starts with a space.
func Verdict(winners []string, prize string) string {
	switch len(winners) {
	case 0:
		return "Nobody finished"
	case 1:
		return winners[0] + " wins" + prize
	case 2:
		return strings.Join(winners, " and ") + " win" + prize
	}
	return fmt.Sprintf("%d racers win%s", len(winners), prize)
}
