package minesview

import (
	"play.example/warren/games"
	"play.example/warren/session/internal/ui"
)

var (
	openKey = ui.Key{Name: "space", Does: "open"}
	flagKey = ui.Key{Name: "f", Does: "flag"}
	moveKey = ui.Key{Name: "arrows", Does: "move"}
	nextKey = ui.Key{Name: "n", Does: "next"}
	hintKey = ui.Key{Name: "i", Does: "hint"}
	lookKey = ui.Key{Name: goKey, Does: "look"}

	raceKeys = []ui.Key{openKey, flagKey, moveKey, nextKey, ui.ZoomKey}
	soloKeys = []ui.Key{openKey, flagKey, moveKey, hintKey}

	touchRaceKeys = []ui.Key{nextKey, ui.ZoomKey}
	touchTeamKeys = []ui.Key{ui.ZoomKey}
	touchLookKeys = []ui.Key{lookKey, ui.ZoomKey} // while there is something to look at
	touchSoloKeys = []ui.Key{hintKey, ui.ZoomKey}
)

func (v *view) Keys(s ui.Scene) []ui.Key {
	touch := v.Display.Abilities.Touch
	switch {
	case touch && v.team.exists() && v.interest() != v.cursor.at:
		return touchLookKeys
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
