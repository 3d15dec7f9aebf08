package stage

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/teamview"
	"play.example/warren/session/internal/ui"
)

const (
	// besideFrom is the width of window from which the standings stand beside the board, and not under it.
	besideFrom = 76
	// bannerFrom is the height of body from which a race has its round and clock in large type.
	bannerFrom = 30
)

// board is the one board of a round, with the whole field on it.
type board struct {
	start time.Time // of the round that the view was made for
	view  ui.BoardView
	scene ui.Scene // its Play is nil while the stage shows only lanes
	size  image.Point
	team  teamview.Team // of a shared board
}

func (s *Screen) refreshBoard() {
	round := &s.view.Round
	b := &s.board
	if !b.start.Equal(round.Start) {
		*b = board{start: round.Start, view: s.visit.NewView(round.Rules)}
	}
	if round.Together {
		s.refreshTeam()
		return
	}
	if round.Rules.Secret() { // even if the host has opened it to watchers
		return
	}

	// A board that does not fit follows the best racer who is still going.
	isGoing := func(racer room.Racer) bool { return racer.Outcome == room.OnCourse }
	subject := &round.Racers[max(0, slices.IndexFunc(round.Racers, isGoing))]
	b.scene = ui.Scene{
		Play:    s.view.Play(subject),
		Rivals:  b.scene.Rivals[:0],
		Now:     s.visit.Clock.Now.Sub(round.Start),
		Subject: markerOf(subject.Member),
		Watched: true,
		Race:    true,
		NoTrail: true,
		Size:    boardSpace(s.visit.Display.BodySize()),
	}
	if b.scene.Play == nil {
		return
	}

	for i := range slices.Backward(round.Racers) { // the leader is drawn last, on top
		racer := &round.Racers[i]
		if play := s.view.Play(racer); play != nil && racer != subject && racer.Outcome != room.Left {
			b.scene.Rivals = append(b.scene.Rivals, ui.Rival{Marker: markerOf(racer.Member), Play: play})
		}
	}
	b.size = b.view.Refresh(b.scene).Size
}

// boardSpace returns what the standings leave of the body.
func boardSpace(body image.Point) image.Point {
	if body.X < besideFrom {
		return image.Pt(body.X, body.Y-max(3, body.Y/3))
	}
	return image.Pt(body.X-max(leastLaneWidth, body.X/5)-columnGap, body.Y)
}

func (s *Screen) drawCountdown(body frame.Area) {
	area := withMargins(body)
	area = s.drawHeadline(area, s.roundName(), area.Size().Y/4, s.theme().LargePlain)

	height := area.Size().Y
	seconds := max(1, s.visit.Clock.SecondsUntil(s.view.Round.Start))
	digit := strconv.Itoa(seconds)
	dotRows := max(1, (height-2)/ui.BannerHeight)
	dot := image.Pt(2*dotRows+1, dotRows)
	size := image.Pt(ui.BannerWidth(digit)*dot.X, ui.BannerHeight*dot.Y)
	corner := image.Pt(area.Size().X, height-1).Sub(size).Div(2)
	s.theme().DrawBanner(area.Part(corner.X, corner.Y, size.X, size.Y), digit, dot, seconds-1)

	field := ui.Count(len(s.view.Round.Racers), "racer")
	if s.together() {
		field = fmt.Sprint("a team of ", len(s.view.Round.Racers))
	} else if tally := s.view.Tally; tally != nil && tally.Plan.Knockout && tally.Survivors > 1 {
		field = fmt.Sprintf("%d of %d go through", tally.Survivors, tally.Alive)
	}
	area.Centre(height-1, words.Rules(s.view.Round.Rules)+": "+field, ui.Bold)
}

func (s *Screen) drawRace(body frame.Area) {
	b := &s.board
	size := body.Size()
	if b.scene.Play == nil {
		area := withMargins(body)
		if size.Y >= bannerFrom {
			area = s.drawRaceBanner(area, max(5, size.Y/6))
		}
		s.drawLanes(area, s.raceHeading(), s.turns)
		return
	}

	if size.X < besideFrom {
		b.view.Draw(body.Part((size.X-b.size.X)/2, 0, b.size.X, b.size.Y), b.scene)
		s.drawLanes(withMargins(body).Below(b.size.Y), s.raceHeading(), s.turns)
		return
	}

	sideWidth := min(size.X-b.size.X-columnGap, size.X/2)
	left := (size.X - sideWidth - b.size.X - 1) / 2
	b.view.Draw(body.Part(left, (size.Y-b.size.Y)/2, b.size.X, b.size.Y), b.scene)

	side := body.Part(size.X-sideWidth-1, 0, sideWidth, size.Y)
	if size.Y >= bannerFrom {
		rows := max(4, size.Y/10)
		side = s.drawHeadline(side.Below(1), s.roundName(), rows, s.theme().LargePlain)
		side = s.drawHeadline(side, s.raceClock(), rows+1, s.theme().LargeGold)
	}
	s.drawLanes(side, s.raceHeading(), s.turns)
}

// drawRaceBanner puts the round and the clock side by side, and returns what is left below.
func (s *Screen) drawRaceBanner(area frame.Area, rows int) frame.Area {
	width := area.Size().X
	clockWidth := width / 3
	s.drawCentredHeadline(area.Part(0, 0, width-clockWidth, rows), s.roundName(), s.theme().LargePlain)
	s.drawCentredHeadline(area.Part(width-clockWidth, 0, clockWidth, rows), s.raceClock(), s.theme().LargeGold)
	return area.Below(rows + 1)
}

func (s *Screen) raceHeading() string {
	round := &s.view.Round
	var finished, inDanger int
	for place, racer := range round.Racers {
		if racer.Outcome == room.Finished {
			finished++
		}
		if round.InDanger(place) {
			inDanger++
		}
	}
	if inDanger > 0 {
		return fmt.Sprintf("%d done, %d in danger", finished, inDanger)
	}
	return fmt.Sprintf("%d of %d done", finished, len(round.Racers))
}
