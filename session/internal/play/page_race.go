package play

import (
	"image"
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

// The results of a race grow with the window, up to this size.
var mostRaceSize = image.Pt(120, 34)

const (
	columnGap = 2

	// leastTableRows show the leader, the viewer and the gap between them.
	leastTableRows = 5
	// roomyRaceRows are what the news, the table and the panels keep before there is a podium, or gaps.
	roomyRaceRows = 24

	podiumRows, leastPodiumWidth = 9, 54
)

// drawRace lays out the recap of a round of more than two.
func (r *recap) drawRace(window frame.Area, lines []ui.Text) ui.Page {
	s := r.seating
	size := s.Display.BodyUpTo(mostRaceSize)
	page := ui.NewPage(window, size, 0)
	ranks := s.round.Table(r.chosen())
	news := r.bulletin(append(slices.Insert(lines, 0, r.outcome.placing()), r.outcome.seriesNote()), size.X)
	if size.X < columnsFrom {
		table := &ui.Part{Least: min(ranks.Rows(), leastTableRows), Preferred: ranks.Rows(), Draw: ranks.Draw}
		panels := r.panels.part(size.Y)
		gap := ui.Blank(1)
		ui.Fit(size.Y-roomyRaceRows, gap)
		ui.FitAll(size.Y-3*gap.Rows(), news, table, panels)
		ui.Stack{gap, news, gap, table, gap, panels}.Draw(page.Body)
		return page
	}

	ceremony := ui.Fixed(podiumRows+1, r.drawCeremony).If(s.view.Round.Racers[0].Outcome == room.Finished)
	ui.Fit(size.Y-roomyRaceRows, ceremony)

	free := ui.FitAll(size.Y-ceremony.Rows(), news)
	gap := ui.Blank(1)
	ui.Fit(free-ranks.Rows(), gap)

	above := ui.Stack{ceremony, news, gap}
	above.Draw(page.Body)
	r.panels.drawBeside(page.Body.Below(above.Height()), ranks)
	return page
}

// drawCeremony draws the podium, and beside it a banner for the winner.
func (r *recap) drawCeremony(area frame.Area) {
	half := area.Size().X / 2
	if !r.won || half < leastPodiumWidth {
		r.seating.round.DrawPodium(area.Rows(0, podiumRows))
		return
	}
	r.cheer.drawBanner(area.Part(0, podiumRows-ui.BannerHeight-1, half, ui.BannerHeight), "WINNER")
	r.seating.round.DrawPodium(area.Part(half, 0, half, podiumRows))
}
