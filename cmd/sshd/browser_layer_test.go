//go:build unix

package main

import (
	"encoding/json"
	"image"
	"maps"
	"slices"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"play.example/warren/games/maze"
)

// layer is the board of a touch screen, as the server has sent it. The page has it only on a canvas.
type layer struct {
	size  image.Point
	looks map[int]look
	tiles []look
}

type look struct{ Face, Piece struct{ T string } }

func (tb *tab) noteLayer(message string) {
	var update struct {
		Layer struct {
			Facts *struct{ Size [2]int }
			Looks map[int]look
			Tiles [][]int
		}
	}
	if err := json.Unmarshal([]byte(message), &update); err != nil {
		tb.noteFault("a layer that cannot be read: " + message)
	}

	tb.mu.Lock()
	defer tb.mu.Unlock()
	l := &tb.layer
	if facts := update.Layer.Facts; facts != nil && image.Pt(facts.Size[0], facts.Size[1]) != l.size {
		size := image.Pt(facts.Size[0], facts.Size[1])
		*l = layer{size: size, looks: map[int]look{}, tiles: make([]look, size.X*size.Y)}
	}
	maps.Copy(l.looks, update.Layer.Looks)
	for _, stretch := range update.Layer.Tiles {
		for i, number := range stretch[1:] {
			l.tiles[stretch[0]+i] = l.looks[number]
		}
	}
}

func (tb *tab) sentLayer() layer {
	tb.mu.Lock()
	defer tb.mu.Unlock()
	return layer{size: tb.layer.size, tiles: slices.Clone(tb.layer.tiles)}
}

// plane is where the layer is in the window, and the porthole through which it shows, in CSS pixels.
type plane struct {
	Board, Porthole proto.DOMRect
	tiles           image.Point
}

// plane waits until the board has stopped gliding.
func (tb *tab) plane() plane {
	tb.t.Helper()
	tb.until("a layer", func() bool { return tb.sentLayer().size.X > 0 })
	p := plane{tiles: tb.sentLayer().size}
	measured := tb.page.MustEval(`async () => {
		const plane = document.getElementById("plane");
		await Promise.allSettled(plane.getAnimations().map((glide) => glide.finished));
		const boxOf = (element) => element.getBoundingClientRect().toJSON();
		return { board: boxOf(plane), porthole: boxOf(plane.parentNode) };
	}`)
	must(tb.t, measured.Unmarshal(&p))
	return p
}

func (p plane) tileSize() proto.Point {
	return proto.Point{X: p.Board.Width / float64(p.tiles.X), Y: p.Board.Height / float64(p.tiles.Y)}
}

func (p plane) middleOf(tile image.Point) proto.Point {
	size := p.tileSize()
	return proto.Point{X: p.Board.X + (float64(tile.X)+0.5)*size.X, Y: p.Board.Y + (float64(tile.Y)+0.5)*size.Y}
}

func (p plane) centre() proto.Point {
	return proto.Point{X: p.Porthole.X + p.Porthole.Width/2, Y: p.Porthole.Y + p.Porthole.Height/2}
}

// shows reports whether all of a tile is in view, to within a pixel.
func (p plane) shows(tile image.Point) bool {
	off := p.middleOf(tile).Minus(p.centre())
	size := p.tileSize()
	return 2*max(off.X, -off.X)+size.X <= p.Porthole.Width+1 && 2*max(off.Y, -off.Y)+size.Y <= p.Porthole.Height+1
}

// turn swaps columns and rows if the board is a maze that stands upright.
func (b shownBoard) turn(p image.Point) image.Point {
	if b.isTurned {
		return image.Pt(p.Y, p.X)
	}
	return p
}

func (b shownBoard) tileOf(cell int) image.Point { return b.turn(image.Pt(cell%b.width, cell/b.width)) }

func (b shownBoard) findTile(sign string) (cell int, found bool) {
	l := b.tab.sentLayer()
	index := slices.IndexFunc(l.tiles, func(tile look) bool { return tile.Piece.T == sign || tile.Face.T == sign })
	if index < 0 {
		return 0, false
	}
	place := b.turn(image.Pt(index%l.size.X, index/l.size.X))
	return place.Y*b.width + place.X, true
}

var turnedWays = map[maze.Dir]maze.Dir{
	maze.Up: maze.Left, maze.Left: maze.Up, maze.Down: maze.Right, maze.Right: maze.Down,
}

func (b shownBoard) onScreen(way maze.Dir) maze.Dir {
	if b.isTurned {
		return turnedWays[way]
	}
	return way
}

// drag moves one finger in a straight line, and lifts it as if after a pause, so that the board does not coast.
func (tb *tab) drag(from, by proto.Point) {
	tb.land(from)
	tb.page.Touch.MustMove(fingerAt(from.Add(by.Scale(0.6))))
	tb.page.Touch.MustMove(fingerAt(from.Add(by)))
	tb.touchAt(time.Now().Add(100*time.Millisecond), proto.InputDispatchTouchEventTypeTouchEnd)
}

// pinch moves two fingers from one distance on either side of a point to another.
func (tb *tab) pinch(around proto.Point, from, to float64) {
	fingers := func(distance float64) []*proto.InputTouchPoint {
		return []*proto.InputTouchPoint{
			{X: around.X - distance, Y: around.Y, ID: new(1.0)},
			{X: around.X + distance, Y: around.Y, ID: new(2.0)},
		}
	}
	tb.page.Touch.MustStart(fingers(from)...)
	tb.page.Touch.MustMove(fingers(to)...)
	tb.page.Touch.MustEnd()
}
