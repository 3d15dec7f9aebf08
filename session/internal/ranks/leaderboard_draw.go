package ranks

import (
	"fmt"
	"slices"
	"strings"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

// layOut sizes the parts from the top down. The table is the last, and has what the others leave.
func (l *leaderboard) layOut() {
	const leastTableRows, leastPodiumRows, mostPodiumRows = 10, 4, 8
	height := l.Display.BodyUpTo(mostSize).Y
	name := ui.Fixed(1, l.drawName)
	periods := ui.Fixed(1, l.drawPeriods)
	podium := &ui.Part{Least: leastPodiumRows, Preferred: min(height/4, mostPodiumRows), Draw: l.drawPodium}
	gap := ui.Blank(1)

	free := height - name.Least - periods.Least
	spare := ui.Fit(free-leastTableRows, podium)
	ui.Fit(spare/2, gap) // It is both above and below the podium.
	table := ui.Fixed(free-podium.Rows()-2*gap.Rows(), l.drawRows)
	ui.FitAll(height, name, periods, table)
	l.parts = ui.Stack{name, periods, gap, podium, gap, table}
	l.pageRows = table.Rows() - 2
}

func (l *leaderboard) draw(window frame.Area) ui.Page {
	page := ui.NewPage(window, l.Display.BodyUpTo(mostSize), 0)
	l.parts.Draw(page.Body)
	return page
}

func (l *leaderboard) drawRows(area frame.Area) {
	if l.page.Total == 0 {
		l.drawInvitation(area)
		return
	}
	t := table{
		display: l.Display,
		today:   l.Clock.Today(),
		of:      l.shown,
		page:    l.page,
		leaders: l.leaders,
		cursor:  l.row,
	}
	t.draw(area)
}

func (l *leaderboard) drawInvitation(area frame.Area) {
	words := ui.Text{Words: invitation(l.shown)}.Wrap(area.Size().X)
	lines := slices.Concat(ui.Rabbit(ui.Curious), words)
	area = area.Below(ui.Clamp(area.Size().Y-len(lines)-2, 0, 1))
	ui.DrawCentred(area, lines)

	if _, does, ok := l.offer(); ok {
		ui.DrawButton(area.Below(len(lines)+1), does, l.Display)
	}
	area.PlaceCursor(0, len(lines)-len(words))
	area.NoteList() // so that the tabs stay where they are on a leaderboard that has rows
}

func (l *leaderboard) drawName(row frame.Area) {
	row.Centre(0, ui.Text{Words: l.shown.Title()}.Clipped(row.Size().X).Words, l.Display.Theme.Accent)
	row.OnClick(ui.Presses(othersKey.Name))
}

var periodNames = map[scores.Period]string{
	scores.AllTime:   "all time",
	scores.Week:      "this week",
	scores.Today:     "today",
	scores.Yesterday: "yesterday",
}

// drawPeriods draws the periods, or what a leaderboard that has none is about.
func (l *leaderboard) drawPeriods(row frame.Area) {
	if about := l.about(); about != "" {
		row.Centre(0, ui.Text{Words: about}.Clipped(row.Size().X).Words, frame.Normal)
		return
	}

	periods := l.shown.Periods()
	names := lists.Map(periods, func(period scores.Period) string { return periodNames[period] })
	drawTabs(row, names, slices.Index(periods, l.shown.Period), l.Display.Theme)
}

func (l *leaderboard) about() string {
	switch {
	case l.shown.Kind == scores.Races:
		return "races against other people"
	case l.shown.OnSeed() && l.page.Seed == "":
		return "a seed that is hidden until its round ends"
	case l.shown.OnSeed():
		return "seed " + text.Clean(string(l.page.Seed))
	}
	return ""
}

// invitation is what an empty leaderboard says.
func invitation(empty scores.Leaderboard) string {
	switch {
	case empty.Kind == scores.Races:
		return "No races yet. Bring a friend, and one of you will be first."
	case empty.Period == scores.Yesterday:
		return "Nobody finished yesterday's daily."
	case empty.Kind == scores.Daily:
		return "Nobody has finished today's daily yet. Be the first."
	case empty.Together:
		return "No team has a time here yet. Bring a friend."
	case empty.OnSeed():
		return "No times on this seed yet. Set the one to beat."
	}
	return "No times yet. The record is there to take."
}

func (l *leaderboard) note() string {
	recent := l.Server.Scores.Recent(l.Player.Identity)
	justWon := len(recent) > 0 && recent[0].State == games.Won
	switch {
	case l.shown.Period == scores.Yesterday && l.page.Seed == "":
		return "Yesterday's seed is hidden until its last try has ended."
	case l.shown.Period == scores.Yesterday:
		return "Yesterday's seed was " + string(l.page.Seed) + "."
	case l.shown.Kind != scores.Times && l.Player.Identity.Guest():
		return "You need an SSH key to be ranked here."
	case l.page.Own.Provisional():
		return "? is provisional: race " + ui.Count(l.page.Own.RivalsToGo, "more rival") + "."
	case slices.ContainsFunc(l.page.Rows, scores.Row.Provisional):
		return fmt.Sprintf("? is provisional: under %d rivals raced.", scores.RivalsToEstablish)
	case justWon && recent[0].Leaderboard.Name() == l.shown.Name():
		return "Your latest run took " + text.Time(recent[0].Time) + "."
	case l.page.Own.Rank == 0 && l.page.Total > 0:
		return "You have no row here yet."
	}
	return ""
}

func (l *leaderboard) drawPodium(area frame.Area) {
	podium := ui.Podium{{Figure: "open"}, {Figure: "open"}, {Figure: "open"}}
	for i, leader := range l.leaders {
		figure := text.Time(leader.Time)
		if l.shown.Kind == scores.Races {
			figure = strings.TrimSpace(spellRating(leader))
		}
		podium[i] = ui.Step{
			Holders: medallistsOf(leader),
			Figure:  figure,
			Click:   chooseOrOpen(i, i == l.row),
		}
	}
	l.Display.Theme.DrawPodium(area, podium)
}
