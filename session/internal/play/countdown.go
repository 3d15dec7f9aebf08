package play

import (
	"image"
	"slices"
	"strconv"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// countdown is the screen that hides a round's board until the start.
type countdown struct {
	seating *seating
	board   *board
}

var cries = [...]string{1: "Get set...", 2: "On your marks...", 3: "Ears up..."}

func (c *countdown) Refresh() { c.seating.clock.WakeEachSecond(c.seating.view.Round.Start) }

func (*countdown) Update(ui.Input) {}

func (c *countdown) Draw(window frame.Area) ui.Page {
	const dotWidth, digitWidth, gap = 4, 12, 4
	s := c.seating
	seconds := ui.Clamp(s.clock.SecondsUntil(s.view.Round.Start), 1, len(cries)-1)

	page := ui.NewPage(window, image.Pt(digitWidth+gap+ui.RabbitWidth, ui.BannerHeight), 2)
	page.Title = c.board.title
	page.Corner = ui.Count(len(s.view.Round.Racers), "racer")
	s.display.Theme.DrawBanner(page.Body, strconv.Itoa(seconds), dotWidth)
	ui.DrawLines(page.Body.Part(digitWidth+gap, 2, ui.RabbitWidth, 3), ui.Rabbit(ui.Ready))
	page.Below.Centre(1, cries[seconds], ui.Bold)

	if s.view.Own() == nil {
		page.Status = ui.Text{Words: s.watcherNote()}
	} else {
		s.drawStandingsLine(page.StatusRows(1))
	}
	return page
}

func (c *countdown) Keys() []ui.Key {
	keys := []ui.Key{ui.HelpKey, ui.BackKey}
	if c.seating.view.Own() == nil {
		return keys
	}
	return slices.Concat(c.board.own.Keys(ui.Scene{Race: true}), keys)
}

func (c *countdown) Help() ui.Help { return c.board.Help() }
