package minesview

import (
	"play.example/warren/games"
	"play.example/warren/session/internal/ui"
)

var _ ui.TeamView = (*view)(nil)

// Spot implements ui.TeamView.
func (v *view) Spot() games.Spot { return games.Spot(cellAt(v.play, v.cursor)) }
