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
	theme      *ui.Theme
	round      *raceview.Round
	programme  programme
	invitation invitation
}

func (r results) cup() raceview.Cup {
	return raceview.Cup{Tally: r.programme.view.Tally, Theme: r.theme}
}

// drawRound shows the round that has just ended, and what it has done to the standings.
func (r results) drawRound(body frame.Area, t turning) {
	area := drawTitle(r.theme, body, r.programme.roundVerdict(r.theme, titleSize(body)), r.theme.LargeGold)
	size := area.Size()
	if !r.programme.hasStandings() {
		r.drawLanes(area, t)
		return
	}
	if size.X >= bothFrom {
		round, overall := split(area, size.X/2)
		r.drawLanes(round, t)
		r.drawTable(overall, t)
		return
	}

	roundPages := r.round.Lanes(underHeading(area), false).Pages()
	if page := t.page(roundPages + r.cup().Table(underHeading(area)).Pages()); page < roundPages {
		r.drawLanes(area, t.at(page))
	} else {
		r.drawTable(area, t.at(page-roundPages))
	}
}

func (r results) drawLanes(area frame.Area, t turning) {
	lanes := r.round.Lanes(underHeading(area), false)
	lanes.DrawPage(t.drawHeading(area, r.programme.roundName(), lanes.Pages()))
}

func (r results) drawTable(area frame.Area, t turning) {
	table := r.cup().Table(underHeading(area))
	table.DrawPage(t.drawHeading(area, "Standings", table.Pages()))
}

func (r results) drawStandings(body frame.Area, t turning) {
	r.drawTable(drawTitle(r.theme, body, "Next: "+r.programme.roundName(), r.theme.LargePlain), t)
}

func (r results) drawPodium(body frame.Area, t turning) {
	area := r.drawResultsLine(drawTitle(r.theme, body, r.cup().Verdict(), r.theme.LargeGold))
	size := area.Size()
	if size.X >= bothFrom {
		podium, table := split(area, size.X*11/20)
		r.cup().DrawPodium(podium)
		r.drawTable(table, t)
		return
	}
	t.alternate(area, func(area frame.Area, _ turning) { r.cup().DrawPodium(area) }, r.drawTable)
}

// drawResultsLine says at the bottom of the area how to fetch the results, and returns what is left above.
func (r results) drawResultsLine(area frame.Area) frame.Area {
	size := area.Size()
	results := r.invitation.resultsLine()
	line := r.theme.FitHeadline(results, image.Pt(size.X, size.Y/6))
	top := size.Y - line.Rows
	line.Draw(area.Below(top), r.theme.LargeBlue)
	return area.Rows(0, top-min(1, top/8))
}

// drawClosed keeps up the last thing worth seeing, once the room has gone.
func (r results) drawClosed(body frame.Area, t turning) {
	switch {
	case r.programme.cupIsOver():
		r.drawPodium(body, t)
	case r.programme.hasStandings():
		r.drawTable(r.drawResultsLine(drawTitle(r.theme, body, "Last standings", r.theme.LargePlain)), t)
	case r.programme.view.Phase == room.Results:
		r.drawRound(body, t)
	default:
		drawCentredHeadline(r.theme, withMargins(body), "The show is over", r.theme.LargePlain)
	}
}

func (r results) drawTeam(body frame.Area, team *teamview.Team) {
	ink := r.theme.LargePlain
	if team.Won() {
		ink = r.theme.LargeGold
	}
	area := drawTitle(r.theme, body, team.Outcome(), ink)

	size := area.Size()
	width := min(size.X, bothFrom)
	area = area.Part((size.X-width)/2, 0, width, size.Y)
	lives := area.Line(0)
	team.DrawLives(&lives, r.theme)
	lives.Put(" left", ui.Bold)
	team.DrawShares(area.Below(2), r.theme)
}
