package play

import (
	"image"
	"math/rand/v2"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

const (
	// A win is celebrated for cheerFrames frames, cheerTick apart.
	cheerFrames = 14
	cheerTick   = 100 * time.Millisecond
	// cellsPerScrap sets how thick the confetti is, and mostScraps bounds the bytes of a frame.
	cellsPerScrap, mostScraps = 30, 120

	podiumRows      = 9
	podiumStepWidth = 18
)

// won reports whether the viewer solved their board or, in a race, came first. A team wins as one.
func (r *results) won() bool {
	if r.seating.together() {
		return r.board.team.Won()
	}
	return r.seating.cameFirst()
}

// refreshCheer moves the celebration on. It starts when the results are first shown, and runs once.
func (r *results) refreshCheer() {
	clock := r.seating.clock
	if !r.won() && !r.cupIsOver() {
		r.cheerFrame = cheerFrames
		return
	}
	if r.cheeredAt.IsZero() {
		r.cheeredAt = clock.Now
	}
	r.cheerFrame = min(cheerFrames, int(clock.Now.Sub(r.cheeredAt)/cheerTick))
	if r.cheerFrame < cheerFrames {
		clock.WakeForMotion(cheerTick)
	}
}

// drawConfetti comes before all else, so that it hides nothing. By the last frame it has fallen out of the window.
func (r *results) drawConfetti(window frame.Area) {
	if r.cheerFrame == cheerFrames {
		return
	}
	area := window.Rows(1, window.Size().Y-3)
	size := area.Size()
	scraps := inksOf(r.seating.display.Theme).confetti
	scatter := rand.New(rand.NewPCG(1, 1)) //nolint:gosec // Every frame must scatter the same scraps.
	for i := range min(mostScraps, size.X*size.Y/cellsPerScrap) {
		x := scatter.IntN(size.X) + (i+r.cheerFrame/3)%2
		start := scatter.IntN(size.Y) - size.Y/2
		fall := size.Y*3/2 + scatter.IntN(size.Y/2)
		area.Set(x, start+fall*r.cheerFrame/cheerFrames, scraps[i%len(scraps)])
	}
}

// drawBanner centres a word in large type, as wide as fits. Its colours turn during the celebration.
func (r *results) drawBanner(area frame.Area, word string) {
	width := ui.BannerWidth(word)
	columns := ui.Clamp(area.Size().X/width, 1, 2)
	left := (area.Size().X - width*columns) / 2
	place := area.Part(left, 0, width*columns, ui.BannerHeight)
	r.seating.display.Theme.DrawBanner(place, word, image.Pt(columns, 1), cheerFrames-r.cheerFrame)
}

// drawRabbit draws the rabbit in the mood of the viewer's result.
func (r *results) drawRabbit(area frame.Area) {
	theme := r.seating.display.Theme
	own := r.seating.view.Own()
	mood := ui.Ready
	style := frame.Normal
	switch {
	case r.won():
		mood = ui.Joyful
		style = theme.Accent
	case own == nil:
		mood = ui.Curious
	case own.Outcome != room.Finished:
		mood = ui.Dazed
		style = theme.Dim
	}
	ui.DrawRabbit(area, mood, style)
}

// drawPodium stands the first three finishers on steps, with the winner in the middle.
func (r *results) drawPodium(area frame.Area) {
	s := r.seating
	var podium ui.Podium
	for place, racer := range s.view.Round.Racers {
		rank := s.view.Round.RankAt(place)
		if rank > len(podium) || racer.Outcome != room.Finished {
			break
		}
		holder := ui.Medallist{Name: words.Member(*racer.Member), Chip: s.display.Theme.Chip(s.markerOf(racer.Member))}
		podium[rank-1].Holders = append(podium[rank-1].Holders, holder)
		podium[rank-1].Figure = words.Standing(&racer)
	}
	s.display.Theme.DrawPodium(area, podium)
}
