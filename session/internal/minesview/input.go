package minesview

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

func (v *view) Input(in ui.Input, s ui.Scene) (games.Move, bool) {
	play := s.Play.(*mines.Play)
	if v.teamInput(in) {
		return 0, false
	}
	switch {
	case in.Key == ui.ZoomKey.Name:
		v.zoom.Next(v.player, v.status)
		return 0, false
	case in.Wheel != 0:
		v.scroll(in.Wheel)
		return 0, false
	case in.Click.Pressed:
		return v.press(play, in.Click)
	case in.Click.Released:
		return v.release(play, in.Click)
	case in.IsDirection():
		v.status.ExplainCapital(in, "jump to the edge")
		v.step(play, in)
		return 0, false
	}

	switch in.Key {
	case "space", "enter", "5":
		return v.open(play), true
	case "f", "tab", "0":
		return v.flag(play), true
	case "i":
		return mines.Hint(cellAt(play, v.cursor)), !s.Race
	case "n":
		v.jumpToClosed(play)
	}
	return 0, false
}

func (v *view) step(play *mines.Play, in ui.Input) {
	width, height := play.Size()
	step := in.Step
	if in.Shift {
		step = step.Mul(max(width, height))
	}
	to := v.cursor.Add(step)
	v.moveCursor(image.Pt(ui.Clamp(to.X, 0, width-1), ui.Clamp(to.Y, 0, height-1)))
}

// scroll moves the viewport up or down, or sideways if all the rows show. The cursor stays.
func (v *view) scroll(turn int) {
	const cellsPerTurn = 3
	cells := cellsOf(v.play)
	step := image.Pt(0, turn*cellsPerTurn*v.scale.pitch.Y)
	if v.viewport.Dy() == v.scale.size(cells).Y {
		step = image.Pt(turn*cellsPerTurn*v.scale.pitch.X, 0)
	}
	v.viewport.Rectangle = v.viewport.Add(step)
	v.focus = v.scale.placeAt(v.viewport.Min.Add(v.viewport.Size().Div(2)), cells)
}

// jumpToClosed goes to the next closed cell in reading order.
func (v *view) jumpToClosed(play *mines.Play) {
	width, height := play.Size()
	cells := mines.Cell(width * height)
	from := cellAt(play, v.cursor)
	for ahead := mines.Cell(1); ahead < cells; ahead++ {
		c := (from + ahead) % cells
		if face := play.Face(c); face == mines.Closed || face == mines.Questioned {
			v.moveCursor(pointOf(play, c))
			return
		}
	}
}

// point puts the cursor under the mouse, if that is on the board.
func (v *view) point(click ui.Click) bool {
	if click.Action.Kind != frame.PointAtBoard {
		return false
	}
	v.cursor = v.scale.placeAt(click.At, cellsOf(v.play))
	return true
}

// press flags at once. Opening waits for the release, so that it can be taken back.
func (v *view) press(play *mines.Play, click ui.Click) (games.Move, bool) {
	v.pressed = tea.MouseNone
	if !v.point(click) {
		return 0, false
	}
	if click.Button == tea.MouseRight || click.Modified {
		return v.flag(play), true
	}
	v.pressed = click.Button
	return 0, false
}

// release opens the cell under the mouse. The middle button only chords.
func (v *view) release(play *mines.Play, click ui.Click) (games.Move, bool) {
	pressed := v.pressed
	v.pressed = tea.MouseNone
	if pressed == tea.MouseNone || !v.point(click) {
		return 0, false
	}
	if pressed != tea.MouseLeft && !isOpen(play, cellAt(play, v.cursor)) {
		return 0, false
	}
	return v.open(play), true
}

func isOpen(play *mines.Play, c mines.Cell) bool { return play.Face(c) < mines.Closed }

// open never loses a game at its first move: until the start is open, it opens the start.
func (v *view) open(play *mines.Play) games.Move {
	start, hasStart := play.StartCell()
	if !hasStart || isOpen(play, start) {
		return mines.Open(cellAt(play, v.cursor))
	}
	v.moveCursor(pointOf(play, start))
	if play.Face(start) == mines.Flagged {
		return mines.Flag(start) // a flag would block the open, so it goes first
	}
	return mines.Open(start)
}

func (v *view) flag(play *mines.Play) games.Move {
	if v.player.Prefers(questionMarks) {
		return mines.Mark(cellAt(play, v.cursor))
	}
	return mines.Flag(cellAt(play, v.cursor))
}

var (
	openKey = ui.Key{Name: "space", Does: "open"}
	flagKey = ui.Key{Name: "f", Does: "flag"}
	moveKey = ui.Key{Name: "arrows", Does: "move"}

	raceKeys = []ui.Key{openKey, flagKey, moveKey, {Name: "n", Does: "next"}, ui.ZoomKey}
	soloKeys = []ui.Key{openKey, flagKey, moveKey, {Name: "i", Does: "hint"}, ui.ZoomKey}
)

func (*view) Keys(s ui.Scene) []ui.Key {
	if s.Race {
		return raceKeys
	}
	return soloKeys
}

func (*view) Help() ui.Help {
	return ui.Help{
		About: "Open every cell that has no mine. A number counts the mines around it. Start at S, and logic alone " +
			"clears any board that is not classic. In a race a mine freezes you for 5, 10, then 20 seconds.",
		Keys: []ui.Key{
			{Name: "arrows", Does: "move; so do WASD, hjkl and the keypad"},
			{Name: "shift", Does: "or Alt, with an arrow: jump to the edge"},
			{Name: "n", Does: "jump to the next closed cell"},
			{Name: "space", Does: "open, as Enter and 5 do; on a number with all its flags, open the rest"},
			{Name: "f", Does: "flag, as Tab and 0 do"},
			{Name: "mouse", Does: "left opens and chords, right flags, and the wheel scrolls"},
			{Name: "z", Does: "zoom"},
			{Name: "i", Does: "show a safe cell and why; solo only, and the run will not rank"},
		},
	}
}
