package webdoor

import (
	"image"
	"slices"

	"play.example/warren/internal/frame"
)

// layerUpdate is what changed in a frame's layer. protocol.js describes it.
type layerUpdate struct {
	Facts *layerFacts  `json:"facts,omitempty"`
	Looks map[int]look `json:"looks,omitempty"`
	Tiles [][]int      `json:"tiles,omitempty"`
	Focus *[2]int      `json:"focus,omitempty"`
	Zoom  bool         `json:"zoom,omitempty"`
}

// layerFacts is what the page must know of a layer besides its tiles. The zero value is no layer.
type layerFacts struct {
	Size      [2]int    `json:"size"`
	Window    [4]int    `json:"window"`
	LeastTile int       `json:"leastTile"`
	Steered   bool      `json:"steered"`
	Actions   [2]string `json:"actions"`
}

// look is a frame.Tile. Each is sent once, and from then on only its number.
type look struct {
	Form    frame.Form  `json:"form"`
	Face    sign        `json:"face"`
	Walls   frame.Sides `json:"walls,omitzero"`
	WallPen frame.Style `json:"wallPen,omitzero"`
	Piece   sign        `json:"piece,omitzero"`
	Cursor  sign        `json:"cursor,omitzero"`
}

type sign struct {
	Text string      `json:"t,omitempty"`
	Pen  frame.Style `json:"p"`
}

func signOf(c frame.Cell) sign {
	if c.Glyph == 0 {
		return sign{Pen: c.Style}
	}
	return sign{Text: string(rune(c.Glyph)), Pen: c.Style}
}

func lookOf(t frame.Tile) look {
	return look{
		Form:    t.Form,
		Face:    signOf(t.Face),
		Walls:   t.Walls,
		WallPen: t.WallStyle,
		Piece:   signOf(t.Piece),
		Cursor:  signOf(t.Cursor),
	}
}

// sentLayer is what a page has been sent of a layer.
type sentLayer struct {
	facts     layerFacts
	tiles     []frame.Tile
	looks     map[frame.Tile]int
	attention frame.Attention
}

// forgotten is for a page that starts again. It keeps the attention, so that the board does not jump back to its focus.
func (s *sentLayer) forgotten() sentLayer { return sentLayer{attention: s.attention} }

// replace returns what differs in a frame's layer, which is nil if nothing does.
func (s *sentLayer) replace(f *frame.Frame) *layerUpdate {
	layer, window := f.Layer()
	if layer == nil {
		if s.tiles == nil {
			return nil
		}
		*s = s.forgotten()
		return &layerUpdate{Facts: &layerFacts{}}
	}

	var u layerUpdate
	facts := layerFacts{
		Size:      pairOf(layer.Size),
		Window:    edgesOf(window),
		LeastTile: layer.LeastTile,
		Steered:   layer.Steered,
		Actions:   layer.Actions,
	}
	if facts.Size != s.facts.Size {
		*s = s.forgotten()
		s.looks = map[frame.Tile]int{}
	}
	if facts != s.facts {
		s.facts = facts
		u.Facts = new(facts)
	}
	s.replaceTiles(&u, layer.Tiles)
	s.replaceAttention(&u, layer.Attention)

	if u.Facts == nil && u.Tiles == nil && u.Focus == nil && !u.Zoom {
		return nil
	}
	return new(u)
}

func pairOf(p image.Point) [2]int { return [2]int{p.X, p.Y} }

// replaceTiles adds each stretch of tiles that differ, as the index of the first and then their looks.
func (s *sentLayer) replaceTiles(u *layerUpdate, tiles []frame.Tile) {
	if slices.Equal(s.tiles, tiles) {
		return
	}

	stretchEnd := -1
	for i, tile := range tiles {
		if s.tiles != nil && s.tiles[i] == tile {
			continue
		}
		if i != stretchEnd {
			u.Tiles = append(u.Tiles, []int{i})
		}
		stretch := &u.Tiles[len(u.Tiles)-1]
		*stretch = append(*stretch, s.numberOf(u, tile))
		stretchEnd = i + 1
	}
	s.tiles = append(s.tiles[:0], tiles...)
}

// numberOf also describes the tile's look in the update, unless the page has already been sent it.
func (s *sentLayer) numberOf(u *layerUpdate, tile frame.Tile) int {
	if number, known := s.looks[tile]; known {
		return number
	}
	number := len(s.looks)
	s.looks[tile] = number
	if u.Looks == nil {
		u.Looks = map[int]look{}
	}
	u.Looks[number] = lookOf(tile)
	return number
}

func (s *sentLayer) replaceAttention(u *layerUpdate, now frame.Attention) {
	if now.Focus != s.attention.Focus || !now.FocusedAt.Equal(s.attention.FocusedAt) {
		u.Focus = new(pairOf(now.Focus))
	}
	u.Zoom = now.ZoomedAt.After(s.attention.ZoomedAt)
	if !u.Zoom {
		now.ZoomedAt = s.attention.ZoomedAt // Going back to an earlier board is no new request.
	}
	s.attention = now
}

// addLayer adds the changes of a frame's layer to an update, with the pens that they need.
func (d *display) addLayer(u *update, f *frame.Frame) {
	u.Layer = d.layer.replace(f)
	if u.Layer == nil {
		return
	}
	for _, l := range u.Layer.Looks {
		for _, style := range [...]frame.Style{l.Face.Pen, l.WallPen, l.Piece.Pen, l.Cursor.Pen} {
			d.addPen(u, style)
		}
	}
}
