package raceview

import (
	"image"
	"slices"
	"strconv"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

const (
	eventsWidth = 8
	// seasonChrome is all of a season's row but the name.
	seasonChrome = headWidth + pointsWidth + eventsWidth + winsWidth
)

// wonColumn counts events, where a room's wins are of rounds.
var wonColumn = ui.Column{Heading: "won", Width: winsWidth}

// Season is the table of a room that HasSeason, as one viewer sees it.
type Season struct {
	View   *room.View
	Theme  *ui.Theme
	Viewer *players.Player // nil for none
}

// Length says how many events the season has had.
func (s Season) Length() string { return ui.Count(len(s.View.Season.Events), "event") }

// Rows returns the height at which everyone shows in one block.
func (s Season) Rows() int { return 1 + len(s.View.Season.Standings) }

// ownRow returns the viewer's index among the standings, or -1.
func (s Season) ownRow() int {
	isOwn := func(row report.Row) bool { return !row.Program && s.Viewer.Is(row.Player) }
	own := slices.IndexFunc(s.View.Season.Standings, isOwn)
	seat := slices.IndexFunc(s.View.Members, func(m room.Member) bool { return m.ID == s.View.Me })
	if own >= 0 || seat < 0 || !s.View.Members[seat].Name.Guest {
		return own
	}

	// A guest is a new player on each visit, so a season knows them by name.
	name := s.View.Members[seat].Name.Folded()
	isNamesake := func(row report.Row) bool { return !row.Program && row.Name().Folded() == name }
	return slices.IndexFunc(s.View.Season.Standings, isNamesake)
}

// Table lays the standings out for a size.
func (s Season) Table(size image.Point) Listing {
	standings := s.View.Season.Standings
	own := s.ownRow()
	grid := ui.FitGrid(underHeading(size), len(standings), seasonChrome+leastNameWidth, blockGap)
	grid.Width = min(grid.Width, seasonChrome+mostNameWidth)
	return Listing{
		theme: s.Theme, grid: grid, count: len(standings), own: own,
		title:     "  " + ui.Count(len(standings), "racer"), // over the names, since only the viewer has a chip
		nameWidth: grid.Width - seasonChrome,
		columns:   []ui.Column{pointsColumn, {Heading: "events", Width: eventsWidth}, wonColumn},
		beginRow: func(_ frame.Area, index int, figures []ui.Text) (entry, []ui.Text) {
			return s.row(standings[index], index == own, figures)
		},
	}
}

// DrawTable draws the leaders and the viewer, with as many others as fit.
func (s Season) DrawTable(area frame.Area) { s.Table(area.Size()).Draw(area) }

func (s Season) row(standing report.Row, isOwn bool, figures []ui.Text) (entry, []ui.Text) {
	e := entry{
		theme:     s.Theme,
		member:    &room.Member{Name: standing.Name(), Role: room.Person},
		rank:      standing.Rank,
		rankStyle: s.Theme.RankStyle(standing.Rank),
		hasNoChip: !isOwn,
	}
	if standing.Program {
		e.member.Role = room.Program
	}
	if isOwn {
		e.nameStyle = s.Theme.Accent
	}
	return e, append(figures,
		ui.Text{Words: strconv.Itoa(standing.Points), Style: ui.Bold},
		ui.Text{Words: strconv.Itoa(len(standing.Events)), Style: s.Theme.Dim},
		ui.Text{Words: strconv.Itoa(standing.Wins), Style: s.Theme.Dim},
	)
}
