package play

import (
	"fmt"

	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// cupRound says which round of a cup is under way. Its words are empty outside a cup.
type cupRound struct {
	long, short string
}

func describeCupRound(view *room.View) cupRound {
	tally := view.Tally
	if tally == nil || !tally.Plan.IsCup() || view.Phase == room.Results || view.Round.Together() {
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

// before puts the round's words first, and drops the rest if it does not fit.
func (r cupRound) before(rest string, width int) string {
	if r.long == "" {
		return rest
	}
	return ui.FirstThatFits(width, r.long+". "+rest, r.long, r.short)
}

// after puts as many of the round's words as fit after the news.
func (r cupRound) after(news, separator string, width int) string {
	if r.long == "" {
		return news
	}
	return ui.FirstThatFits(width, news+separator+r.long, news+separator+r.short, news)
}

// inDanger reports whether the viewer would go out of the knockout if the round ended now.
func inDanger(view *room.View) bool {
	return view.OwnIndex >= 0 && view.Round.InDanger(view.OwnIndex)
}

// isKnockedOut reports whether the viewer has a run in a knockout that they are out of.
func isKnockedOut(view *room.View) bool {
	return view.Own() != nil && view.Own().Out
}

// stakesNote tells a racer in a knockout what the round means for them.
func stakesNote(view *room.View, theme *ui.Theme) ui.Text {
	switch {
	case !view.InKnockoutRound() || view.Own() == nil:
		return ui.Text{}
	case isKnockedOut(view):
		return ui.Text{Words: "You are out, but can race for fun.", Style: theme.Dim}
	case view.Tally.Survivors == 1:
		return ui.Text{Words: "Win this round to win the knockout.", Style: theme.Accent}
	}
	aim := fmt.Sprintf("Finish in the top %d to go through.", view.Tally.Survivors)
	return ui.Text{Words: aim, Style: theme.Accent}
}
