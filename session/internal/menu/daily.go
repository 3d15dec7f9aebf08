package menu

import (
	"image"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// PlayedDaily is the screen of someone who has had today's try: how it went, and its line to share.
type PlayedDaily struct {
	visit       visit.Visit
	leaderboard scores.Leaderboard
	day         scores.Day
	practise    func()

	// hasShare is false if the try left this player no result, as when their key had it under another name.
	share    visit.Share
	hasShare bool
}

// NewPlayedDaily returns the screen for a game's daily. It closes before it calls practise.
func NewPlayedDaily(v visit.Visit, game games.Game, practise func()) *PlayedDaily {
	leaderboard := scores.Leaderboard{Kind: scores.Daily, Rules: games.Shared(game)}
	return &PlayedDaily{visit: v, leaderboard: leaderboard, day: v.Clock.Today(), practise: practise}
}

// Destination implements visit.Linked.
func (d *PlayedDaily) Destination() visit.Destination {
	return visit.Destination{Verb: command.Daily, Argument: string(d.game())}
}

func (d *PlayedDaily) game() games.Name { return d.leaderboard.Rules.Game().Info().Name }

func (d *PlayedDaily) isOver() bool { return d.visit.Clock.Today() != d.day }

// Refresh implements ui.Screen. After midnight the line stays as it was.
func (d *PlayedDaily) Refresh() {
	v := d.visit
	if d.isOver() {
		return
	}
	v.Clock.WakeAtMidnight()
	v.Clock.WakeOnChange(&v.Server.Scores.Changed)

	result, hasResult := v.Server.Scores.TodaysTry(v.Player.Identity, d.game())
	run := visit.DailyRun{Game: d.game(), Day: d.day, Won: result.Won, Time: result.Time(), Percent: result.Percent}
	if page := v.Server.Scores.Read(d.leaderboard, v.Player.Identity, 0, 0); page.Own.Rank > 0 {
		run.Won = true
		run.Time = page.Own.Time
		run.Rank = page.Own.Rank
		run.Of = page.Total
	}

	d.share = v.Server.ShareOf(v.Player, run)
	d.hasShare = hasResult || run.Won
	if d.hasShare {
		v.Player.KeepShare(d.share)
	}
}

var timesKey = ui.Key{Name: "t", Does: "times"}

// Update implements ui.Screen.
func (d *PlayedDaily) Update(in ui.Input) {
	v := d.visit
	switch {
	case in.Key == "enter":
		v.Screens.Back()
		d.practise()
	case in.Key == ui.CopyKey.Name && d.hasShare:
		v.Status.Copy(v.Player, d.share.String())
	case in.Key == timesKey.Name:
		v.Screens.Go(command.Command{Verb: command.Leaderboard, Leaderboard: d.leaderboard, Page: 1})
	case in.IsBack():
		v.Screens.Back()
	}
}

// Draw implements ui.Screen.
func (d *PlayedDaily) Draw(window frame.Area) ui.Page {
	lines := slices.Concat(ui.Rabbit(ui.Curious), []ui.Text{{}}, d.lines())
	if len(lines) > d.visit.Display.BodySize().Y {
		lines = d.lines()
	}

	page := ui.NewPage(window, image.Point{}, len(lines))
	window.NoteProse()
	page.Title = "Daily " + string(d.game())
	page.Corner = d.visit.Player.Name().String()
	ui.DrawCentred(page.Below, lines)

	page.Status = ui.Text{Words: "The next board comes at 00:00 UTC.", Style: d.visit.Display.Theme.Dim}
	if d.isOver() {
		page.Status = ui.Text{Words: "There is a new board, and a new try.", Style: ui.Bold}
	}
	return page
}

func (d *PlayedDaily) lines() []ui.Text {
	display := d.visit.Display
	width := display.TextWidth()
	if !d.hasShare {
		return ui.Text{Words: "You have had your try at this board, under another name.", Style: ui.Bold}.Wrap(width)
	}
	return slices.Concat(
		ui.Text{Words: "Your try: " + d.share.Result, Style: ui.Bold}.Wrap(width),
		[]ui.Text{{}},
		ui.Text{Words: d.share.Boast(), Style: display.Theme.Accent}.Wrap(width),
		d.share.Invite.Lines(width, display.Theme.Accent),
	)
}

// Keys implements ui.Screen.
func (d *PlayedDaily) Keys() []ui.Key {
	keys := []ui.Key{{Name: "enter", Does: "practise"}}
	if d.isOver() {
		keys[0].Does = "play today's"
	}
	if d.hasShare {
		keys = append(keys, ui.Copying(d.share.String()))
	}
	return append(keys, timesKey, ui.HelpKey, ui.BackKey)
}

// Help implements ui.Screen.
func (*PlayedDaily) Help() ui.Help {
	return ui.Help{About: "Only your first try at a daily ranks, so practice changes nothing. " +
		"The line to share gives nothing of the board away."}
}
