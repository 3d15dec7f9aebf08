package visit

import (
	"slices"

	"play.example/warren/internal/players"
	"play.example/warren/session/internal/ui"
)

// zoomLevel is a choice of scale. It is relative to the scale that fits, so that
// it means the same on every window and board.
type zoomLevel struct {
	stored string
	steps  int
	tip    string
}

var zoomLevels = []zoomLevel{
	{stored: "", steps: 0, tip: "Zoom: fit the window."},
	{stored: "near", steps: 1, tip: "Zoom: larger."},
	{stored: "far", steps: -1, tip: "Zoom: smaller."},
}

// Zoom chooses among the scales of a view, which are numbered from the smallest.
type Zoom struct {
	Setting players.Setting
	Scales  int // how many there are
	Fitting int // the largest that shows the whole board, or else 0
}

func (z Zoom) levelOf(p *Player) int {
	stored := p.Settings.Get(z.Setting)
	return max(0, slices.IndexFunc(zoomLevels, func(level zoomLevel) bool { return level.stored == stored }))
}

// Scale returns the scale that the player has chosen.
func (z Zoom) Scale(p *Player) int {
	return ui.Clamp(z.Fitting+zoomLevels[z.levelOf(p)].steps, 0, z.Scales-1)
}

// Next goes on to the next level that looks different, and remembers it.
func (z Zoom) Next(p *Player, status *Status) {
	for ahead := 1; ahead < len(zoomLevels); ahead++ {
		level := zoomLevels[ui.Cycle(z.levelOf(p), ahead, len(zoomLevels))]
		scale := z.Fitting + level.steps
		if 0 <= scale && scale < z.Scales && scale != z.Scale(p) {
			status.Report(p.Keep(z.Setting, level.stored))
			status.ShowTip(level.tip)
			return
		}
	}
}
