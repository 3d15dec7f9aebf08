package play

import (
	"fmt"
	"slices"

	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// cupNews says where the viewer stands in a cup, and what the round did to that.
func (r *results) cupNews() []ui.Text {
	s := r.seating
	own, hasRow := r.ownStanding()
	var news []ui.Text
	switch {
	case r.cupIsOver() && hasRow:
		news = append(news, r.finalPlace(own))
	case r.cupIsOver():
		news = append(news, ui.Text{Words: "The " + r.cupKind() + " is over.", Style: s.display.Theme.Dim})
	case !hasRow:
		news = append(news, r.roundWinner(), ui.Text{Words: s.watcherNote(), Style: s.display.Theme.Dim})
	case s.view.Tally.Plan.Knockout:
		news = append(news, r.knockoutFate(own), r.roundGain(own), r.nextCut())
	case s.view.Own() == nil && own.Points == 0:
		welcome := ui.Text{Words: "You join in the next round, with no points.", Style: ui.Bold}
		news = append(news, welcome, r.roundWinner())
	default:
		news = append(news, r.overallPlace(own), r.roundGain(own), r.roundWinner())
	}

	if s.unsaved() {
		news = append(news, r.verdict)
	}
	return append(news, r.ticket...)
}

func (r *results) roundWinner() ui.Text {
	round := &r.seating.view.Round
	winners := round.Winners()
	var sentence string
	switch {
	case r.won():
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
	return ui.Text{Words: sentence, Style: r.seating.display.Theme.Dim}
}

// placeAmong returns words such as "3rd of 24" or "joint 1st of 8".
func placeAmong(own room.Standing, standings []room.Standing) string {
	place := fmt.Sprintf("%s of %d", words.Ordinal(own.Rank), len(standings))
	ties := func(other room.Standing) bool { return other.Rank == own.Rank && other.Racer.ID != own.Racer.ID }
	if slices.ContainsFunc(standings, ties) {
		return "joint " + place
	}
	return place
}

func (r *results) finalPlace(own room.Standing) ui.Text {
	tally := r.seating.view.Tally
	sentence := "You came " + placeAmong(own, tally.Standings)
	if !tally.Plan.Knockout {
		sentence += " with " + ui.Count(own.Points, "point")
	}
	if own.Rank <= len(ui.Podium{}) && own.Points > 0 {
		return ui.Text{Words: sentence + "!", Style: r.seating.display.Theme.Good}
	}
	return ui.Text{Words: sentence + ".", Style: ui.Bold}
}

func (r *results) overallPlace(own room.Standing) ui.Text {
	standings := r.seating.view.Tally.Standings
	sentence := "You are " + placeAmong(own, standings)
	if behind := standings[0].Points - own.Points; behind > 0 {
		return ui.Text{Words: sentence + ", " + ui.Count(behind, "point") + " behind the leader.", Style: ui.Bold}
	}
	if len(standings) > 1 && own.Points > standings[1].Points {
		sentence += ", " + ui.Count(own.Points-standings[1].Points, "point") + " ahead"
	}
	return ui.Text{Words: sentence + ".", Style: r.seating.display.Theme.Accent}
}

func (r *results) roundGain(own room.Standing) ui.Text {
	s := r.seating
	score := own.Scores[len(own.Scores)-1]
	switch {
	case s.view.Own() == nil:
		return ui.Text{}
	case !score.Finished:
		return ui.Text{Words: "No points: you did not finish."}
	}

	run := fmt.Sprintf("%s in %s", words.Ordinal(s.view.Round.RankAt(s.view.OwnPlace())), words.Standing(s.view.Own()))
	if score.Points == 0 {
		return ui.Text{Words: "You came " + run + ", for no points."}
	}
	return ui.Text{Words: "+" + ui.Count(score.Points, "point") + " for " + run + ".", Style: s.display.Theme.Good}
}

func (r *results) knockoutFate(own room.Standing) ui.Text {
	theme := r.seating.display.Theme
	tally := r.seating.view.Tally
	switch {
	case !own.Out:
		return ui.Text{Words: fmt.Sprintf("You are through to round %d!", tally.Played+1), Style: theme.Accent}
	case own.OutIn == 0:
		return ui.Text{Words: "You came after the start, so you race for fun, with no points.", Style: ui.Bold}
	case own.OutIn == tally.Played:
		sentence := "You are out, " + placeAmong(own, tally.Standings) + ". Race on for fun."
		return ui.Text{Words: sentence, Style: theme.Bad}
	}
	return ui.Text{Words: fmt.Sprintf("You went out in round %d.", own.OutIn), Style: ui.Bold}
}

func (r *results) nextCut() ui.Text {
	tally := r.seating.view.Tally
	sentence := fmt.Sprintf("Next round, %d of %d go through.", tally.Survivors, tally.Alive)
	if tally.Survivors == 1 {
		sentence = "The next round is the final."
	}
	return ui.Text{Words: sentence, Style: r.seating.display.Theme.Dim}
}

// whatComesNext is the status line of a race's results.
func (r *results) whatComesNext() ui.Text {
	s := r.seating
	theme := s.display.Theme
	next := "a rematch"
	switch {
	case s.together():
		next = "a new game"
	case r.cupIsOver():
		next = "a new " + r.cupKind()
	case r.inCup():
		next = fmt.Sprintf("round %d", s.view.Tally.Played+1)
	}

	switch {
	case !s.view.StartsAt.IsZero():
		sentence := fmt.Sprintf("%s starts in %ds", next, s.clock.SecondsUntil(s.view.StartsAt))
		return ui.Text{Words: text.Sentence(sentence), Style: theme.Accent}
	case r.cupIsOver() && !s.hosting():
		return ui.Text{}
	case !s.hosting():
		waiting := "Waiting for " + s.hostName() + " to start " + next + "."
		return ui.Text{Words: waiting, Style: theme.Dim}.Clipped(s.display.TextWidth())
	case r.inCup() && !r.cupIsOver():
		advice := s.display.Wording("Enter starts "+next+"; o changes the game.", "You start "+next+".")
		return ui.Text{Words: advice, Style: theme.Dim}.Clipped(s.display.TextWidth())
	}
	return ui.Text{}
}
