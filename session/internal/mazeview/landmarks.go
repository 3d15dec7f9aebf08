package mazeview

import (
	"fmt"
	"iter"
	"slices"
	"strconv"

	"play.example/warren/games/maze"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

const (
	exitSign     = "[]"
	shutExitSign = "><"
)

// landmark is how the exit or a carrot looks. Fog hides neither.
type landmark struct {
	sign  string
	tile  frame.Glyph // its sign in a layer, where a tile has only one
	style frame.Style
}

// landmarks yields the exit, and the carrots that are left. A board without a trail is
// everyone's, so it has them all. So does a revealed solution, which numbers them in its order.
func (p *painter) landmarks() iter.Seq2[maze.Cell, landmark] {
	return func(yield func(maze.Cell, landmark) bool) {
		exit := p.inks.shutExit
		if p.play.IsExitOpen() {
			exit = p.inks.exit
		}
		if !yield(p.maze.Exit(), exit) {
			return
		}

		for c := range p.maze.Carrots() {
			mark := p.inks.carrot
			if i := slices.Index(p.routes.carrots, c); i >= 0 {
				mark.sign, mark.tile = strconv.Itoa(1+i), frame.Glyph('1'+i)
			} else if p.play.Visited(c) && !p.noTrail {
				continue
			}
			if !yield(c, mark) {
				return
			}
		}
	}
}

func (p *painter) drawLandmarks() {
	for c, mark := range p.landmarks() {
		place := placeOf(p.maze, c)
		p.fill(p.scale.floor(place), mark.style)
		centre := p.scale.centre(place)
		p.board.Write(centre.X, centre.Y, mark.sign, mark.style)
	}
}

// describe adds the words that say what is left to do.
func (v *view) describe(picture ui.Picture, s ui.Scene) ui.Picture {
	haul := s.Play.Status().Haul
	left := haul.Of - haul.Has
	switch {
	case haul.Of > 0 && s.Reveal:
		mark := string(rune(v.display.Theme.Glyphs.Diamond))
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
	carrot := inksOf(v.display.Theme).carrot.sign
	switch {
	case v.display.HasLayer() && hasCarrotsLeft:
		return "Swipe to every carrot, then to the exit."
	case v.display.HasLayer():
		return "You are the star. Swipe your way to the flag."
	case v.scale.shape == tunnels && hasCarrotsLeft:
		return "The lines are tunnels: take every " + carrot + " to open the exit. " + v.zoomTip()
	case v.scale.shape == tunnels:
		return "The lines are tunnels: follow them to []. " + v.zoomTip()
	case hasCarrotsLeft:
		return "You are @. Take every " + carrot + " to open the exit. The nearest may not be best."
	}
	return "You are @. Get to [] at the bottom right."
}

func (v *view) zoomTip() string {
	return "You are @, and " + v.player.SwapName(ui.ZoomKey.Name) + " shows walls."
}
