// Package minesview draws minefields and turns keys and clicks into moves.
//
// A field is drawn at the largest scale that fits. Until a Scene says Reveal,
// nothing drawn depends on where the unopened mines are.
package minesview

import (
	"fmt"
	"image"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/session/internal/ui"
)

var questionMarks = ui.Preference{
	Setting: "questions",
	Label:   "Question marks",
	Help:    "in minesweeper, flagging a flag makes it a question mark",
	Off:     "off",
	On:      "on",
}

// Game is minesweeper with its view.
var Game = ui.Game{Rules: mines.Game{}, NewView: newView, Preferences: []ui.Preference{questionMarks}}

type view struct {
	player  *ui.Player
	display *ui.Display
	status  *ui.Status
	clock   *ui.Clock

	zoom     ui.Zoom
	scale    scale
	wave     wave
	viewport ui.Viewport
	cursor   image.Point
	// focus is what scrolling follows. Clicks leave it, or the board would move under the mouse.
	focus   image.Point
	pressed tea.MouseButton // the one that is held down on the board

	// What follows is worked out once for each position.
	play    *mines.Play
	gauge   string
	advice  mines.Advice
	advised bool
	report  string
}

func newView(v ui.Visit) ui.BoardView {
	return &view{player: v.Player, display: v.Display, status: v.Status, clock: v.Clock}
}

func cellsOf(p *mines.Play) image.Point { return image.Pt(p.Size()) }

func pointOf(p *mines.Play, c mines.Cell) image.Point {
	width, _ := p.Size()
	return image.Pt(int(c)%width, int(c)/width)
}

func cellAt(p *mines.Play, at image.Point) mines.Cell {
	width, _ := p.Size()
	return mines.Cell(at.Y*width + at.X)
}

func (v *view) moveCursor(to image.Point) {
	v.cursor = to
	v.focus = to
}

func (v *view) Refresh(s ui.Scene) ui.Picture {
	play := s.Play.(*mines.Play)
	if v.play == nil || s.Watched {
		v.moveCursor(pointOf(play, play.Last()))
	}
	if play != v.play {
		v.startWave(play)
		v.study(play, s.Now)
	}
	v.wave.advance(v.clock)

	picture := v.words(s)
	space := image.Pt(s.Size.X, s.Size.Y-len(picture.Report))
	v.chooseScale(space, s.Race)
	v.viewport.Follow(v.scale.size(cellsOf(play)), space, v.scale.centre(v.focus))
	picture.Size = v.viewport.SizeWithBars()
	return picture
}

// chooseScale keeps a row for the report, so that the field does not shrink as the game ends.
func (v *view) chooseScale(space image.Point, race bool) {
	space.Y = min(space.Y, v.display.BodySize().Y-1)
	cells := cellsOf(v.play)
	choices := scalesFor(cells, space)
	v.zoom = zoomFor(choices, cells, space, race)
	v.scale = choices[v.zoom.Scale(v.player)]
}

// startWave marks the step to a new position, if it cleared the field or opened a mine.
func (v *view) startWave(next *mines.Play) {
	if kind := waveBetween(v.play, next); kind != noWave {
		v.wave = newWave(kind, next, v.clock.Now)
	}
}

// study works out what is shown of a new position besides its cells.
func (v *view) study(play *mines.Play, now time.Duration) {
	status := play.Status()
	v.play = play
	v.gauge = ui.Count(play.MinesLeft(), "mine") + " left"
	if status.State != games.Playing {
		v.report = report(play.Stats(), status.Clock(now))
	}

	lost := status.State == games.Lost
	if lost || play.Hinting() && !v.advised {
		v.player.Budget.Work(func() { v.advice = play.Advise() })
		if !lost && v.advice.Cell >= 0 {
			v.focus = pointOf(play, v.advice.Cell)
		}
	}
	v.advised = lost || play.Hinting()
}

// words returns a Picture with all but its size.
func (v *view) words(s ui.Scene) ui.Picture {
	picture := ui.Picture{Gauge: v.gauge}
	if v.advised {
		picture.Alert = v.advice.Text
	}

	status := v.play.Status()
	thaw, frozen := v.play.Thaw()
	_, hasStart := v.play.StartCell()
	untouched := s.Live && !status.Started
	switch {
	case status.State != games.Playing:
		picture.Report = ui.Text{Words: v.report}.Wrap(v.display.TextWidth())
	case frozen && s.Live:
		thawsAt := v.clock.Now.Add(thaw - s.Now)
		picture.Alert = fmt.Sprintf("A mine! You are frozen for %d s.", v.clock.SecondsUntil(thawsAt))
		v.clock.WakeEachSecond(thawsAt)
	case untouched && hasStart:
		picture.Tip = "Open S with space to start. This board never needs a guess."
	case untouched:
		picture.Tip = "Open any cell with space. The first is always safe."
	}
	return picture
}

func report(stats mines.Stats, took time.Duration) string {
	bbbv := strconv.Itoa(stats.BBBV)
	if stats.Solved < stats.BBBV {
		bbbv = fmt.Sprintf("%d/%d", stats.Solved, stats.BBBV)
	}
	speed := "-"
	if took > 0 {
		speed = fmt.Sprintf("%.2f", float64(stats.Solved)/took.Seconds())
	}
	efficiency := 100 * stats.Solved / max(1, stats.Clicks)
	return fmt.Sprintf("3BV %s   3BV/s %s   clicks %d   efficiency %d%%", bbbv, speed, stats.Clicks, efficiency)
}
