package play

import (
	"image"
	"math/rand/v2"
	"strings"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

const (
	// A win is celebrated for cheerFrames frames, cheerTick apart.
	cheerFrames = 14
	cheerTick   = 100 * time.Millisecond
	// cellsPerScrap sets how thick the confetti is, and mostScraps bounds the bytes of a frame.
	cellsPerScrap, mostScraps = 30, 120
	// scrapGap is the columns that confetti keeps from anything else in its row.
	scrapGap = 4
)

type confetti []frame.Cell

var confettiOf = ui.PerTheme(func(theme *ui.Theme) *confetti {
	scraps := []frame.Glyph{'*', '+', '.', 'o'}
	if theme.Glyphs.Unicode {
		scraps = []frame.Glyph{'◆', '•', '●', '*'} // xterm leaves a sliver behind where a block has been
	}
	colours := &theme.Colours
	var cells confetti
	for _, colour := range []frame.Colour{colours.Gold, colours.Pink, colours.Teal, colours.Good, colours.Violet} {
		for _, scrap := range scraps {
			cells = append(cells, frame.Cell{Glyph: scrap, Style: ui.Ink(colour)})
		}
	}
	return &cells
})

// cheer celebrates a win. It starts when the results are first shown, and runs once.
type cheer struct {
	display *ui.Display
	clock   *visit.Clock

	began time.Time
	frame int
}

func (c *cheer) refresh(isDue bool) {
	if !isDue {
		c.frame = cheerFrames
		return
	}
	if c.began.IsZero() {
		c.began = c.clock.Now
	}
	c.frame = min(cheerFrames, int(c.clock.Now.Sub(c.began)/cheerTick))
	if c.frame < cheerFrames {
		c.clock.WakeForMotion(cheerTick)
	}
}

// drawConfetti comes after the page, and keeps to the blank ends of its rows, so that no scrap is read as a letter.
// By the last frame it has fallen out of the window.
func (c *cheer) drawConfetti(window frame.Area) {
	if c.frame == cheerFrames {
		return
	}
	area := window.Rows(1, window.Size().Y-3)
	size := area.Size()
	scraps := *confettiOf(c.display.Theme)
	scatter := rand.New(rand.NewPCG(1, 1)) //nolint:gosec // Every frame must scatter the same scraps.
	for i := range min(mostScraps, size.X*size.Y/cellsPerScrap) {
		x := scatter.IntN(size.X) + (i+c.frame/3)%2
		start := scatter.IntN(size.Y) - size.Y/2
		fall := size.Y*3/2 + scatter.IntN(size.Y/2)
		y := start + fall*c.frame/cheerFrames
		if from, to := area.Drawn(y); from == to || x < from-scrapGap || x >= to+scrapGap {
			area.Set(x, y, scraps[i%len(scraps)])
		}
	}
}

// drawBanner centres a word in large type, as wide as fits. Its colours turn during the celebration.
func (c *cheer) drawBanner(area frame.Area, word string) {
	width := ui.BannerWidth(word)
	columns := ui.Clamp(area.Size().X/width, 1, 2)
	left := (area.Size().X - width*columns) / 2
	middle := area.Part(left, 0, width*columns, ui.BannerHeight)
	c.display.Theme.DrawBanner(middle, word, image.Pt(columns, 1), cheerFrames-c.frame)
}

// drawTime draws a winning time as a banner.
func (c *cheer) drawTime(area frame.Area, took time.Duration) {
	c.drawBanner(area, strings.TrimSuffix(text.Time(took), "s"))
}
