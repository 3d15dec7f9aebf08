package webdoor

import (
	"encoding/json"
	"image"
	"maps"
	"testing"

	"pgregory.net/rapid"

	"play.example/warren/internal/frame"
)

// plane applies the layer's updates as protocol.js describes them.
type plane struct {
	size  [2]int
	looks map[int]look
	tiles map[int]look
}

func (p *plane) apply(t *rapid.T, message []byte) {
	var u update
	if len(message) > 0 && json.Unmarshal(message, &u) != nil {
		t.Fatalf("%s is not an update", message)
	}
	if u.Size != nil {
		*p = plane{}
	}
	if u.Layer == nil {
		return
	}

	if facts := u.Layer.Facts; facts != nil && facts.Size != p.size {
		*p = plane{size: facts.Size, looks: map[int]look{}, tiles: map[int]look{}}
	}
	maps.Copy(p.looks, u.Layer.Looks)
	for _, stretch := range u.Layer.Tiles {
		for i, number := range stretch[1:] {
			p.tiles[stretch[0]+i] = p.looks[number]
		}
	}
}

func TestUpdatesAppliedInOrderRebuildTheLayer(t *testing.T) {
	window := image.Pt(8, 4)
	sizes := rapid.SampledFrom([]image.Point{{}, {X: 3, Y: 2}, {X: 2, Y: 3}})
	tiles := rapid.SampledFrom([]frame.Tile{
		{}, {Form: frame.Raised}, {Face: frame.Cell{Glyph: '3'}}, {Walls: frame.TopSide, Piece: frame.Cell{Glyph: '@'}},
	})
	rapid.Check(t, func(t *rapid.T) {
		var d display
		var page plane
		d.Resize(window)
		for range rapid.IntRange(1, 8).Draw(t, "frames") {
			if rapid.Bool().Draw(t, "resized") {
				d.Resize(window)
			}
			f := frame.Get(window)
			want := map[int]look{}
			if size := sizes.Draw(t, "size"); size.X > 0 {
				layer := f.Area().OpenLayer(size)
				for i := range layer.Tiles {
					layer.Tiles[i] = tiles.Draw(t, "tile")
					want[i] = lookOf(layer.Tiles[i])
				}
			}

			page.apply(t, d.AppendFrame(nil, f))
			if !maps.Equal(page.tiles, want) {
				t.Fatalf("the page has %v, want %v", page.tiles, want)
			}
			if again := d.AppendFrame(nil, f); again != nil {
				t.Fatalf("the same frame sent %s", again)
			}
			f.Release()
		}
	})
}
