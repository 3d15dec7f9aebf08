package ranks

import (
	"fmt"
	"image"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// These are the rows that the chart's box may take, and those that the list keeps for itself.
const (
	leastChartHeight = 8
	mostChartHeight  = 18
	leastListHeight  = 5
	// roomyRecordHeight is what the tabs, the chart and the list keep before there is a summary.
	roomyRecordHeight = 18
)

// runs is the page of a profile that lists the player's bests and recent runs, under a chart of the chosen one.
type runs struct {
	visit.Visit

	owner  *players.Player
	record scores.Profile
	recent []scores.Recent
	at     int                // among the bests, and then the recent runs
	board  scores.Leaderboard // of the chosen row, or the usual one if there are no rows
	times  []time.Duration    // on that
}

func (r *runs) outline(record scores.Profile, others tabs) visit.Outline {
	r.record = record
	r.recent = r.Server.Scores.Recent(r.owner)
	count := len(record.Bests) + len(r.recent)
	r.at = ui.Clamp(r.at, 0, count-1)

	var enter command.Command
	var does string
	draw := func(window frame.Area) ui.Page { return r.draw(window, others) }
	switch run := r.at - len(record.Bests); {
	case len(r.recent) == 0:
		r.board = r.Server.Scores.LastLeaderboard(r.owner)
		enter, does = command.Command{Verb: command.Solo, Rules: r.board.Rules}, "play"
		draw = r.drawInvitation
	case run < 0:
		r.board = record.Bests[r.at].Leaderboard
		enter, does = command.Command{Verb: command.Leaderboard, Leaderboard: r.board}, "leaderboard"
	default:
		r.board = r.recent[run].Leaderboard
		enter, does = command.Command{Verb: command.Replay, Run: r.recent[run].ID}, "replay"
	}
	r.times = r.Server.Scores.RecentTimes(r.owner, r.board)

	return visit.Outline{
		About: "Bests and ranks are those on the main leaderboards, and not on a seed's or a daily's. " +
			"A recent race has its place among those who raced, bots too. " +
			"The chart has the latest times on the chosen row's leaderboard, oldest first. " +
			"Lower is faster. The average is of the last five times that counted for that leaderboard. " +
			"If there are fewer, their number is in brackets. " +
			"The daily streak counts the days in a row on which the player finished a daily at the first try.",
		Move: func(in ui.Input) { r.at = in.MoveThroughPages(r.at, count, leastListHeight) },
		Keys: ui.Bindings{
			ui.Key{Name: "enter", Does: does}.Runs(func() { r.Screens.Go(enter) }),
			others.key,
			ui.Binding{Key: ui.ChooseKey}.If(len(r.recent) > 0),
		},
		Draw: draw,
	}
}

// drawInvitation puts the rabbit where the chart will be.
func (r *runs) drawInvitation(window frame.Area) ui.Page {
	theme := r.Display.Theme
	size := r.Display.BodyUpTo(mostSize)
	width := min(size.X, 60)
	title := "your times"
	promise := "Nothing here yet. Finish a game, and your bests, ranks and times will gather here."
	if !r.owner.Is(r.Player.Identity) {
		title = "their times"
		promise = r.owner.Name().String() + " has no runs yet."
	}
	note := ui.Text{Words: promise}.Wrap(width)
	boxHeight := min(9, size.Y-len(note)-2)

	page := ui.NewPage(window, image.Pt(width, boxHeight), len(note)+3)
	inside := theme.DrawBox(page.Body, title)
	rabbit := ui.Rabbit(ui.Curious)
	ground := (inside.Size().Y + len(rabbit)) / 2
	for x := 0; x < inside.Size().X; x += 2 {
		inside.Set(x, ground, frame.Cell{Glyph: theme.Glyphs.Dot, Style: theme.Rule})
	}
	ui.DrawCentred(inside.Below(ground-len(rabbit)), rabbit)

	ui.DrawCentred(page.Below, note)
	ui.DrawButton(page.Below.Below(len(note)+1), "play "+r.board.Name(), r.Display)
	return page
}

func (r *runs) draw(window frame.Area, others tabs) ui.Page {
	size := r.Display.BodyUpTo(mostSize)
	hasTabs := others.draw != nil
	tabs := ui.Fixed(1, others.draw)
	summary := ui.Fixed(2, r.drawSummary)
	ui.Fit(size.Y-roomyRecordHeight, summary)
	if summary.Rows() > 0 || hasTabs {
		ui.Fit(size.Y, tabs)
	}

	free := size.Y - tabs.Rows() - summary.Rows()
	rows := r.firstRunRow() + len(r.recent)
	list := &ui.Part{Least: min(rows, leastListHeight), Preferred: rows}
	chart := &ui.Part{Least: leastChartHeight, Preferred: min(mostChartHeight, free/2+2), Draw: r.drawChart}
	ui.Fit(free, list, chart)

	above := ui.Stack{tabs, summary, chart}
	if !hasTabs { // Otherwise all pages have the full height, so that the tabs stay under the mouse.
		size.Y = above.Height() + list.Rows()
	}
	page := ui.NewPage(window, size, 0)
	above.Draw(page.Body)
	focus := 1 + r.at
	if run := r.at - len(r.record.Bests); run >= 0 {
		focus = r.firstRunRow() + run
	}
	drawPaged(page.Body.Below(above.Height()), r.Display.Theme, rows, focus, r.drawRow)
	return page
}

func (r *runs) drawSummary(area frame.Area) {
	theme := r.Display.Theme
	rank := tile{figure: "none yet", caption: "main rank"}
	if len(r.record.Bests) > 0 {
		best := slices.MinFunc(r.record.Bests, func(a, b scores.Best) int { return a.Rank - b.Rank })
		rank.figure = spellRank(best)
		rank.style = theme.MedalStyle(best.Rank)
	}
	finishes := lists.Count(r.recent, func(run scores.Recent) bool { return run.State == games.Won })
	drawTiles(area, theme, []tile{
		rank,
		{figure: fmt.Sprintf("%d of last %d", finishes, len(r.recent)), caption: "finished"},
		streakTile(theme, r.record.Streak, ui.Count(r.record.Streak, "day"), "daily streak"),
	})
}

func spellRank(best scores.Best) string { return fmt.Sprintf("#%d of %d", best.Rank, best.Of) }

func (r *runs) drawChart(area frame.Area) {
	theme := r.Display.Theme
	title := r.board.Name()
	if r.board.OnSeed() {
		title += ", one seed"
	}

	var plot ui.Plot[time.Duration]
	legend := ui.Text{Words: "No ranked finish here yet.", Style: theme.Dim}
	if r.board.Together {
		legend.Words = "Team games have no chart."
	} else if len(r.times) > 0 {
		title += ": last " + ui.Count(len(r.times), "time")
		plot = ui.Plot[time.Duration]{Values: r.times, Best: slices.Min(r.times), Spell: text.Time}
		legend.Words = fmt.Sprintf("%c fastest %s", theme.Glyphs.Diamond, text.Time(plot.Best))
		legend.Style = theme.Good
	}
	drawChart(area, theme, title, plot, legend)
}

// firstRunRow counts what is above the recent runs: their heading, and any bests with a heading and a gap.
func (r *runs) firstRunRow() int {
	if len(r.record.Bests) == 0 {
		return 1
	}
	return len(r.record.Bests) + 3
}

// drawRow leaves out the average and the date on a narrow window.
func (r *runs) drawRow(row frame.Area, y int) {
	theme := r.Display.Theme
	width := row.Size().X
	bests := r.record.Bests
	table := func(title, detail, standing string) ui.Table {
		columns := []ui.Column{
			{Heading: "time", Width: 9},
			ui.Column{Heading: detail, Width: width / 5}.If(width >= 60),
			ui.Column{Heading: standing, Width: 13}.If(width >= 60 || standing != ""),
		}
		return ui.Table{Title: ui.Text{Words: title, Style: ui.Bold}, Indent: margin, Columns: columns}.
			Filling(width - margin)
	}
	bestsTable := table("bests", "last 5 avg", "rank")
	runsTable := table("recent runs", "when", "")
	if slices.ContainsFunc(r.recent, func(run scores.Recent) bool { return run.Speed > 0 }) {
		runsTable = table("recent runs", "when", "speed")
	}

	switch run := y - r.firstRunRow(); {
	case run >= 0:
		name, figures := r.spellRun(r.recent[run], runsTable.NameWidth)
		runsTable.DrawRow(row, name, figures, beginItem(row, theme, len(bests)+run, r.at))
	case run == -1:
		runsTable.DrawHeading(row, theme)
	case y == 0:
		bestsTable.DrawHeading(row, theme)
	case y <= len(bests):
		best := bests[y-1]
		bestsTable.DrawRow(row, best.Leaderboard.Name(), spellBest(best, theme), beginItem(row, theme, y-1, r.at))
	}
}

func spellBest(best scores.Best, theme *ui.Theme) []ui.Text {
	average := text.Time(best.Average)
	if best.Averaged < 5 {
		average = fmt.Sprintf("(%d) %s", best.Averaged, average)
	}
	return []ui.Text{
		{Words: text.Time(best.Time), Style: theme.Good},
		{Words: average, Style: theme.Dim},
		{Words: spellRank(best), Style: theme.RankStyle(best.Rank)},
	}
}

func (r *runs) spellRun(run scores.Recent, width int) (name string, figures []ui.Text) {
	theme := r.Display.Theme
	name = run.Leaderboard.Name()
	var took, speed ui.Text
	switch run.State {
	case games.Won:
		took.Words = text.Time(run.Time)
		if run.Rank > 0 {
			place := words.Ordinal(run.Rank)
			whole := fmt.Sprintf("%s, %s of %d racers", name, place, run.Racers)
			name = ui.FirstThatFits(width, whole, name+", came "+place)
		}
		if run.Speed > 0 {
			speed.Words = text.Speed(run.Speed) + " " + run.Leaderboard.SpeedUnit()
		}
	case games.Lost:
		took = ui.Text{Words: "lost", Style: theme.Bad}
	default: // A run does not record whether its player gave up or ran out of time.
		took = ui.Text{Words: "no finish", Style: theme.Dim}
	}
	return name, []ui.Text{took, {Words: when(r.Clock.Today(), run.Began), Style: theme.Dim}, speed}
}
