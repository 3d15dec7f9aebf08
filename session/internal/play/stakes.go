package play

import (
	"fmt"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

const (
	// dangerMark is for a racer who would go out of the knockout if the round ended now.
	dangerMark = "!"
	// outMark is for a racer who is out of it already.
	outMark = 'x'
)

// cupRound says which round of a cup is under way. Its words are empty outside a cup.
type cupRound struct {
	long, short string
}

func describeCupRound(view room.View) cupRound {
	tally := view.Tally
	if tally == nil || !tally.Plan.IsCup() || view.Phase == room.Results || view.Round.Together {
		return cupRound{}
	}

	number := tally.Played + 1
	switch {
	case !tally.Plan.Knockout:
		round := words.Round(number, tally.Plan.Rounds)
		return cupRound{long: round, short: round}
	case tally.Survivors == 1:
		return cupRound{long: words.TheFinal, short: "Final"}
	}
	return cupRound{
		long:  fmt.Sprintf("Round %d: %d of %d go through", number, tally.Survivors, tally.Alive),
		short: fmt.Sprintf("Round %d: top %d", number, tally.Survivors),
	}
}

// inKnockoutRound reports whether a round of a knockout is counting down or being raced.
func (s *seating) inKnockoutRound() bool {
	return s.view.Tally != nil && s.view.Tally.Plan.Knockout && s.view.Phase != room.Results && !s.together()
}

// inDanger reports whether the viewer would go out of the knockout if the round ended now.
func (s *seating) inDanger() bool {
	return s.view.OwnPlace() >= 0 && s.view.Round.InDanger(s.view.OwnPlace())
}

// isKnockedOut reports whether the viewer has a run in a knockout that they are out of.
func (s *seating) isKnockedOut() bool {
	return s.view.Own() != nil && s.view.Own().Out
}

// drawStakesMark takes one column, which is blank for a racer who is safe.
func (s *seating) drawStakesMark(line *frame.Line, place int) {
	switch round := &s.view.Round; {
	case round.InDanger(place):
		line.Put(dangerMark, s.display.Theme.Bad)
	case round.Racers[place].Out && s.inKnockoutRound():
		line.Repeat(outMark, 1, s.display.Theme.Dim)
	default:
		line.X++
	}
}

// stakesAt says how a place stands in a knockout. For a place of -1 it explains the mark of danger.
func (s *seating) stakesAt(place int) ui.Text {
	theme := s.display.Theme
	switch round := &s.view.Round; {
	case place < 0:
		return ui.Text{Words: dangerMark + " marks danger", Style: theme.Dim}
	case round.InDanger(place):
		return ui.Text{Words: dangerMark + " in danger", Style: theme.Bad}
	case round.Racers[place].Out:
		return ui.Text{Words: "just for fun", Style: theme.Dim}
	}
	return ui.Text{Words: "safe so far", Style: theme.Good}
}

// stakesNote tells a racer in a knockout what the round means for them.
func (s *seating) stakesNote() ui.Text {
	theme := s.display.Theme
	switch {
	case !s.inKnockoutRound() || s.view.Own() == nil:
		return ui.Text{}
	case s.isKnockedOut():
		return ui.Text{Words: "You are out, but can race for fun.", Style: theme.Dim}
	case s.view.Tally.Survivors == 1:
		return ui.Text{Words: "Win this round to win the knockout.", Style: theme.Accent}
	}
	aim := fmt.Sprintf("Finish in the top %d to go through.", s.view.Tally.Survivors)
	return ui.Text{Words: aim, Style: theme.Accent}
}
