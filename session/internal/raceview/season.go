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
	eventsWidth = 7
	// seasonChrome is all of a season's row but the name.
	seasonChrome = headWidth + pointsWidth + eventsWidth + winsWidth
)

// Season is the table of a room that HasSeason, as one viewer sees it.
type Season struct {
	View   *room.View
	Theme  *ui.Theme
	Viewer *players.Player // nil for none
}

// Length says how many events the season has had.
func (s Season) Length() string { return ui.Count(len(s.View.Season.Events), "event") }

// Rows returns the height at which everyone shows in one block.
func (s Season) Rows() int { return 1 + len(s.standings()) }

func (s Season) standings() []report.SeasonRow { return s.View.Season.Standings }

// ownRow returns the viewer's index among the standings, or -1.
func (s Season) ownRow() int {
	own := slices.IndexFunc(s.standings(), func(row report.SeasonRow) bool { return s.Viewer.Is(row.Player) })
	seat := slices.IndexFunc(s.View.Members, func(m room.Member) bool { return m.ID == s.View.Me })
	if own >= 0 || seat < 0 || !s.View.Members[seat].Name.Guest {
		return own
	}

	// A guest is a new player on each visit, so a season knows them by name.
	name := s.View.Members[seat].Name.Folded()
	return slices.IndexFunc(s.standings(), func(row report.SeasonRow) bool { return row.Name().Folded() == name })
}

func (s Season) layOut(size image.Point) blocks {
	standings := len(s.standings())
	height := max(1, size.Y-1)
	count := min(ui.DivideUp(standings, height), ui.ColumnsIn(size.X, seasonChrome+leastNameWidth, blockGap))
	return blocks{
		count: count,
		width: min((size.X+blockGap)/count-blockGap, seasonChrome+mostNameWidth),
		rows:  min(height, ui.DivideUp(standings, count)),
	}
}

// DrawTable draws the leaders and the viewer, with as many others as fit.
func (s Season) DrawTable(area frame.Area) {
	l := s.layOut(area.Size())
	own := s.ownRow()
	s.drawRows(area, l, ui.Excerpt(len(s.standings()), l.capacity(), 0, own), own)
}

// TablePages returns how many pages of that size hold all the standings.
func (s Season) TablePages(size image.Point) int { return s.layOut(size).pages(len(s.standings())) }

// DrawTablePage is DrawTable for a screen that turns pages, which count from 0.
func (s Season) DrawTablePage(area frame.Area, page int) {
	l := s.layOut(area.Size())
	s.drawRows(area, l, l.onPage(page, len(s.standings())), s.ownRow())
}

func (s Season) drawRows(area frame.Area, l blocks, indexes []int, own int) {
	drawRow := func(row frame.Area, index int) { s.drawRow(row, s.standings()[index], index == own) }
	l.draw(area, s.Theme, indexes, s.drawHeading, drawRow)
}

func (s Season) drawHeading(block frame.Area) {
	dim := s.Theme.Dim
	line := block.Line(0)
	line.X = headWidth
	line.Fit(ui.Count(len(s.standings()), "racer"), block.Size().X-seasonChrome, dim)
	line.Right("points", pointsWidth, dim)
	line.Right("events", eventsWidth, dim)
	line.Right("wins", winsWidth, dim)
}

func (s Season) drawRow(row frame.Area, standing report.SeasonRow, isOwn bool) {
	e := entry{
		theme:     s.Theme,
		member:    &room.Member{Name: standing.Name(), Role: room.Person},
		rank:      standing.Rank,
		rankStyle: s.Theme.RankStyle(standing.Rank),
		hasNoChip: !isOwn,
	}
	if isOwn {
		e.nameStyle = s.Theme.Accent
	}

	line := row.Line(0)
	e.draw(&line, row.Size().X-seasonChrome)
	line.Right(strconv.Itoa(standing.Points), pointsWidth, ui.Bold)
	line.Right(strconv.Itoa(standing.Events), eventsWidth, s.Theme.Dim)
	line.Right(strconv.Itoa(standing.Wins), winsWidth, s.Theme.Dim)
}
