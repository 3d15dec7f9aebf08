package ranks

import (
	"fmt"
	"image"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

const profileWidth = 68

type profile struct {
	scores  *scores.Scores
	player  *ui.Player
	display *ui.Display
	clock   *ui.Clock
	screens ui.Navigator

	record scores.Profile
	recent []scores.Recent
	at     int // among the bests, and then the recent runs
}

// NewProfile returns the screen with a player's own bests and recent runs.
func NewProfile(v ui.Visit) ui.Screen {
	return &profile{scores: v.Server.Scores, player: v.Player, display: v.Display, clock: v.Clock, screens: v.Screens}
}

func (p *profile) Refresh() {
	p.clock.WakeOnChange(&p.scores.Changed)
	p.clock.WakeAtMidnight()
	p.record = p.scores.Profile(p.player.Identity)
	p.recent = p.scores.Recent(p.player.Identity)
	p.at = ui.Clamp(p.at, 0, len(p.record.Bests)+len(p.recent)-1)
}

func (p *profile) empty() bool { return len(p.recent) == 0 }

func (p *profile) onBest() bool { return p.at < len(p.record.Bests) }

func (p *profile) Update(in ui.Input) {
	enter := in.Key == "enter" && !p.empty()
	switch {
	case in.IsBack():
		p.screens.Back()
	case enter && p.onBest():
		p.screens.Go(command.Command{Verb: command.Leaderboard, Leaderboard: p.record.Bests[p.at].Leaderboard})
	case enter:
		p.screens.Go(command.Command{Verb: command.Replay, Run: p.recent[p.at-len(p.record.Bests)].ID})
	default:
		p.at += in.Step.Y
	}
}

func (p *profile) Draw(window frame.Area) ui.Page {
	width := min(profileWidth, p.display.TextWidth())
	var page ui.Page
	if p.empty() {
		note := ui.Text{Words: "Nothing here yet. Play a game from the menu, and your times will gather here."}
		lines := slices.Concat(ui.Rabbit(ui.Curious), []ui.Text{{}}, note.Wrap(width))
		page = ui.NewPage(window, image.Pt(width, 0), len(lines))
		ui.DrawCentred(page.Below, lines)
	} else {
		rows := p.rows()
		page = ui.NewPage(window, image.Pt(width, min(len(rows), p.display.BodySize().Y)), 0)
		p.drawRows(page.Body, rows)
	}
	page.Title = "Profile of " + p.player.Name.String()
	page.Corner = fmt.Sprint("daily streak ", p.record.Streak)
	return page
}

// profileRow is a heading, a best or a run. The zero one is an empty line.
type profileRow struct {
	name, time, detail, rank string
	heading, chosen          bool
}

func (p *profile) rows() []profileRow {
	var rows []profileRow
	if len(p.record.Bests) > 0 {
		rows = append(rows, profileRow{name: "bests", time: "time", detail: "last 5 avg", rank: "rank", heading: true})
		for i, best := range p.record.Bests {
			rows = append(rows, bestRow(best, i == p.at))
		}
		rows = append(rows, profileRow{})
	}
	rows = append(rows, profileRow{name: "recent runs", time: "time", detail: "when", heading: true})
	for i, run := range p.recent {
		rows = append(rows, profileRow{
			name:   run.Leaderboard.Name(),
			time:   resultOf(run),
			detail: when(p.clock.Today(), run.Began),
			chosen: len(p.record.Bests)+i == p.at,
		})
	}
	return rows
}

func bestRow(best scores.Best, chosen bool) profileRow {
	average := text.Time(best.Average)
	if best.Averaged < 5 {
		average = fmt.Sprintf("(%d) %s", best.Averaged, average)
	}
	return profileRow{
		name:   best.Leaderboard.Name(),
		time:   text.Time(best.Time),
		detail: average,
		rank:   fmt.Sprintf("#%d of %d", best.Rank, best.Of),
		chosen: chosen,
	}
}

func resultOf(run scores.Recent) string {
	switch run.State {
	case games.Won:
		return text.Time(run.Time)
	case games.Lost:
		return "lost"
	default:
		return "stopped"
	}
}

func (p *profile) drawRows(area frame.Area, rows []profileRow) {
	height := area.Size().Y
	focus := slices.IndexFunc(rows, func(row profileRow) bool { return row.chosen })
	first := ui.FirstShown(len(rows), focus, height)
	for y, row := range rows[first : first+height] {
		p.drawRow(area.Rows(y, 1), row)
	}
	area.PlaceCursor(0, focus-first)
}

// drawRow leaves out the last columns on a narrow window.
func (p *profile) drawRow(area frame.Area, row profileRow) {
	const timeWidth, detailWidth, rankWidth = 9, 13, 14
	figuresWidth := timeWidth
	if area.Size().X >= 43 {
		figuresWidth += detailWidth
	}
	if area.Size().X >= 60 {
		figuresWidth += rankWidth
	}

	pointer := "  "
	style := frame.Normal
	switch {
	case row.chosen:
		pointer = "> "
		style = p.display.Theme.Selected
	case row.heading:
		style = p.display.Theme.Dim
	}

	line := area.Line(0)
	line.Put(pointer, style)
	line.Fit(row.name, line.Left()-figuresWidth, style)
	line.Right(row.time, timeWidth, style)
	line.Right(row.detail, detailWidth, style)
	line.Right(row.rank, rankWidth, style)
}

func (p *profile) Keys() []ui.Key {
	if p.empty() {
		return []ui.Key{ui.HelpKey, ui.BackKey}
	}
	enter := ui.Key{Name: "enter", Does: "replay"}
	if p.onBest() {
		enter.Does = "leaderboard"
	}
	return []ui.Key{enter, {Name: "arrows", Does: "choose"}, ui.HelpKey, ui.BackKey}
}

func (*profile) Help() ui.Help {
	return ui.Help{About: "The average is of your last five first-sight finishes on that board; " +
		"a number in brackets means that there are fewer. " +
		"The streak counts days in a row on which you finished a daily at the first try."}
}
