package play

import (
	"fmt"
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// verdict says what the leaderboard made of the viewer's run.
type verdict struct {
	view    *room.View
	server  *visit.Server
	player  *visit.Player
	display *ui.Display
	clock   *visit.Clock
}

// sentence says where the viewer's run ranks, or why it does not.
func (v verdict) sentence() ui.Text {
	theme := v.display.Theme
	own := v.view.Own()
	switch {
	case own == nil:
		return ui.Text{Words: watcherNote(v.view), Style: theme.Dim}
	case v.unsaved():
		return ui.Text{Words: "Result not saved: the server's disk failed, so a restart may lose it.", Style: theme.Bad}
	case own.Outcome != room.Finished:
		return ui.Text{Words: "Only finished runs are ranked.", Style: theme.Dim}
	case own.Verdict == nil:
		return ui.Text{Words: "Saving...", Style: theme.Dim}
	}

	rank, of := v.rank(own.Verdict)
	sentence, good := words.Verdict(*own.Verdict, rank, of)
	if good {
		return ui.Text{Words: sentence, Style: theme.Good}
	}
	return ui.Text{Words: sentence, Style: frame.Normal}
}

// ticketNote tells a guest who has just finished that their rank is not theirs yet. It is empty for anyone else.
func (v verdict) ticketNote() ui.Text {
	own := v.view.Own()
	if own == nil || own.Verdict == nil || own.Verdict.Rank == 0 {
		return ui.Text{}
	}
	ticket, ok := v.server.Archive.Ticket(v.player.Identity)
	if !ok {
		return ui.Text{}
	}
	return ui.Text{Words: words.Ticket(ticket), Style: v.display.Theme.Accent}
}

// rivalry has the tally between the two people of a duel, in all their races and challenges.
func (v verdict) rivalry() ui.Text {
	racers := v.view.Round.Racers
	if len(racers) != 2 {
		return ui.Text{}
	}
	left, right := racers[0].Member, racers[1].Member
	isBot := func(racer room.Racer) bool { return racer.Role == room.Bot || racer.Role == room.Program }
	if slices.ContainsFunc(racers, isBot) {
		return ui.Text{}
	}
	tally := v.server.Archive.Rivals.Between(left.Player(), right.Player())
	if tally.Met() == 0 {
		return ui.Text{}
	}
	return ui.Text{Words: fmt.Sprintf("So far: %s %d, %s %d", left.Name, tally.Won, right.Name, tally.Lost)}
}

// unsaved reports whether the viewer raced, and their run or the race could not be stored.
func (v verdict) unsaved() bool {
	own := v.view.Own()
	return own != nil && (v.view.Round.Unsaved || own.Verdict != nil && own.Verdict.Unsaved)
}

// rank is read afresh, because rivals may have finished since the verdict.
func (v verdict) rank(verdict *scores.Verdict) (rank, of int) {
	leaderboard, open := verdict.LeaderboardOn(v.clock.Today())
	if !open || v.view.Round.Together() { // A player's own row may be that of another team.
		return verdict.Rank, verdict.Of
	}
	page := v.server.Scores.Read(leaderboard, v.player.Identity, 0, 0)
	return page.Own.Rank, page.Total
}

// share returns the line to send to friends about a daily, if there is one.
func (v verdict) share() (visit.Share, bool) {
	own := v.view.Own()
	if !v.view.Kind.Daily || own.Verdict == nil {
		return visit.Share{}, false
	}

	round := &v.view.Round
	run := visit.DailyRun{
		Game:    round.Rules.Game().Info().Name,
		Day:     round.Daily,
		Won:     own.Outcome == room.Finished,
		Time:    own.Time,
		Percent: own.Status.Progress,
	}
	run.Rank, run.Of = v.rank(own.Verdict)
	return v.server.ShareOf(v.player, run), run.Won || round.Ranked
}
