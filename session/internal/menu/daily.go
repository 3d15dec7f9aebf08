package menu

import (
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// NewPlayedDaily returns the screen of someone who has had today's try: how it
// went, and its line to share. It closes before it calls practise.
func NewPlayedDaily(v visit.Visit, game games.Game, practise func()) ui.Screen {
	board := scores.Leaderboard{Kind: scores.Daily, Rules: games.Shared(game)}
	times := command.Command{Verb: command.Leaderboard, Leaderboard: board, Page: 1}
	name := string(game.Info().Name)
	day := v.Clock.Today()
	var share visit.Share
	var hasShare bool

	return v.NewScreen(func() visit.Outline {
		status := ui.Text{Words: "There is a new board, and a new try.", Style: ui.Bold}
		enterDoes := "play today's"
		if v.Clock.Today() == day { // After midnight the line stays as it was.
			v.FollowScores()
			share, hasShare = keepTodaysShare(v, board)
			status = ui.Text{Words: "The next board comes at 00:00 UTC.", Style: v.Display.Theme.Dim}
			enterDoes = "practise"
		}
		return visit.Outline{
			Title:  "Daily " + name,
			Status: status,
			About: "Only your first try at a daily ranks, so practice changes nothing. " +
				"The line to share gives nothing of the board away.",
			Link: visit.Destination{Verb: command.Daily, Argument: name},
			Keys: ui.Bindings{
				onEnter(v, enterDoes, practise),
				v.Copying(share.String()).If(hasShare),
				ui.Key{Name: "t", Does: "times"}.Runs(func() { v.Screens.Go(times) }),
			},
			Draw: underRabbit(v.Display, tryLines(v.Display, share, hasShare)),
		}
	})
}

// keepTodaysShare reports false if the try left this player no result, as when their key had it under another name.
func keepTodaysShare(v visit.Visit, board scores.Leaderboard) (visit.Share, bool) {
	game := board.Rules.Game().Info().Name
	result, hasResult := v.Server.Scores.TodaysTry(v.Player.Identity, game)
	day := v.Clock.Today()
	run := visit.DailyRun{Game: game, Day: day, Won: result.Won, Time: result.Time(), Percent: result.Percent}
	if page := v.Server.Scores.Read(board, v.Player.Identity, 0, 0); page.Own.Rank > 0 {
		run.Won = true
		run.Time = page.Own.Time
		run.Rank = page.Own.Rank
		run.Of = page.Total
	}
	if !hasResult && !run.Won {
		return visit.Share{}, false
	}

	share := v.Server.ShareOf(v.Player, run)
	v.Player.KeepShare(share)
	return share, true
}

func tryLines(display *ui.Display, share visit.Share, hasShare bool) []ui.Text {
	width := display.TextWidth()
	if !hasShare {
		return ui.Text{Words: "You have had your try at this board, under another name.", Style: ui.Bold}.Wrap(width)
	}
	return slices.Concat(
		ui.Text{Words: "Your try: " + share.Result, Style: ui.Bold}.Wrap(width),
		[]ui.Text{{}},
		share.Invite.After(share.Boast(), width, display.Theme.Accent),
	)
}
