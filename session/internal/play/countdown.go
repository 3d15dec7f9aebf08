package play

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// countdown is the screen that hides a round's board until the start.
type countdown struct {
	seating *seating
	board   *board
}

var cries = [...]string{1: "Get set...", 2: "On your marks...", 3: "Ears up..."}

func (c *countdown) Refresh() { c.seating.Clock.WakeEachSecond(c.seating.view.Round.Start) }

func (c *countdown) chatBinding() ui.Binding {
	return chatKey.Runs(c.seating.chat.ask).If(c.seating.view.WaitsForOthers())
}

func (c *countdown) Update(in ui.Input) { ui.Bindings{c.chatBinding()}.Press(in) }

func (c *countdown) Draw(window frame.Area) ui.Page {
	const gap = 4
	s := c.seating
	seconds := ui.Clamp(s.Clock.SecondsUntil(s.view.Round.Start), 1, len(cries)-1)
	dotRows := max(1, s.Display.BodySize().Y/10)
	dot := image.Pt(max(3, 2*dotRows+1), dotRows)
	digit := image.Pt(3*dot.X, ui.BannerHeight*dot.Y)

	round := describeCupRound(&s.view)
	briefing := ui.WrapAll(c.briefing(round), s.Display.TextWidth())
	below := 2
	if len(briefing) > 0 {
		below += 1 + len(briefing)
	}
	page := ui.NewPage(window, digit.Add(image.Pt(gap+ui.RabbitWidth, 0)), below)
	page.Corner = ui.Count(len(s.view.Round.Racers), memberNoun(&s.view))
	page.Title = round.before(c.board.header.name, widthBeside(s.Display, page.Corner))
	s.Display.Theme.DrawBanner(page.Body, strconv.Itoa(seconds), dot, seconds-1)
	beside := page.Body.Part(digit.X+gap, digit.Y-ui.RabbitHeight, ui.RabbitWidth, ui.RabbitHeight)
	ui.DrawRabbit(beside, ui.Ready, frame.Normal)
	page.Below.Centre(1, cries[seconds], ui.Bold)
	ui.DrawCentred(page.Below.Below(3), briefing)

	if s.view.Own() == nil {
		page.Status = ui.Text{Words: watcherNote(&s.view)}
	} else {
		c.drawRacers(page.StatusRows(1))
	}
	return page
}

// briefing says what is at stake in a cup's round. Against a ghost it is for a friend who may never have played.
func (c *countdown) briefing(round cupRound) []ui.Text {
	s := c.seating
	theme := s.Display.Theme
	if ghost := s.view.Round.Ghost; ghost != nil {
		toBeat := fmt.Sprintf("Beat %s's ghost: %s", ghost.Player.Name(), text.Time(ghost.Time))
		return []ui.Text{{Words: toBeat, Style: theme.Accent}, {Words: c.board.Help().Aim}}
	}
	if round.long == "" {
		return nil
	}
	return []ui.Text{{Words: round.long, Style: ui.Bold}, stakesNote(&s.view, theme)}
}

// drawRacers shows which marker is whose, the viewer's first, for as many racers as fit.
func (c *countdown) drawRacers(row frame.Area) {
	const gap = 3
	s := c.seating
	line := row.Line(0)
	s.Display.Theme.DrawChip(&line, ui.Marker{})
	line.Put(words.You, s.Display.Theme.Accent)
	if others := len(s.view.Round.Racers) - 1; s.view.Round.IsLarge() {
		line.Put(" and "+ui.Count(others, "other"), s.Display.Theme.Dim)
		return
	}

	for _, racer := range s.view.Round.Racers {
		width := ui.NameWidth(racer.Member)
		if racer.ID != s.view.Me && gap+ui.ChipWidth+width < line.Left() {
			line.X += gap
			s.Display.Theme.DrawChip(&line, ui.MarkerOf(racer.Member, s.view.Me))
			ui.DrawName(&line, racer.Member, width, frame.Normal)
		}
	}
}

func (c *countdown) Keys() []ui.Key {
	s := c.seating
	if s.view.Own() == nil {
		return ui.Bindings{c.chatBinding(), ui.Binding{Key: menuKey}.If(s.hasMenu())}.Footer()
	}
	return slices.Concat(c.board.camera.own.Keys(), []ui.Key{ui.HelpKey, ui.BackKey})
}

func (c *countdown) Help() ui.Help { return c.board.Help() }
