package play

import (
	"fmt"

	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// outcome says how a race ended for the viewer.
type outcome struct {
	view  *room.View
	theme *ui.Theme
}

// headline says how a round ended. Its style is the header's tone.
func (o outcome) headline() ui.Text {
	first := &o.view.Round.Racers[0]
	took := text.Time(first.Time)
	switch {
	case o.view.Kind.Alone && first.Outcome == room.Finished:
		return ui.Text{Words: `\o/ Solved in ` + took, Style: o.theme.Won}
	case o.view.Kind.Alone && first.Outcome == room.Lost:
		return ui.Text{Words: "Boom! Lost after " + took, Style: o.theme.Lost}
	case o.view.Kind.Alone && first.Outcome == room.GaveUp:
		return ui.Text{Words: "You gave up", Style: o.theme.Bar}
	case first.Outcome != room.Finished:
		return ui.Text{Words: "Nobody finished", Style: o.theme.Bar}
	}

	winners := o.view.Round.Winners()
	if len(winners) == 0 {
		return ui.Text{Words: "Nobody still in finished", Style: o.theme.Bar}
	}
	winningTime := text.Time(winners[0].Time)
	result := words.Member(*winners[0].Member) + " wins in " + winningTime
	if len(winners) > 1 {
		result = "A dead heat in " + winningTime
	}
	if o.view.CameFirst() {
		return ui.Text{Words: `\o/ ` + result, Style: o.theme.Won}
	}
	return ui.Text{Words: result, Style: o.theme.Bar}
}

// endedInDeadHeat reports whether several racers share the first rank.
func (o outcome) endedInDeadHeat() bool {
	round := &o.view.Round
	return len(round.Racers) > 1 && round.RankAt(1) == 1 && round.Racers[1].Outcome == room.Finished
}

// placing says how the viewer did against the others. It is empty for someone who did not race.
func (o outcome) placing() ui.Text {
	racers := o.view.Round.Racers
	index := o.view.OwnIndex
	if index < 0 {
		return ui.Text{}
	}
	rank := o.view.Round.RankAt(index)
	came := fmt.Sprintf("You came %s of %d", words.Ordinal(rank), len(racers))
	switch {
	case racers[index].Outcome != room.Finished:
		return ui.Text{Words: "You did not finish.", Style: o.theme.Bad}
	case racers[0].Out && o.view.CameFirst():
		return ui.Text{Words: "You win the round!", Style: o.theme.Accent}
	case racers[0].Out: // The fastest racer is not the winner, so nobody is measured against them.
		return ui.Text{Words: came + ".", Style: ui.Bold}
	case rank > 1:
		behind := text.Time(text.Behind(racers[index].Time, racers[0].Time))
		return ui.Text{Words: came + ", " + behind + " behind the winner.", Style: ui.Bold}
	case o.endedInDeadHeat():
		return ui.Text{Words: "You share the win in a dead heat!", Style: o.theme.Accent}
	case len(racers) > 1 && racers[1].Outcome == room.Finished && text.Behind(racers[1].Time, racers[0].Time) > 0:
		lead := text.Time(text.Behind(racers[1].Time, racers[0].Time))
		return ui.Text{Words: "You win by " + lead + "!", Style: o.theme.Accent}
	}
	return ui.Text{Words: "You win!", Style: o.theme.Accent}
}

// margin says who won a round of two, and by how much.
func (o outcome) margin() ui.Text {
	first, second := &o.view.Round.Racers[0], &o.view.Round.Racers[1]
	switch {
	case first.Outcome != room.Finished:
		return ui.Text{Words: "Neither finished, so nobody wins.", Style: ui.Bold}
	case first.Out:
		return o.placing()
	case o.endedInDeadHeat():
		return ui.Text{Words: "A dead heat: the win is shared!", Style: o.theme.Accent}
	}

	how := " by less than 0.01s"
	if second.Outcome != room.Finished {
		how = " as the only one to finish"
	} else if lead := text.Behind(second.Time, first.Time); lead > 0 {
		how = " by " + text.Time(lead)
	}
	if o.view.CameFirst() {
		return ui.Text{Words: "You win" + how + "!", Style: o.theme.Accent}
	}
	return ui.Text{Words: words.Member(*first.Member) + " wins" + how + ".", Style: ui.Bold}
}

func (o outcome) seriesNote() ui.Text {
	switch {
	case o.view.Champion != nil:
		return ui.Text{Words: words.Member(*o.view.Champion) + " takes the series!", Style: o.theme.Good}
	case o.view.Setup.Plan.FirstTo > 0:
		return ui.Text{Words: fmt.Sprintf("Series: first to %d wins.", o.view.Setup.Plan.FirstTo)}
	}
	return ui.Text{}
}

func seedNote(view *room.View) string {
	switch round := &view.Round; {
	case round.Seed == "" && round.Daily != 0:
		return "seed hidden today"
	case round.Seed == "":
		return "seed hidden for now"
	}
	return "seed " + text.Clean(string(view.Round.Seed))
}
