package minesview

import (
	"cmp"
	"fmt"
	"strings"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// commentary is what the player is told of a field, besides its cells. It is worked out once for each position.
type commentary struct {
	visit visit.Visit

	gauge   string
	figures []string // of a game that has ended
	advice  mines.Advice
	advised bool
	// wantsHint is set from the viewer's asking for a hint on a shared field until it comes.
	wantsHint bool
}

// study takes in a new position, and reports whether it has a new hint that the viewer should be shown.
func (c *commentary) study(play *mines.Play, isOnTeam bool) (showsHint bool) {
	state := play.Status().State
	c.gauge = ui.Count(play.MinesLeft(), "mine") + " left"
	if state != games.Playing {
		spell := func(figure games.Figure) string { return figure.Name + " " + words.Figure(figure) }
		c.figures = lists.Map(play.Figures(), spell)
	}

	lost := state == games.Lost
	// On a shared field, one hint can be used and the next one asked for between two scenes.
	hintIsNew := !c.advised || c.advice.Cell >= 0 && isOpen(play, c.advice.Cell)
	c.advised = lost || play.Hinting()
	if !c.advised {
		c.advice = mines.Advice{}
	} else if lost || hintIsNew {
		c.visit.Player.Budget.Work(func() { c.advice = play.Advise() })
		showsHint = !lost && c.advice.Cell >= 0 && (c.wantsHint || !isOnTeam)
		c.wantsHint = false
	}
	return showsHint
}

// suggestion returns the cell to open next, with S if it is safe, ? for a guess, or noSign if there is none.
func (c *commentary) suggestion(play *mines.Play) (mines.Cell, frame.Glyph) {
	start, hasStart := play.StartCell()
	switch {
	case c.advised && c.advice.Safe:
		return c.advice.Cell, safeSign
	case c.advised && c.advice.Cell >= 0:
		return c.advice.Cell, guessSign
	case !c.advised && hasStart && play.Face(start) == mines.Closed:
		return start, safeSign
	}
	return 0, noSign
}

// words returns a Picture with all but its size. What a team has done, if anything, comes before the advice.
func (c *commentary) words(s ui.Scene, teamsAlert string) ui.Picture {
	play := s.Play.(*mines.Play)
	display, clock := c.visit.Display, c.visit.Clock
	picture := ui.Picture{Gauge: c.gauge, Alert: cmp.Or(teamsAlert, c.advice.Text)}

	status := play.Status()
	thaw, frozen := play.Thaw()
	_, hasStart := play.StartCell()
	untouched := s.Live && !status.Started
	switch {
	case status.State != games.Playing:
		for _, row := range ui.Flow(c.figures, display.TextWidth(), frame.Width) {
			picture.Report = append(picture.Report, ui.Text{Words: strings.Join(row, ui.FlowGap)})
		}
	case frozen && s.Live:
		thawsAt := clock.Now.Add(thaw - s.Now)
		picture.Alert = fmt.Sprintf("A mine! You are frozen for %d s.", clock.SecondsUntil(thawsAt))
		clock.WakeEachSecond(thawsAt)
	case untouched && hasStart:
		picture.Tip = display.Wording("Open S with space", "Tap S") + " to start. This board never needs a guess."
	case untouched:
		picture.Tip = display.Wording("Open any cell with space.", "Tap any cell.") + " The first is always safe."
	}
	return picture
}
