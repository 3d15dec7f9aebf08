package play

import (
	"fmt"
	"slices"
	"strings"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
)

// cupNews says how a cup stands after a round.
type cupNews struct {
	view  *room.View
	theme *ui.Theme
}

// endedCupRound reports whether the round that has ended was one of a cup or a knockout.
func endedCupRound(view *room.View) bool {
	return view.Tally != nil && view.Tally.Plan.IsCup() && view.Tally.Played > 0 && !view.Round.Together()
}

// endedCup reports whether it was the last.
func endedCup(view *room.View) bool { return endedCupRound(view) && view.Tally.Over }

func ownStanding(view *room.View) (own room.Standing, hasRow bool) {
	own = lists.First(view.Tally.Standings, func(s room.Standing) bool { return s.Racer.ID == view.Me })
	return own, own.Racer.ID == view.Me
}

// lines says where the viewer stands in a cup, and what the round did to that.
func (c cupNews) lines() []ui.Text {
	own, hasRow := ownStanding(c.view)
	switch {
	case c.view.Tally.Over && hasRow:
		return []ui.Text{c.finalRank(own)}
	case c.view.Tally.Over:
		return []ui.Text{{Words: "The " + words.CupKind(c.view.Tally.Plan) + " is over.", Style: c.theme.Dim}}
	case !hasRow:
		return []ui.Text{c.roundWinner(), {Words: watcherNote(c.view), Style: c.theme.Dim}}
	case c.view.Tally.Plan.Knockout:
		return []ui.Text{c.knockoutFate(own), c.roundGain(own), c.nextCut()}
	case c.view.Own() == nil && own.Points == 0:
		welcome := ui.Text{Words: "You join in the next round, with no points.", Style: ui.Bold}
		return []ui.Text{welcome, c.roundWinner()}
	default:
		return []ui.Text{c.overallRank(own), c.roundGain(own), c.roundWinner()}
	}
}

func (c cupNews) roundWinner() ui.Text {
	round := &c.view.Round
	winners := round.Winners()
	var sentence string
	switch {
	case c.view.CameFirst():
		return ui.Text{}
	case round.Racers[0].Outcome != room.Finished:
		sentence = "Nobody finished the round."
	case len(winners) == 0:
		sentence = "Nobody who was still in finished the round."
	case len(winners) > 1:
		sentence = "The round was a dead heat in " + words.Standing(&winners[0]) + "."
	default:
		sentence = words.Member(*winners[0].Member) + " won the round in " + words.Standing(&winners[0]) + "."
	}
	return ui.Text{Words: sentence, Style: c.theme.Dim}
}

// rankAmong returns words such as "3rd of 24" or "joint 1st of 8".
func rankAmong(own room.Standing, standings []room.Standing) string {
	rank := fmt.Sprintf("%s of %d", words.Ordinal(own.Rank), len(standings))
	ties := func(other room.Standing) bool { return other.Rank == own.Rank && other.Racer.ID != own.Racer.ID }
	if slices.ContainsFunc(standings, ties) {
		return "joint " + rank
	}
	return rank
}

func (c cupNews) finalRank(own room.Standing) ui.Text {
	tally := c.view.Tally
	sentence := "You came " + rankAmong(own, tally.Standings)
	if !tally.Plan.Knockout {
		sentence += " with " + ui.Count(own.Points, "point")
	}
	if own.Rank <= len(ui.Podium{}) && own.Points > 0 {
		return ui.Text{Words: sentence + "!", Style: c.theme.Good}
	}
	return ui.Text{Words: sentence + ".", Style: ui.Bold}
}

func (c cupNews) overallRank(own room.Standing) ui.Text {
	standings := c.view.Tally.Standings
	sentence := "You are " + rankAmong(own, standings)
	if behind := standings[0].Points - own.Points; behind > 0 {
		return ui.Text{Words: sentence + ", " + ui.Count(behind, "point") + " behind the leader.", Style: ui.Bold}
	}
	if len(standings) > 1 && own.Points > standings[1].Points {
		sentence += ", " + ui.Count(own.Points-standings[1].Points, "point") + " ahead"
	}
	return ui.Text{Words: sentence + ".", Style: c.theme.Accent}
}

func (c cupNews) roundGain(own room.Standing) ui.Text {
	score := own.Scores[len(own.Scores)-1]
	switch {
	case c.view.Own() == nil:
		return ui.Text{}
	case !score.Finished:
		return ui.Text{Words: "No points: you did not finish."}
	}

	run := fmt.Sprintf("%s in %s", words.Ordinal(c.view.Round.RankAt(c.view.OwnIndex)), words.Standing(c.view.Own()))
	if score.Points == 0 {
		return ui.Text{Words: "You came " + run + ", for no points."}
	}
	return ui.Text{Words: "+" + ui.Count(score.Points, "point") + " for " + run + ".", Style: c.theme.Good}
}

func (c cupNews) knockoutFate(own room.Standing) ui.Text {
	tally := c.view.Tally
	switch {
	case !own.Out:
		return ui.Text{Words: fmt.Sprintf("You are through to round %d!", tally.Played+1), Style: c.theme.Accent}
	case own.OutIn == 0:
		return ui.Text{Words: "You came after the start, so you race for fun, with no points.", Style: ui.Bold}
	case own.OutIn == tally.Played:
		sentence := "You are out, " + rankAmong(own, tally.Standings) + ". Race on for fun."
		return ui.Text{Words: sentence, Style: c.theme.Bad}
	}
	return ui.Text{Words: fmt.Sprintf("You went out in round %d.", own.OutIn), Style: ui.Bold}
}

func (c cupNews) nextCut() ui.Text {
	tally := c.view.Tally
	sentence := fmt.Sprintf("Next round, %d of %d go through.", tally.Survivors, tally.Alive)
	if tally.Survivors == 1 {
		sentence = "The next round is the final."
	}
	return ui.Text{Words: sentence, Style: c.theme.Dim}
}

func (c cupNews) title() string {
	tally := c.view.Tally
	round := strings.ToLower(words.Round(tally.Played, tally.Plan.Rounds))
	switch {
	case tally.Over:
		return raceview.Cup{Tally: tally}.Verdict()
	case tally.Plan.Knockout:
		return fmt.Sprintf("Knockout after %s: %d left", round, tally.Alive)
	}
	return "Standings after " + round
}

func howItRanks(plan format.Plan) string {
	if plan.Knockout {
		return "The slowest go out in each round, and whoever lasts longer ranks higher, whatever their points. "
	}
	return "Finishing a round earns a point, and one more for each racer that you beat. " +
		"On equal points, more finished rounds and then a lower total time put you ahead. "
}

// nextCupNews says in a waiting room which round is next, and then as much of how things stand as fits.
func nextCupNews(view *room.View, width int) string {
	plan := view.Setup.Plan
	news := words.Round(nextCupRound(view), plan.Rounds) + " is next."
	if plan.Knockout {
		news = fmt.Sprintf("Knockout round %d is next.", nextCupRound(view))
	}
	if !view.CupUnderWay() {
		return news
	}

	add := func(applies bool, sentence string) {
		if applies && len(news)+1+len(sentence) <= width {
			news += " " + sentence
		}
	}
	own, hasRow := ownStanding(view)
	add(plan.Knockout && own.Out, "You are out.")
	add(plan.Knockout, fmt.Sprintf("%d of %d go on.", view.Tally.Survivors, view.Tally.Alive))
	if hasRow && !plan.Knockout {
		add(true, "You have "+ui.Count(own.Points, "point")+".")
		add(true, "You are "+words.Ordinal(own.Rank)+".")
	}
	return news
}
