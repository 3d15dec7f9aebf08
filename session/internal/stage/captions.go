package stage

import (
	"fmt"
	"image"
	"strings"

	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

func (s *Screen) hasStandings() bool { return s.view.Tally != nil && s.view.Tally.Played > 0 }

func (s *Screen) cupIsOver() bool { return s.hasStandings() && s.view.Tally.Over }

// cupGoesOn reports whether a cup has begun, and the next round will add to it.
func (s *Screen) cupGoesOn() bool {
	tally := s.view.Tally
	return s.hasStandings() && tally.Plan.IsCup() && !tally.Over && tally.Plan == s.view.Setup.Plan
}

// roundName names the round that is on or has just ended or, in the waiting room, the next one.
func (s *Screen) roundName() string {
	if s.together() {
		return "Together"
	}
	tally := s.view.Tally
	if tally == nil {
		return "Quick match"
	}
	if s.view.Phase == room.Waiting && !s.cupGoesOn() {
		return s.planName()
	}

	number := tally.Played
	if s.view.Phase != room.Results {
		number++
	}
	if tally.Plan.Knockout && tally.Survivors == 1 && s.view.Phase != room.Results {
		return words.TheFinal
	}
	return words.Round(number, tally.Plan.Rounds)
}

func (s *Screen) planName() string {
	switch plan := s.view.Setup.Plan; {
	case plan.Knockout:
		return "Knockout"
	case plan.Rounds > 0:
		return "Cup of " + ui.Count(plan.Rounds, "round")
	case plan.FirstTo > 0:
		return "First to " + ui.Count(plan.FirstTo, "win")
	}
	return ""
}

func (s *Screen) raceClock() string { return text.Clock(s.visit.Clock.Now.Sub(s.view.Round.Start)) }

// inviteLine returns the ssh line that brings a newcomer to the room.
func (s *Screen) inviteLine() string {
	return s.visit.Server.Address.Line(string(s.invitedTo()) + " " + string(s.view.Code))
}

// invitedTo returns what a newcomer can do in the room.
func (s *Screen) invitedTo() command.Verb {
	if s.view.Locked || s.teamIsFull() {
		return command.Watch
	}
	return command.Join
}

// link returns where a newcomer's browser goes, or "" if the server has no page.
func (s *Screen) link() string {
	return s.visit.Server.Address.Link(s.invitedTo(), string(s.view.Code))
}

// note returns the words of the status line.
func (s *Screen) note() ui.Text {
	clock := s.visit.Clock
	theme := s.theme()
	switch {
	case s.lost != nil:
		return ui.Text{Words: text.Sentence(s.lost.Error()), Style: theme.Dim}.Clipped(s.visit.Display.TextWidth())
	case s.view.StartsAt.After(clock.Now):
		seconds := clock.SecondsUntil(s.view.StartsAt)
		return ui.Text{Words: fmt.Sprintf("The next round starts in %d s.", seconds), Style: theme.Accent}
	case s.view.Phase == room.Racing && !s.view.Round.Closes.IsZero():
		seconds := max(0, clock.SecondsUntil(s.view.Round.Closes))
		return ui.Text{Words: fmt.Sprintf("The round ends in %d s.", seconds), Style: theme.Accent}
	case s.view.Phase == room.Racing && s.together() && s.board.team.News(theme).Words != "":
		return s.board.team.News(theme).Clipped(s.visit.Display.TextWidth())
	case s.view.Phase == room.Waiting && s.teamIsFull():
		return ui.Text{Words: "The team is full.", Style: theme.Dim}
	case s.view.Locked:
		return ui.Text{Words: "The room is locked.", Style: theme.Dim}
	case s.view.Phase == room.Waiting && !s.cupGoesOn():
		return ui.Text{} // the body has the invitation
	case s.view.Phase == room.Results && s.cupIsOver():
		return s.resultsLink()
	case s.link() == "":
		return s.firstThatFits(s.inviteLine())
	}
	// The link goes before the ssh line, since everybody has a browser.
	return s.firstThatFits(s.inviteLine()+"  or  "+s.link(), s.link(), s.inviteLine())
}

// resultsLink says where a browser can see the results, if the server has a page. The body has their ssh line.
func (s *Screen) resultsLink() ui.Text {
	link := s.visit.Server.Address.Link(command.Watch, string(s.view.Code))
	if link == "" {
		return ui.Text{}
	}
	return s.firstThatFits("In a browser: "+link, link)
}

// firstThatFits chooses among wordings for the status line, where a second line would cover the body.
func (s *Screen) firstThatFits(wordings ...string) ui.Text {
	for _, wording := range wordings {
		if len(wording) <= s.visit.Display.TextWidth() {
			return ui.Text{Words: wording, Style: ui.Bold}
		}
	}
	return ui.Text{}
}

// roundVerdict says who won the round that has just ended. It is for a headline of that size.
func (s *Screen) roundVerdict(size image.Point) string {
	if champion := s.view.Champion; champion != nil {
		return words.Member(*champion) + " takes the series"
	}

	var winners []string
	for _, racer := range s.view.Round.Winners() {
		winners = append(winners, words.Member(*racer.Member))
	}
	short := verdict(winners, "")
	if !s.cupGoesOn() {
		return short
	}

	// "wins" alone can be taken for the end of the cup, but small type cannot be read from the back of a room.
	full := verdict(winners, fmt.Sprint(" round ", s.view.Tally.Played))
	if s.theme().FitHeadline(short, size).IsLarge() && !s.theme().FitHeadline(full, size).IsLarge() {
		return short
	}
	return full
}

func (s *Screen) cupVerdict() string {
	var winners []string
	for _, standing := range s.view.Tally.Standings {
		if standing.Rank == 1 && standing.Points > 0 {
			winners = append(winners, words.Member(standing.Racer))
		}
	}
	return verdict(winners, " the "+words.CupKind(s.view.Tally.Plan))
}

func verdict(winners []string, prize string) string {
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
