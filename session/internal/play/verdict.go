package play

import (
	"fmt"
	"slices"

	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// headline says how a round ended. Its style is the header's tone.
func (s *seating) headline() ui.Text {
	theme := s.display.Theme
	first := &s.view.Round.Racers[0]
	took := text.Time(first.Time)
	switch {
	case s.alone() && first.Outcome == room.Finished:
		return ui.Text{Words: `\o/ Solved in ` + took, Style: theme.Won}
	case s.alone() && first.Outcome == room.Lost:
		return ui.Text{Words: "Boom! Lost after " + took, Style: theme.Lost}
	case s.alone() && first.Outcome == room.GaveUp:
		return ui.Text{Words: "You gave up", Style: theme.Bar}
	case first.Outcome != room.Finished:
		return ui.Text{Words: "Nobody finished", Style: theme.Bar}
	}

	winners := s.view.Round.Winners()
	if len(winners) == 0 {
		return ui.Text{Words: "Nobody still in finished", Style: theme.Bar}
	}
	winningTime := text.Time(winners[0].Time)
	result := words.Member(*winners[0].Member) + " wins in " + winningTime
	if len(winners) > 1 {
		result = "A dead heat in " + winningTime
	}
	if s.cameFirst() {
		return ui.Text{Words: `\o/ ` + result, Style: theme.Won}
	}
	return ui.Text{Words: result, Style: theme.Bar}
}

// cameFirst reports whether the viewer won the round, alone or in a dead heat.
func (s *seating) cameFirst() bool {
	return slices.ContainsFunc(s.view.Round.Winners(), func(racer room.Racer) bool { return racer.ID == s.view.Me })
}

// endedInDeadHeat reports whether several racers share the first place.
func (s *seating) endedInDeadHeat() bool {
	round := &s.view.Round
	return len(round.Racers) > 1 && round.RankAt(1) == 1 && round.Racers[1].Outcome == room.Finished
}

func (s *seating) seedNote() string {
	switch round := &s.view.Round; {
	case round.Seed == "" && round.Daily != 0:
		return "seed hidden today"
	case round.Seed == "":
		return "seed hidden for now"
	}
	return "seed " + text.Clean(string(s.view.Round.Seed))
}

// verdict says where the viewer's run ranks, or why it does not.
func (s *seating) verdict() ui.Text {
	theme := s.display.Theme
	own := s.view.Own()
	switch {
	case own == nil:
		return ui.Text{Words: s.watcherNote(), Style: theme.Dim}
	case s.unsaved():
		return ui.Text{Words: "Result not saved: the server's disk failed, so a restart may lose it.", Style: theme.Bad}
	case own.Outcome != room.Finished:
		return ui.Text{Words: "Only finished runs are ranked.", Style: theme.Dim}
	case own.Verdict == nil:
		return ui.Text{Words: "Saving...", Style: theme.Dim}
	}

	rank, of := s.rank(own.Verdict)
	sentence, good := words.Verdict(*own.Verdict, rank, of)
	if good {
		return ui.Text{Words: sentence, Style: theme.Good}
	}
	return ui.Text{Words: sentence, Style: frame.Normal}
}

// ticketNote tells a guest who has just finished that their rank is not theirs yet. It is empty for anyone else.
func (s *seating) ticketNote() []ui.Text {
	own := s.view.Own()
	if own == nil || own.Verdict == nil || own.Verdict.Rank == 0 {
		return nil
	}
	ticket, ok := s.server.Archive.Ticket(s.player.Identity)
	if !ok {
		return nil
	}
	return []ui.Text{{Words: words.Ticket(ticket), Style: s.display.Theme.Accent}}
}

// unsaved reports whether the viewer raced, and their run or the race could not be stored.
func (s *seating) unsaved() bool {
	own := s.view.Own()
	return own != nil && (s.view.Round.Unsaved || own.Verdict != nil && own.Verdict.Unsaved)
}

// rank is read afresh, because rivals may have finished since the verdict.
func (s *seating) rank(verdict *scores.Verdict) (rank, of int) {
	leaderboard, open := verdict.LeaderboardOn(s.clock.Today())
	if !open || s.together() { // A player's own row may be that of another team.
		return verdict.Rank, verdict.Of
	}
	page := s.server.Scores.Read(leaderboard, s.player.Identity, 0, 0)
	return page.Own.Rank, page.Total
}

// share returns the line to send to friends about a daily, if there is one.
func (s *seating) share() (visit.Share, bool) {
	own := s.view.Own()
	if !s.view.Kind.Daily || own.Verdict == nil {
		return visit.Share{}, false
	}

	round := &s.view.Round
	game := round.Rules.Game().Info().Name
	share := visit.Share{Game: game, Day: round.Daily, Invite: s.server.InviteTo(s.player, command.Daily, string(game))}
	rank, of := s.rank(own.Verdict)
	switch {
	case own.Outcome == room.Finished && rank > 0:
		share.Result = fmt.Sprintf("%s, #%d of %d", text.Time(own.Time), rank, of)
	case own.Outcome == room.Finished:
		share.Result = text.Time(own.Time) + " (unranked)"
	case round.Ranked:
		share.Result = fmt.Sprintf("stopped at %d%%", own.Status.Progress)
	default:
		return visit.Share{}, false
	}
	return share, true
}

// placing says how the viewer did against the others. It is empty for someone who did not race.
func (s *seating) placing() ui.Text {
	racers := s.view.Round.Racers
	place := s.view.OwnPlace()
	switch {
	case place < 0:
		return ui.Text{}
	case racers[place].Outcome != room.Finished:
		return ui.Text{Words: "You did not finish.", Style: s.display.Theme.Bad}
	case racers[0].Out && s.cameFirst():
		return ui.Text{Words: "You win the round!", Style: s.display.Theme.Accent}
	case racers[0].Out: // The fastest racer is not the winner, so nobody is measured against them.
		ordinal := words.Ordinal(s.view.Round.RankAt(place))
		return ui.Text{Words: fmt.Sprintf("You came %s of %d.", ordinal, len(racers)), Style: ui.Bold}
	case s.view.Round.RankAt(place) > 1:
		behind := text.Time(text.Behind(racers[place].Time, racers[0].Time))
		ordinal := words.Ordinal(s.view.Round.RankAt(place))
		sentence := fmt.Sprintf("You came %s of %d, %s behind the winner.", ordinal, len(racers), behind)
		return ui.Text{Words: sentence, Style: ui.Bold}
	case s.endedInDeadHeat():
		return ui.Text{Words: "You share the win in a dead heat!", Style: s.display.Theme.Accent}
	case len(racers) > 1 && racers[1].Outcome == room.Finished && text.Behind(racers[1].Time, racers[0].Time) > 0:
		lead := text.Time(text.Behind(racers[1].Time, racers[0].Time))
		return ui.Text{Words: "You win by " + lead + "!", Style: s.display.Theme.Accent}
	}
	return ui.Text{Words: "You win!", Style: s.display.Theme.Accent}
}

func (s *seating) seriesNote() ui.Text {
	switch {
	case s.view.Champion != nil:
		return ui.Text{Words: words.Member(*s.view.Champion) + " takes the series!", Style: s.display.Theme.Good}
	case s.view.Setup.Plan.FirstTo > 0:
		return ui.Text{Words: fmt.Sprintf("Series: first to %d wins.", s.view.Setup.Plan.FirstTo)}
	}
	return ui.Text{}
}
