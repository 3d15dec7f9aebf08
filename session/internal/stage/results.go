package stage

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/teamview"
	"play.example/warren/session/internal/ui"
)

// results is the slides that say how things stand between rounds.
type results struct {
	display    *ui.Display
	round      *raceview.Round
	programme  programme
	invitation invitation
}

func (r results) cup() raceview.Cup {
	return raceview.Cup{Tally: r.programme.view.Tally, Theme: r.display.Theme}
}

func (r results) lanes() laneList {
	return laneList{round: r.round, theme: r.display.Theme, leastWidth: raceview.LeastLaneWidth}
}

// drawRound shows the round that has just ended, and what it has done to the standings.
func (r results) drawRound(body frame.Area, t turning) {
	theme := r.display.Theme
	area := drawTitle(theme, body, r.programme.roundVerdict(theme, titleSize(body)), theme.LargeGold)
	size := area.Size()
	if !r.programme.hasStandings() {
		r.lanes().draw(area, r.programme.roundName(), t)
		return
	}
	if size.X >= bothFrom {
		round, overall := split(area, size.X/2)
		r.lanes().draw(round, r.programme.roundName(), t)
		r.drawTable(overall, t)
		return
	}

	roundPages := r.lanes().grid(size).Pages(r.round.Count())
	if page := t.page(roundPages + r.table(area).Pages()); page < roundPages {
		r.lanes().draw(area, r.programme.roundName(), t.at(page))
	} else {
		r.drawTable(area, t.at(page-roundPages))
	}
}

func (r results) table(area frame.Area) raceview.Listing { return r.cup().Table(area.Below(1).Size()) }

// drawTable draws one page of the standings.
func (r results) drawTable(area frame.Area, t turning) {
	t.drawListing(r.display.Theme, area, "Standings", r.table(area))
}

func (r results) drawStandings(body frame.Area, title string, t turning) {
	theme := r.display.Theme
	r.drawTable(drawTitle(theme, body, title, theme.LargePlain), t)
}

func (r results) drawPodium(body frame.Area, t turning) {
	theme := r.display.Theme
	area := r.drawResultsLine(drawTitle(theme, body, r.programme.cupVerdict(), theme.LargeGold))
	size := area.Size()
	if size.X >= bothFrom {
		podium, table := split(area, size.X*11/20)
		r.cup().DrawPodium(podium)
		r.drawTable(table, t)
		return
	}

	// The podium comes back after every page of the table.
	if t.page(2) == 0 {
		r.cup().DrawPodium(area)
	} else {
		r.drawTable(area, t.at(t.turns/2))
	}
}

// drawResultsLine says at the bottom of the area how to fetch the results, and returns what is left above.
func (r results) drawResultsLine(area frame.Area) frame.Area {
	theme := r.display.Theme
	size := area.Size()
	results := r.invitation.resultsLine()
	line := theme.FitHeadline(results, image.Pt(size.X, size.Y/6))
	top := size.Y - line.Rows
	line.Draw(area.Below(top), theme.LargeBlue)
	return area.Rows(0, top-min(1, top/8))
}

// drawClosed keeps up the last thing worth seeing, once the room has gone.
func (r results) drawClosed(body frame.Area, t turning) {
	theme := r.display.Theme
	switch {
	case r.programme.cupIsOver():
		r.drawPodium(body, t)
	case r.programme.hasStandings():
		r.drawTable(r.drawResultsLine(drawTitle(theme, body, "Last standings", theme.LargePlain)), t)
	case r.programme.view.Phase == room.Results:
		r.drawRound(body, t)
	default:
		drawCentredHeadline(theme, withMargins(body), "The show is over", theme.LargePlain)
	}
}

func (r results) drawTeam(body frame.Area, team *teamview.Team) {
	theme := r.display.Theme
	ink := theme.LargePlain
	if team.Won() {
		ink = theme.LargeGold
	}
	area := drawTitle(theme, body, team.Outcome(), ink)

	size := area.Size()
	width := min(size.X, bothFrom)
	area = area.Part((size.X-width)/2, 0, width, size.Y)
	lives := area.Line(0)
	team.DrawLives(&lives, theme)
	lives.Put(" left", ui.Bold)
	team.DrawShares(area.Below(2), theme)
}
