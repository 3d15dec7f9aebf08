// Package minesview draws minefields and turns keys and clicks into moves.
//
// A field is drawn at the largest scale that fits, or whole in a layer. Until a Scene says Reveal,
// nothing drawn depends on where the unopened mines are.
package minesview

import (
	"fmt"
	"image"
	"strings"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

var questionMarks = visit.Preference{
	Setting: "questions",
	Label:   "Question marks",
	Help:    "in minesweeper, flagging a flag makes it a question mark",
	Off:     "off",
	On:      "on",
}

// Game is minesweeper with its view.
var Game = visit.Game{Rules: mines.Game{}, NewView: newView, Preferences: []visit.Preference{questionMarks}}

// view is the ui.BoardView of one minefield.
type view struct {
	player  *visit.Player
	display *ui.Display
	status  *visit.Status
	clock   *visit.Clock

	zoom     visit.Zoom
	scale    scale
	wave     wave
	team     team
	labels   labels
	border   border
	viewport ui.Viewport
	cursor   image.Point
	// focus is what scrolling follows. Clicks leave it, or the board would move under the mouse.
	focus   image.Point
	mouse   mouse
	picture picture
	// These are for a layer. byKeys is set if a key, and not a finger, last moved the cursor.
	attention frame.Attention
	byKeys    bool

	// What follows is worked out once for each position.
	play    *mines.Play
	gauge   string
	advice  mines.Advice
	advised bool
	report  string
}

func newView(v visit.Visit, _ games.Rules) ui.BoardView {
	attention := frame.Attention{FocusedAt: v.Clock.Now}
	return &view{player: v.Player, display: v.Display, status: v.Status, clock: v.Clock, attention: attention}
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

// moveCursorByKey also takes the cursor from the mouse, which would otherwise pull it back.
func (v *view) moveCursorByKey(to image.Point) {
	v.mouse.inUse = false
	v.byKeys = true
	v.attention.FocusedAt = v.clock.Now
	v.moveCursor(to)
}

func (v *view) Refresh(s ui.Scene) ui.Picture {
	play := s.Play.(*mines.Play)
	v.team.update(s.Team, v.clock)
	v.placeCursor(play, s)
	if play != v.play {
		v.startWave(play)
		v.study(play)
	}
	v.wave.advance(v.clock)

	picture := v.words(s)
	if v.display.HasLayer() {
		v.scale = scales[len(scales)-1] // whose cells have edges, as tiles do
		picture.Size = s.LayerWindow().Sub(image.Pt(0, len(picture.Report)))
		return picture
	}

	space := image.Pt(s.Size.X, s.Size.Y-len(picture.Report))
	v.chooseScale(space, s.Race)
	picture.Size = v.follow(space)
	if s.Live {
		v.followPointer()
	}
	if v.team.exists() {
		outlook := v.outlook()
		v.labels.layOut(&outlook, s.Reveal, v.clock)
		v.border.layOut(&outlook, v.team.freshBlast(play, v.clock.Now), v.display.Theme)
	}
	v.noteChanges(s)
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
	if v.play == nil || v.play.Status().State != games.Playing {
		return
	}

	mine, blown := newlyBlown(v.play, next)
	if blown {
		v.team.blast = mine
		v.team.blastedAt = v.clock.Now
	}
	switch state := next.Status().State; {
	case state == games.Won:
		v.wave = newWave(cheer, pointOf(next, next.Last()), cellsOf(next), v.clock.Now)
	case blown && state == games.Playing && v.team.exists():
		v.wave = newSmallBlast(pointOf(next, mine), v.clock.Now)
	case blown:
		v.wave = newWave(blast, pointOf(next, mine), cellsOf(next), v.clock.Now)
	}
}

// study works out what is shown of a new position besides its cells.
func (v *view) study(play *mines.Play) {
	status := play.Status()
	v.play = play
	v.gauge = ui.Count(play.MinesLeft(), "mine") + " left"
	if status.State != games.Playing {
		v.report = report(play.Figures())
	}

	lost := status.State == games.Lost
	// On a shared field, one hint can be used and the next one asked for between two scenes.
	hintIsNew := !v.advised || v.advice.Cell >= 0 && isOpen(play, v.advice.Cell)
	if lost || play.Hinting() && hintIsNew {
		v.player.Budget.Work(func() { v.advice = play.Advise() })
		isForViewer := v.team.wantsHint || !v.team.hasViewer()
		if !lost && v.advice.Cell >= 0 && isForViewer {
			v.focus = pointOf(play, v.advice.Cell)
		}
		v.team.wantsHint = false
	}
	v.advised = lost || play.Hinting()
}

// words returns a Picture with all but its size.
func (v *view) words(s ui.Scene) ui.Picture {
	picture := ui.Picture{Gauge: v.gauge}
	if v.advised {
		picture.Alert = v.advice.Text
	}
	howToGo := v.display.Wording(goKey+" goes there.", "tap look.")
	if alert := v.team.alert(v.play, cellAt(v.play, v.cursor), v.advice.Text, howToGo, s.Live, v.clock); alert != "" {
		picture.Alert = alert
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
		picture.Tip = v.display.Wording("Open S with space", "Tap S") + " to start. This board never needs a guess."
	case untouched:
		picture.Tip = v.display.Wording("Open any cell with space.", "Tap any cell.") + " The first is always safe."
	}
	return picture
}

func report(figures []games.Figure) string {
	parts := make([]string, len(figures))
	for i, figure := range figures {
		parts[i] = figure.Name + " " + words.Figure(figure)
	}
	return strings.Join(parts, "   ")
}

// follow fits the viewport to the space, and returns the size of the picture. A shared field
// keeps a line for edge marks on each side that it can scroll to. A scroll bar serves as one.
func (v *view) follow(space image.Point) image.Point {
	board := v.scale.size(cellsOf(v.play))
	focus := v.scale.centre(v.focus)
	trial := v.viewport
	trial.Follow(board, space, focus)

	var margin image.Point
	if v.team.exists() && trial.Dx() < board.X {
		margin.X = 1
	}
	if v.team.exists() && trial.Dy() < board.Y {
		margin.Y = 1
	}
	lines := margin.Mul(2)
	if margin == image.Pt(1, 1) {
		lines = margin
	}

	v.border.margin = margin
	v.viewport.Follow(board, space.Sub(lines), focus)
	return v.viewport.SizeWithBars().Add(lines)
}
