package minesview

import (
	"image"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/session/internal/ui"
)

func (v *view) Input(in ui.Input, s ui.Scene) (games.Move, bool) {
	play := s.Play.(*mines.Play)
	if v.teamInput(in) {
		return 0, false
	}
	switch {
	case in.Key == ui.ZoomKey.Name:
		v.mouse.inUse = false // the field is about to move under it
		v.zoom.Next(v.player, v.status)
		return 0, false
	case in.Swipe.X != 0:
		v.scrollBy(in.Step)
		return 0, false
	case in.Wheel != 0:
		v.scroll(in.Wheel)
		return 0, false
	case in.Click.Pressed:
		return v.press(play, in.Click)
	case in.Click.Released:
		return v.release(play, in.Click)
	case in.Click.Moved:
		v.drag(in.Click)
		return 0, false
	case in.IsDirection():
		v.mouse.inUse = false
		v.status.ExplainCapital(in, "jump to the edge")
		v.step(play, in)
		return 0, false
	}

	switch in.Key {
	case "space", "enter", "5":
		return v.open(play), s.Live && (!startIsOpen(play) || v.checkAim())
	case "f", "tab", "0":
		return v.flag(play), s.Live && v.checkAim()
	case "i":
		return mines.Hint(cellAt(play, v.cursor)), !s.Race || s.Team != nil
	case "n":
		v.mouse.inUse = false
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
	if v.viewport.Dy() == v.scale.size(cellsOf(v.play)).Y {
		v.scrollBy(image.Pt(turn, 0))
	} else {
		v.scrollBy(image.Pt(0, turn))
	}
}

func (v *view) scrollBy(turns image.Point) {
	const cellsPerTurn = 3
	cells := cellsOf(v.play)
	step := image.Pt(turns.X*v.scale.pitch.X, turns.Y*v.scale.pitch.Y).Mul(cellsPerTurn)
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

func isOpen(play *mines.Play, c mines.Cell) bool { return play.Face(c) < mines.Closed }

// startIsOpen is also true of a field that has no start.
func startIsOpen(play *mines.Play) bool {
	start, hasStart := play.StartCell()
	return !hasStart || isOpen(play, start)
}

// open never loses a game at its first move: until the start is open, it opens the start.
func (v *view) open(play *mines.Play) games.Move {
	if startIsOpen(play) {
		return mines.Open(cellAt(play, v.cursor))
	}
	start, _ := play.StartCell()
	v.moveCursor(pointOf(play, start))
	v.mouse.inUse = false // a second Space must not open what the first was kept from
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
	nextKey = ui.Key{Name: "n", Does: "next"}
	hintKey = ui.Key{Name: "i", Does: "hint"}
	tapKey  = ui.Key{Name: "tap", Does: "open"}
	holdKey = ui.Key{Name: "hold", Does: "flag"}

	raceKeys = []ui.Key{openKey, flagKey, moveKey, nextKey, ui.ZoomKey}
	soloKeys = []ui.Key{openKey, flagKey, moveKey, hintKey}

	touchRaceKeys = []ui.Key{tapKey, holdKey, nextKey, ui.ZoomKey}
	touchSoloKeys = []ui.Key{tapKey, holdKey, hintKey, ui.ZoomKey}
)

func (v *view) Keys(s ui.Scene) []ui.Key {
	touch := v.display.Abilities.Touch
	switch {
	case touch && s.Race:
		return touchRaceKeys
	case touch:
		return touchSoloKeys
	case s.Race:
		return raceKeys
	default:
		return soloKeys
	}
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
			{Name: "mouse", Does: "left opens and chords, right flags; space and f act under the pointer"},
			{Name: "z", Does: "zoom"},
			{Name: "i", Does: "show a safe cell and why; solo only, and the run will not rank"},
		},
		Gestures: []ui.Key{
			{Name: "tap", Does: "open; on a number with all its flags, open the rest"},
			{Name: "hold", Does: "flag, or take a flag away"},
			{Name: "swipe", Does: "scroll a field that does not fit"},
			{Name: "hint", Does: "show a safe cell and why; solo only, and the run will not rank"},
		},
	}
}
