// Package mazeview draws mazes and turns keys into steps and runs.
//
// A maze is drawn at the largest scale that fits. In Unicode the smallest scale draws
// its passages as lines, so that even a large maze is whole at 80x24. A touch screen gets it in a layer.
package mazeview

import (
	"cmp"
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// runFirst swaps what a direction does with and without Shift.
var runFirst = visit.Preference{
	Setting: "run",
	Label:   "Maze keys",
	Help:    "what a direction does without Shift",
	Off:     "step",
	On:      "run",
	ForKeys: true,
}

// Game is the maze with its view.
var Game = visit.Game{Rules: maze.Game{}, NewView: newView, Preferences: []visit.Preference{runFirst}}

// panStep is how far the wheel moves the viewport, as a direction does once the run has ended.
var panStep = image.Pt(12, 4)

// view is the ui.BoardView of one maze.
type view struct {
	visit.Visit

	hasCarrots bool

	camera  visit.Camera
	scale   scale
	inks    *inks
	turned  bool        // in a layer
	pan     image.Point // how far the player has looked away from the racer
	routes  routes
	picture picture
}

func newView(v visit.Visit, rules games.Rules) ui.BoardView {
	return &view{Visit: v, hasCarrots: rules.Choices()["carrots"] == games.On, camera: v.NewCamera("maze zoom")}
}

var directions = map[image.Point]maze.Dir{
	{Y: -1}: maze.Up,
	{Y: 1}:  maze.Down,
	{X: -1}: maze.Left,
	{X: 1}:  maze.Right,
}

func (v *view) Input(in ui.Input, s ui.Scene) (games.Move, bool) {
	play := s.Play.(*maze.Play)
	clicked := in.Click.Pressed && in.Click.Button != tea.MouseRight && in.Click.Action.Kind == frame.PointAtBoard
	switch {
	case in.Key == ui.ZoomKey.Name:
		v.camera.Zoom()
	case s.Live && in.Swipe != image.Point{}:
		d, isStraight := directions[v.turn(in.Swipe)]
		return maze.Run(d), isStraight
	case in.Wheel != 0:
		v.pan.Y += panStep.Y * in.Wheel
	case !s.Live:
		v.pan = v.pan.Add(image.Pt(panStep.X*in.Step.X, panStep.Y*in.Step.Y))
	case in.TapsTile():
		return runTowards(v.turn(in.Click.At).Sub(racerIn(play)), play)
	case clicked && !v.Display.HasLayer():
		return runTowards(v.fromRacer(in.Click.At, play), play)
	case in.IsDirection():
		return v.move(in), true
	case in.Key == "backspace":
		return maze.Back, true
	case in.Key == "tab":
		v.Player.Toggle(runFirst)
	}
	return 0, false
}

// fromRacer returns how far a click is from the racer's cell, in columns. A row is as high as two are wide.
func (v *view) fromRacer(at image.Point, play *maze.Play) image.Point {
	floor := v.scale.floor(racerIn(play))
	nearest := image.Pt(ui.Clamp(at.X, floor.Min.X, floor.Max.X-1), ui.Clamp(at.Y, floor.Min.Y, floor.Max.Y-1))
	return image.Pt(at.X-nearest.X, 2*(at.Y-nearest.Y))
}

// runTowards runs along the axis on which a point is further from the racer or, if a wall is there, along the other.
func runTowards(away image.Point, play *maze.Play) (games.Move, bool) {
	steps := []image.Point{{X: cmp.Compare(away.X, 0)}, {Y: cmp.Compare(away.Y, 0)}}
	if away.Y*steps[1].Y > away.X*steps[0].X {
		slices.Reverse(steps)
	}

	for _, step := range steps {
		if d, ok := directions[step]; ok && play.Maze().Open(play.At(), d) {
			return maze.Run(d), true
		}
	}
	return 0, false
}

func (v *view) move(in ui.Input) games.Move {
	if in.Shift == v.Player.Prefers(runFirst) {
		v.Status.ExplainCapital(in, "step")
		return maze.Step(directions[v.turn(in.Step)])
	}
	v.Status.ExplainCapital(in, "run")
	return maze.Run(directions[v.turn(in.Step)])
}

func (v *view) Refresh(s ui.Scene) ui.Picture {
	play := s.Play.(*maze.Play)
	if s.Live && v.routes.play != nil && play.At() != v.routes.play.At() {
		v.pan = image.Point{}
	}
	changed := v.routes.refresh(play, s.Reveal)
	v.turned = v.Display.HasLayer() && s.IsUpright()
	v.chooseScale(play.Maze(), s.Size)
	if v.Display.Theme != v.picture.setting.theme {
		v.inks = inksOf(v.Display.Theme)
	}
	now := setting{scale: v.scale, theme: v.Display.Theme, noTrail: s.NoTrail}
	v.picture.change(now, v.appendPieces(v.picture.spare, s), changed)
	if v.Display.HasLayer() {
		return v.describe(ui.Picture{Size: s.LayerWindow()}, s)
	}

	board := v.scale.size(play.Maze())
	racer := v.scale.centre(racerIn(play))
	focus := racer.Add(v.pan)
	focus = image.Pt(ui.Clamp(focus.X, 0, board.X), ui.Clamp(focus.Y, 0, board.Y))
	v.pan = focus.Sub(racer)
	v.camera.Follow(board, s.Size, focus)

	return v.describe(ui.Picture{Size: v.camera.SizeWithBars()}, s)
}

func (v *view) chooseScale(m *maze.Maze, space image.Point) {
	var buffer [mostRowPitch]scale
	scales := scalesFor(buffer[:0], m, space, v.Display)
	fits := func(s scale) bool { return s.size(m).X <= space.X && s.size(m).Y <= space.Y }
	v.scale = scales[v.camera.Choose(len(scales), visit.LargestThatFits(scales, fits))]
}

var (
	undoKey = ui.Key{Name: "bksp", Does: "undo"}

	stepKeys  = []ui.Key{{Name: "arrows", Does: "step"}, {Name: "shift", Does: "run"}, undoKey, ui.ZoomKey}
	runKeys   = []ui.Key{{Name: "arrows", Does: "run"}, {Name: "shift", Does: "step"}, undoKey, ui.ZoomKey}
	touchKeys = []ui.Key{{Name: "swipe", Does: "run"}, undoKey, ui.ZoomKey}
)

func (v *view) Keys(ui.Scene) []ui.Key {
	if v.Display.Abilities.Touch {
		return touchKeys
	}
	if v.Player.Prefers(runFirst) {
		return runKeys
	}
	return stepKeys
}

func (v *view) aim() string {
	you := v.Display.Wording("You are @. ", "You are the star. ")
	if v.hasCarrots {
		return you + "Take every carrot, in any order, to open the exit at the bottom right."
	}
	return you + v.Display.Wording("Reach the exit, [],", "Reach the flag") + " at the bottom right."
}

func (v *view) Help() ui.Help {
	return ui.Help{
		Aim: v.aim(),
		About: "Rivals are letters, and nobody collides. " +
			"The bright trail leads back to the start, and the faded one is where you turned round. " +
			"Everyone's top speed is 20 cells a second.",
		Keys: []ui.Key{
			{Name: "arrows", Does: "step one cell; so do WASD, hjkl and the keypad"},
			{Name: "shift", Does: "or Alt, with an arrow: run to the next junction"},
			{Name: "tab", Does: "swap stepping and running; works on any terminal"},
			{Name: "bksp", Does: "run back one junction"},
			{Name: "mouse", Does: "a click or a tap runs that way"},
			{Name: "z", Does: "zoom; at the smallest size the lines are the tunnels, not the walls"},
		},
		Gestures: []ui.Key{
			{Name: "swipe", Does: "run to the next junction; keep your finger down to steer on"},
			{Name: "tap", Does: "run towards that place in the maze"},
			{Name: "undo", Does: "run back one junction"},
			{Name: "pinch", Does: "zoom, and look around with two fingers"},
		},
	}
}
