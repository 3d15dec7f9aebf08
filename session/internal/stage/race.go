package stage

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/teamview"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

const (
	// besideFrom is the width of window from which the standings stand beside the board, and not under it.
	besideFrom = 76
	// smallRoundRows list a small round whole, with its heading and a margin.
	smallRoundRows = 2 + room.SmallRoom
)

// race is the slides of one round under way.
type race struct {
	display   *ui.Display
	clock     *visit.Clock
	round     *raceview.Round
	programme programme

	start time.Time
	board *raceview.Board
}

// refresh is for a round whose countdown has ended.
func (r *race) refresh() {
	round := &r.programme.view.Round
	space := r.display.BodySize()
	// A board that does not fit follows the best racer who is still going, or a team's first.
	isSubject := func(racer room.Racer) bool { return racer.Outcome == room.OnCourse }
	side := max(raceview.LeastLaneWidth, space.X/5) + columnGap
	switch {
	case round.Together():
		isSubject = func(racer room.Racer) bool { return racer.Teammate == 0 }
		side = max(teamview.LeastColumn+columnGap, space.X/5)
	case round.Rules.Secret(): // It stays hidden, even if the host has opened it to watchers.
		return
	}

	if space.X < besideFrom {
		space.Y -= max(3, space.Y/3)
	} else {
		space.X -= side
	}
	r.board.ShowLive(max(0, slices.IndexFunc(round.Racers, isSubject)), r.clock)
	if !r.board.IsHidden() {
		r.board.Fit(space)
	}
}

// clockWords has the round's clock or, on a shared board, the team's timer.
func (r *race) clockWords() string {
	if r.programme.together() {
		return text.Clock(r.board.Clock())
	}
	return text.Clock(r.clock.Now.Sub(r.start))
}

func (r *race) drawCountdown(body frame.Area) {
	theme := r.display.Theme
	area := withMargins(body)
	area = drawHeadline(theme, area, r.programme.roundName(), area.Size().Y/4, theme.LargePlain)

	height := area.Size().Y
	seconds := max(1, r.clock.SecondsUntil(r.programme.view.Round.Start))
	digit := strconv.Itoa(seconds)
	dotRows := max(1, (height-2)/ui.BannerHeight)
	dot := image.Pt(2*dotRows+1, dotRows)
	size := image.Pt(ui.BannerWidth(digit)*dot.X, ui.BannerHeight*dot.Y)
	corner := image.Pt(area.Size().X, height-1).Sub(size).Div(2)
	theme.DrawBanner(area.Part(corner.X, corner.Y, size.X, size.Y), digit, dot, seconds-1)

	field := ui.Count(r.round.Count(), "racer")
	if r.programme.together() {
		field = fmt.Sprint("a team of ", r.round.Count())
	} else if tally := r.programme.view.Tally; tally != nil && tally.Plan.Knockout && tally.Survivors > 1 {
		field = fmt.Sprintf("%d of %d go through", tally.Survivors, tally.Alive)
	}
	area.Centre(height-1, words.Rules(r.programme.view.Round.Rules)+": "+field, ui.Bold)
}

// drawRace has the field beside or under the board, or alone if that is hidden.
func (r *race) drawRace(body frame.Area, t turning) {
	theme := r.display.Theme
	board := r.board.Picture().Size
	size := body.Size()
	if r.board.IsHidden() {
		area := withMargins(body)
		banner := ui.Fixed(max(5, size.Y/6)+1, r.drawRaceBanner)
		ui.Fit(size.Y-ui.StandardHeight, banner) // The lanes of a crowd first fill a standard window.
		ui.Stack{banner}.Draw(area)
		r.drawField(area.Below(banner.Rows()), t)
		return
	}

	if size.X < besideFrom {
		r.board.Draw(body, (size.X-board.X)/2, 0)
		r.drawField(withMargins(body).Below(board.Y), t)
		return
	}

	sideWidth := min(size.X-board.X-columnGap, size.X/2)
	left := (size.X - sideWidth - board.X - 1) / 2
	r.board.Draw(body, left, (size.Y-board.Y)/2)

	side := body.Part(size.X-sideWidth-1, 0, sideWidth, size.Y)
	rows := max(4, size.Y/10)
	banner := ui.Blank(2*rows + 4) // with a margin around each of its lines
	if ui.Fit(size.Y-smallRoundRows, banner); banner.Rows() > 0 {
		side = drawHeadline(theme, side.Below(1), r.programme.roundName(), rows, theme.LargePlain)
		side = drawHeadline(theme, side, r.clockWords(), rows+1, theme.LargeGold)
	}
	r.drawField(side, t)
}

// drawField lists the team, or the racers in their lanes.
func (r *race) drawField(area frame.Area, t turning) {
	if r.programme.together() {
		r.board.Team().DrawRoster(area, r.display.Theme)
		return
	}
	lanes := r.round.Lanes(underHeading(area), r.board.IsHidden())
	lanes.DrawPage(t.drawHeading(area, r.raceHeading(), lanes.Pages()))
}

// drawRaceBanner puts the round and the clock side by side, over a blank row.
func (r *race) drawRaceBanner(area frame.Area) {
	rows := area.Size().Y - 1
	theme := r.display.Theme
	width := area.Size().X
	clockWidth := width / 3
	drawCentredHeadline(theme, area.Part(0, 0, width-clockWidth, rows), r.programme.roundName(), theme.LargePlain)
	drawCentredHeadline(theme, area.Part(width-clockWidth, 0, clockWidth, rows), r.clockWords(), theme.LargeGold)
}

func (r *race) raceHeading() string {
	round := &r.programme.view.Round
	var finished, inDanger int
	for index, racer := range round.Racers {
		if racer.Outcome == room.Finished {
			finished++
		}
		if round.InDanger(index) {
			inDanger++
		}
	}
	if inDanger > 0 {
		return fmt.Sprintf("%d done, %d in danger", finished, inDanger)
	}
	return fmt.Sprintf("%d of %d done", finished, len(round.Racers))
}
