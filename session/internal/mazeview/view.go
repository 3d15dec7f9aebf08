// Package mazeview draws mazes and turns keys into steps and runs.
//
// A cell is two columns wide and a wall one, so that a medium maze fits 80x24.
package mazeview

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/session/internal/ui"
)

const (
	floorInk byte = iota
	wallInk
	fogInk
	routeInk
	exitInk
	selfInk
	firstHue
)

// Floor, wall and fog share a foreground, which makes their rows shorter.
var inks = [ui.Palettes][]ui.Ink{
	ui.Rich: {
		{Fg: "38;5;101", Bg: "48;5;233"}, {Fg: "38;5;101", Bg: "48;5;233", Reverse: true}, {Fg: "38;5;101", Bg: "48;5;237"},
		{Fg: "38;5;157", Bg: "48;5;22"}, {Fg: "38;5;16", Bg: "48;5;84"}, {Fg: "38;5;16", Bg: "48;5;220"},
	},
	ui.Contrast: {
		{Fg: "38;5;231", Bg: "48;5;16"}, {Fg: "38;5;231", Bg: "48;5;250"}, {Fg: "38;5;231", Bg: "48;5;18"},
		{Fg: "38;5;46", Bg: "48;5;16"}, {Fg: "38;5;16", Bg: "48;5;46"}, {Fg: "38;5;16", Bg: "48;5;226"},
	},
	ui.Basic: {
		{Fg: "37", Bg: "40"}, {Fg: "37", Bg: "44"}, {Fg: "34", Bg: "40"},
		{Fg: "92", Bg: "40"}, {Fg: "30", Bg: "42"}, {Fg: "30", Bg: "43"},
	},
	ui.Plain: {{}, {}, {}, {}, {}, {Fg: "7"}},
}

type view struct {
	visit  *ui.Visit
	inks   []ui.Ink
	canvas ui.Canvas
	last   picture
	pan    image.Point // how far the player has looked around since the run ended
}

// New returns a view for one run.
func New(v *ui.Visit) ui.BoardView {
	return &view{visit: v, inks: slices.Concat(inks[v.Theme.Palette], v.Theme.Hues)}
}

var directions = map[image.Point]maze.Dir{{Y: -1}: maze.Up, {Y: 1}: maze.Down, {X: -1}: maze.Left, {X: 1}: maze.Right}

func (v *view) Input(msg tea.Msg, s ui.Scene) (games.Move, bool) {
	step, shift := ui.Direction(msg)
	d, moves := directions[step]
	if moves && s.Live {
		v.visit.ExplainCapital(msg, v.shiftDoes())
	}
	switch {
	case !s.Live:
		v.pan = v.pan.Add(image.Pt(12*step.X, 4*step.Y))
	case moves && shift != v.visit.Settings.Run:
		return maze.Run(d), true
	case moves:
		return maze.Step(d), true
	case ui.KeyName(msg) == "backspace":
		return maze.Back, true
	case ui.KeyName(msg) == "tab":
		v.visit.Settings.Run = !v.visit.Settings.Run
	}
	return 0, false
}

func (v *view) shiftDoes() string {
	if v.visit.Settings.Run {
		return "step"
	}
	return "run"
}

func (v *view) Keys(ui.Scene) []ui.Key {
	if v.visit.Settings.Run {
		return []ui.Key{{Name: "arrows", Does: "run"}, {Name: "shift", Does: "step"}, {Name: "tab", Does: "swap"}, {Name: "bksp", Does: "undo"}}
	}
	return []ui.Key{{Name: "arrows", Does: "step"}, {Name: "shift", Does: "run"}, {Name: "tab", Does: "swap"}, {Name: "bksp", Does: "undo"}}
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
