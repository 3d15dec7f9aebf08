package mazeview

import (
	"cmp"
	"fmt"

	"play.example/warren/session/internal/ui"
)

// describe adds the words that say what is left to do.
func (v *view) describe(picture ui.Picture, s ui.Scene) ui.Picture {
	haul := s.Play.Status().Haul
	left := haul.Of - haul.Has
	switch {
	case haul.Of > 0 && s.Reveal:
		mark := string(rune(v.Display.Theme.Glyphs.Diamond))
		picture.Tip = mark + " is the best route. It takes the carrots as they are numbered."
	case left > 1:
		picture.Gauge = fmt.Sprint(left, " carrots left")
	case left == 1:
		picture.Gauge = "1 carrot left"
	case haul.Of > 0:
		picture.Gauge = "exit open"
	}
	if s.Live {
		picture.Tip = v.tip(left > 0)
	}
	return picture
}

func (v *view) tip(hasCarrotsLeft bool) string {
	switch {
	case v.Display.HasLayer() && hasCarrotsLeft:
		return "Swipe to every carrot, then to the exit."
	case v.Display.HasLayer():
		return "You are the star. Swipe your way to the flag."
	case v.scale.shape == tunnels && hasCarrotsLeft:
		return "The lines are tunnels: take every " + v.carrotSign() + " to open the exit. " + v.zoomTip()
	case v.scale.shape == tunnels:
		return "The lines are tunnels: follow them to []. " + v.zoomTip()
	case hasCarrotsLeft:
		return "You are @. Take every " + v.carrotSign() + " to open the exit. The nearest may not be best."
	}
	return "You are @. Get to [] at the bottom right."
}

func (v *view) carrotSign() string {
	carrot := v.inks.carrot
	return cmp.Or(carrot.sign, string(rune(carrot.Glyph)))
}

func (v *view) zoomTip() string {
	return "You are @, and " + v.Player.SwapName(ui.ZoomKey.Name) + " shows walls."
}
