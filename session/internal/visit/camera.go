package visit

import (
	"image"
	"slices"

	"play.example/warren/internal/frame"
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

// Camera is how closely, and where, a player looks at a board. It chooses among
// a view's scales, which are numbered from the smallest. A layer's display has its own.
type Camera struct {
	ui.Viewport

	visit   Visit
	setting players.Setting
	scales  int // how many there are
	fitting int // the largest that shows the whole board, or else 0

	attention frame.Attention
}

// NewCamera returns a camera whose zoom is kept in a setting.
func (v Visit) NewCamera(setting players.Setting) Camera {
	return Camera{visit: v, setting: setting, attention: frame.Attention{FocusedAt: v.Clock.Now}}
}

// LargestThatFits returns the index of the last scale that fits, or else 0.
func LargestThatFits[S any](scales []S, fits func(S) bool) int {
	for i, scale := range slices.Backward(scales) {
		if fits(scale) {
			return i
		}
	}
	return 0
}

// Choose returns the scale that the player wants, when there are so many and one of them fits best.
func (c *Camera) Choose(scales, fitting int) int {
	c.scales, c.fitting = scales, fitting
	return ui.Clamp(fitting+zoomLevels[c.level()].steps, 0, scales-1)
}

func (c *Camera) level() int {
	stored := c.visit.Player.Settings.Get(c.setting)
	return max(0, slices.IndexFunc(zoomLevels, func(level zoomLevel) bool { return level.stored == stored }))
}

// Zoom goes on to the next level that looks different, and remembers it.
func (c *Camera) Zoom() {
	v := c.visit
	if v.Display.HasLayer() {
		c.attention.ZoomedAt = v.Clock.Now
		return
	}
	for ahead := 1; ahead < len(zoomLevels); ahead++ {
		level := zoomLevels[ui.Cycle(c.level(), ahead, len(zoomLevels))]
		scale := c.fitting + level.steps
		if 0 <= scale && scale < c.scales && scale != c.Choose(c.scales, c.fitting) {
			v.Status.Report(v.Player.Keep(c.setting, level.stored))
			v.Status.ShowTip(level.tip)
			return
		}
	}
}

// Recall has a layer bring its focus back into view, even if that has not moved.
func (c *Camera) Recall() { c.attention.FocusedAt = c.visit.Clock.Now }

// OpenLayer makes the area a window on a layer of so many tiles, which keeps one of them in view.
func (c *Camera) OpenLayer(area frame.Area, size, focus image.Point) *frame.Layer {
	layer := area.OpenLayer(size)
	layer.Attention = c.attention
	layer.Focus = focus
	return layer
}
