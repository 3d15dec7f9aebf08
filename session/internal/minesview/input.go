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
	switch hasLayer := v.display.HasLayer(); {
	case in.TapsTile():
		return v.tap(play, in.Click), s.Live
	case hasLayer && in.Key == ui.ZoomKey.Name:
		v.attention.ZoomedAt = v.clock.Now
		return 0, false
	case hasLayer && in.Key == "":
		return 0, false // The display scrolls a layer by itself.
	case in.Key == ui.ZoomKey.Name:
		v.mouse.inUse = false // the field is about to move under it
		v.zoom.Next(v.player, v.status)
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
		return mines.Hint(cellAt(play, v.cursor)), s.Live // The rules refuse it in a race.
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
	v.moveCursorByKey(image.Pt(ui.Clamp(to.X, 0, width-1), ui.Clamp(to.Y, 0, height-1)))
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
			v.moveCursorByKey(pointOf(play, c))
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

// open opens the start if that is still closed, wherever the cursor is, so that a first move cannot lose.
func (v *view) open(play *mines.Play) games.Move {
	if startIsOpen(play) {
		return mines.Open(cellAt(play, v.cursor))
	}
	start, _ := play.StartCell()
	v.moveCursorByKey(pointOf(play, start))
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
	lookKey = ui.Key{Name: goKey, Does: "look"}
	holdKey = ui.Key{Name: "hold", Does: "for the other action"}

	raceKeys = []ui.Key{openKey, flagKey, moveKey, nextKey, ui.ZoomKey}
	soloKeys = []ui.Key{openKey, flagKey, moveKey, hintKey}

	touchRaceKeys = []ui.Key{holdKey, nextKey, ui.ZoomKey}
	touchTeamKeys = []ui.Key{holdKey, lookKey, ui.ZoomKey}
	touchSoloKeys = []ui.Key{holdKey, hintKey, ui.ZoomKey}
)

func (v *view) Keys(s ui.Scene) []ui.Key {
	touch := v.display.Abilities.Touch
	switch {
	case touch && len(s.Team) > 0:
		return touchTeamKeys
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

func (v *view) Help() ui.Help {
	const hint = "show a safe cell; not in a race, and the game will not rank"
	help := ui.Help{
		Aim: "Open every cell that has no mine. A number counts the mines next to it.",
		About: "Once it has that many flags, a chord opens the rest. " +
			"If the board has an S, start there: you will never need to guess. ",
		Keys: []ui.Key{
			{Name: "arrows", Does: "move; so do WASD, hjkl and the keypad"},
			{Name: "shift", Does: "or Alt, with an arrow: jump to the edge"},
			{Name: "n", Does: "jump to the next closed cell"},
			{Name: "space", Does: "open a cell, as Enter and 5 do; on a number, chord"},
			{Name: "f", Does: "flag a mine, as Tab and 0 do"},
			{Name: "mouse", Does: "left opens, right flags; left, middle or both buttons chord; " +
				"space and f act under the pointer"},
			ui.ZoomKey,
			{Name: "i", Does: hint},
		},
		Gestures: []ui.Key{
			{Name: "tap", Does: "open or flag, as the switch says; on a number, chord"},
			{Name: "hold", Does: "do the other; flag again to take a flag away"},
			{Name: "drag", Does: "move the field; pinch to zoom"},
			{Name: "hint", Does: hint},
		},
	}
	switch {
	case v.team.exists():
		help.About += "Each mine costs the team a life."
		goTo := ui.Key{Name: goKey, Does: "go to the cell that a teammate points at, or to the hint"}
		help.Keys = append(help.Keys, goTo)
	case v.play != nil && v.play.Mode() == games.Solo:
		help.About += "A mine ends the game."
	default:
		help.About += "In a race, a mine freezes you for 5, 10, then 20 seconds."
	}
	return help
}
