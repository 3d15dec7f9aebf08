// Package minesview draws minefields and turns keys and clicks into moves.
//
// A field is drawn at the largest scale that fits, or whole in a layer. Until a Scene says Reveal,
// nothing drawn depends on where the unopened mines are.
package minesview

import (
	"image"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/frame"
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
	visit.Visit

	play       *mines.Play
	lens       lens
	cursor     cursor
	commentary commentary
	wave       wave
	team       team
	labels     labels
	border     border

	shown  outlook
	damage frame.Damage
}

func newView(v visit.Visit, _ games.Rules) ui.BoardView {
	field := &view{Visit: v, lens: lens{Camera: v.NewCamera("mines zoom")}, commentary: commentary{visit: v}}
	field.cursor = cursor{visit: v, lens: &field.lens}
	return field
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

func (v *view) Input(in ui.Input, s ui.Scene) (games.Move, bool) {
	play := s.Play.(*mines.Play)
	v.lens.cells = cellsOf(play)
	v.commentary.wantsHint = v.team.exists() && in.Key == hintKey.Name && !v.commentary.advised
	switch click := in.Click; {
	case in.Key == goKey && v.team.exists():
		v.cursor.moveByKey(v.interest())
	case in.TapsTile():
		return v.cursor.tap(click, play), s.Live
	case v.Display.HasLayer() && in.Key == "": // The display scrolls a layer by itself.
	case in.Wheel != 0:
		v.lens.scroll(in.Wheel)
	case in.Key != ui.ZoomKey.Name && (click.Pressed || click.Released || click.Moved):
		return v.cursor.takeMouse(click, play)
	default:
		return v.cursor.takeKey(in, play, s.Live)
	}
	return 0, false
}

func (v *view) Refresh(s ui.Scene) ui.Picture {
	play := s.Play.(*mines.Play)
	v.lens.cells = cellsOf(play)
	v.team.update(s.Team, v.Clock)
	v.placeCursor(play, s)
	if play != v.play {
		v.moveOn(play)
	}
	v.wave.advance(v.Clock)

	alert := v.team.alert(play, cellAt(play, v.cursor.at), v.commentary.advice.Text, s.Live, v.Visit)
	picture := v.commentary.words(s, alert)
	report := image.Pt(0, len(picture.Report))
	if v.Display.HasLayer() {
		v.lens.scale = scales[len(scales)-1] // whose cells have edges, as tiles do
		v.show(s)
		picture.Size = s.LayerWindow().Sub(report)
		return picture
	}

	space := s.Size.Sub(report)
	// A row is kept for the report, so that the field does not shrink as the game ends.
	v.lens.chooseScale(image.Pt(space.X, min(space.Y, v.Display.BodySize().Y-1)), s.Race)
	picture.Size, v.border.margin = v.lens.fit(space, v.team.exists())
	if s.Live {
		v.cursor.followMouse()
	}
	v.show(s)
	if v.team.exists() {
		v.labels.layOut(&v.shown, v.Clock)
		v.border.layOut(&v.shown, v.team.freshBlast(play, v.Clock.Now))
	}
	return picture
}

// moveOn takes the step to a new position. A wave marks one that has cleared the field or opened a mine.
func (v *view) moveOn(next *mines.Play) {
	before := v.play
	v.play = next
	if v.commentary.study(next, v.team.hasViewer()) {
		v.lens.focus = pointOf(next, v.commentary.advice.Cell)
	}
	if before == nil || before.Status().State != games.Playing {
		return
	}

	mine, blown := newlyBlown(before, next)
	if blown {
		v.team.blast = mine
		v.team.blastedAt = v.Clock.Now
	}
	switch state := next.Status().State; {
	case state == games.Won:
		v.wave = newWave(cheer, pointOf(next, next.Last()), cellsOf(next), v.Clock.Now)
	case blown && state == games.Playing && v.team.exists():
		v.wave = newSmallBlast(pointOf(next, mine), v.Clock.Now)
	case blown:
		v.wave = newWave(blast, pointOf(next, mine), cellsOf(next), v.Clock.Now)
	}
}

// show settles what is to be drawn, and notes where that differs from before.
func (v *view) show(s ui.Scene) {
	state := v.play.Status().State
	_, frozen := v.play.Thaw()
	next := outlook{
		setting: setting{
			scale:   v.lens.scale,
			theme:   v.Display.Theme,
			window:  v.Display.Window,
			state:   state,
			subject: s.Subject,
			reveal:  s.Reveal,
			frozen:  frozen && state == games.Playing && !s.Reveal,
			isStill: v.wave.kind == noWave && !v.commentary.advised && !v.team.exists(),
		},
		play:     v.play,
		team:     &v.team,
		wave:     v.wave,
		viewport: v.lens.Rectangle,
		cursor:   v.cursor.at,
		proof:    v.commentary.advice.Proof,
	}
	next.hinted, next.hint = v.commentary.suggestion(v.play)
	if s.Live {
		next.pressed = v.cursor.pressedPlaces(v.play)
	}
	// After a game there is a cursor only if there is somewhere to scroll, and never on the fatal cell.
	next.hasCursor = state == games.Playing || !v.lens.Whole() && cellAt(v.play, v.cursor.at) != v.play.Last()
	if v.team.exists() && !v.team.hasViewer() { // The viewer only watches.
		next.hasCursor = false
	}
	next.noteChanges(&v.shown, &v.damage)
	v.shown = next
}

func (v *view) Draw(area frame.Area, s ui.Scene) {
	p := painter{outlook: &v.shown, inks: inksOf(v.shown.theme), isInLayer: v.Display.HasLayer()}
	board := area
	if p.isInLayer {
		layer := v.lens.OpenLayer(area, v.lens.cells, v.lens.focus)
		if s.Live {
			layer.Actions = [2]string{openKey.Does, flagKey.Does}
		}
		// A finger needs no cursor, unless it is to point for a team.
		p.drawLayer(layer, v.cursor.byKeys || s.Watched || v.team.exists())
	} else {
		board = v.lens.Open(v.border.inside(area), p.theme)
		p.drawBoard(board, &v.damage, &v.labels)
		v.border.draw(area, s.Live)
	}
	if s.Live {
		board.OnClick(frame.Action{Kind: frame.PointAtBoard, Tracks: true})
	}
}
