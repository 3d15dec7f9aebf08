package mazeview

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// setting is all that a picture depends on, besides its trails, its fog and its pieces.
type setting struct {
	scale   scale
	theme   *ui.Theme
	noTrail bool
}

// picture notes where the drawing of a maze changes.
type picture struct {
	damage  frame.Damage
	setting setting
	pieces  []piece
	spare   []piece // is empty, and has memory for the next pieces
}

// change takes the next picture. The cells are those whose trail, fog or walls have changed.
func (p *picture) change(to setting, pieces []piece, cells image.Rectangle) {
	if to != p.setting || len(pieces) != len(p.pieces) {
		p.damage.AddAll()
	} else {
		p.addParts(pieces, cells)
	}
	p.setting = to
	p.spare = p.pieces[:0]
	p.pieces = pieces
}

func (p *picture) addParts(pieces []piece, cells image.Rectangle) {
	at := p.setting.scale
	var ground image.Rectangle
	if !cells.Empty() {
		ground = image.Rect(cells.Min.X*at.pitch.X, cells.Min.Y*at.pitch.Y,
			cells.Max.X*at.pitch.X, cells.Max.Y*at.pitch.Y)
		p.damage.Add(ground)
	}

	for i, after := range pieces {
		if before := p.pieces[i]; before != after {
			if part := before.extent(at).Union(after.extent(at)); !part.In(ground) {
				p.damage.Add(part)
			}
		}
	}
}
