// Package mazeview draws mazes and turns keys into steps and runs.
//
// A cell is two columns wide and a wall one, so that a medium maze fits 80x24.
package mazeview

import (
	"image"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/session/internal/ui"
)

// runFirst swaps what a direction does with and without Shift.
var runFirst = ui.Preference{
	Setting: "run",
	Label:   "Maze keys",
	Help:    "what a direction does without Shift",
	Off:     "step",
	On:      "run",
}

// Game is the maze with its view.
var Game = ui.Game{Rules: maze.Game{}, NewView: newView, Preferences: []ui.Preference{runFirst}}

// panStep is how far a direction moves the viewport once the run has ended.
var panStep = image.Pt(12, 4)

type view struct {
	player  *ui.Player
	display *ui.Display
	status  *ui.Status

	viewport ui.Viewport
	pan      image.Point // how far the player has looked around since the run ended
}

func newView(v ui.Visit) ui.BoardView {
	return &view{player: v.Player, display: v.Display, status: v.Status}
}

var directions = map[image.Point]maze.Dir{{Y: -1}: maze.Up, {Y: 1}: maze.Down, {X: -1}: maze.Left, {X: 1}: maze.Right}

func (v *view) Input(in ui.Input, s ui.Scene) (games.Move, bool) {
	switch {
	case !s.Live:
		v.pan = v.pan.Add(image.Pt(panStep.X*in.Step.X, panStep.Y*in.Step.Y))
	case in.IsDirection():
		return v.move(in), true
	case in.Key == "backspace":
		return maze.Back, true
	case in.Key == "tab":
		v.player.Toggle(runFirst)
	}
	return 0, false
}

func (v *view) move(in ui.Input) games.Move {
	if in.Shift == v.player.Prefers(runFirst) {
		v.status.ExplainCapital(in, "step")
		return maze.Step(directions[in.Step])
	}
	v.status.ExplainCapital(in, "run")
	return maze.Run(directions[in.Step])
}

func (v *view) Refresh(s ui.Scene) ui.Picture {
	play := s.Play.(*maze.Play)
	width, height := play.Maze().Size()
	board := image.Pt(cellPitch.X*width+1, cellPitch.Y*height+1)

	racer := corner(play.Maze(), play.At())
	focus := racer.Add(v.pan)
	focus = image.Pt(ui.Clamp(focus.X, 0, board.X), ui.Clamp(focus.Y, 0, board.Y))
	v.pan = focus.Sub(racer)
	v.viewport.Follow(board, s.Size, focus)

	picture := ui.Picture{Size: v.viewport.Size()}
	if s.Live {
		picture.Tip = "You are @. Get to [] at the bottom right."
	}
	return picture
}

var (
	stepKeys = keysWhere("step", "run")
	runKeys  = keysWhere("run", "step")
)

func keysWhere(arrowsDo, shiftDoes string) []ui.Key {
	return []ui.Key{
		{Name: "arrows", Does: arrowsDo},
		{Name: "shift", Does: shiftDoes},
		{Name: "tab", Does: "swap"},
		{Name: "bksp", Does: "undo"},
	}
}

func (v *view) Keys(ui.Scene) []ui.Key {
	if v.player.Prefers(runFirst) {
		return runKeys
	}
	return stepKeys
}

func (*view) Help() ui.Help {
	return ui.Help{
		About: "You are @. Reach the exit, [], at the bottom right. Rivals are letters, and nobody collides. " +
			"Everyone's top speed is 20 cells a second.",
		Keys: []ui.Key{
			{Name: "arrows", Does: "step one cell; so do WASD, hjkl and the keypad"},
			{Name: "shift", Does: "or Alt, with an arrow: run to the next junction"},
			{Name: "tab", Does: "swap stepping and running; works on any terminal"},
			{Name: "bksp", Does: "run back one junction"},
		},
	}
}
