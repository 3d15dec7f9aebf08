package mazeview

import (
	"image"
	"slices"

	"play.example/warren/games/maze"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

const (
	exitSign     = "[]"
	shutExitSign = "><"
)

// look is how a piece is drawn. One that has no sign is its glyph, and so is any in a layer.
type look struct {
	frame.Cell
	sign string
}

// piece is what stands on a cell: the exit, a carrot or a racer. Fog hides none of them.
type piece struct {
	look
	place image.Point
	kind  pieceKind
}

type pieceKind uint8

const (
	landmark pieceKind = iota
	rival              // is smaller than its cell
	subject
)

// appendPieces puts the subject last, so that no crowd can hide it.
func (v *view) appendPieces(pieces []piece, s ui.Scene) []piece {
	play := s.Play.(*maze.Play)
	m := play.Maze()
	theme := v.Display.Theme
	inks := v.inks
	add := func(kind pieceKind, c maze.Cell, l look) {
		pieces = append(pieces, piece{look: l, place: placeOf(m, c), kind: kind})
	}

	if play.IsExitOpen() {
		add(landmark, m.Exit(), inks.exit)
	} else {
		add(landmark, m.Exit(), inks.shutExit)
	}
	for c := range m.Carrots() {
		if order := slices.Index(v.routes.carrots, c); order >= 0 {
			add(landmark, c, look{Cell: frame.Cell{Glyph: frame.Glyph('1' + order), Style: inks.carrot.Style}})
		} else if !play.Visited(c) || s.NoTrail { // A board without a trail is everyone's.
			add(landmark, c, inks.carrot)
		}
	}
	for _, other := range s.Rivals {
		if theirs := other.Play.(*maze.Play); !theirs.IsOut() { // Finishers must not hide the exit.
			add(rival, theirs.At(), look{Cell: theme.Chip(other.Marker)})
		}
	}
	add(subject, play.At(), look{Cell: theme.Chip(s.Subject)})
	return pieces
}

// extent returns all that a piece may cover. A sign can be wider than the floor of its cell.
func (p piece) extent(at scale) image.Rectangle {
	floor := at.floor(p.place)
	floor.Max.X++
	return floor
}

func (p *painter) drawPieces(pieces []piece) {
	for _, each := range pieces {
		if !each.extent(p.scale).Overlaps(p.board.Shown()) {
			continue
		}
		if each.kind == rival {
			p.fill(p.scale.middle(each.place), each.Style)
		} else {
			p.fill(p.scale.floor(each.place), each.Style)
		}

		centre := p.scale.centre(each.place)
		if each.sign != "" {
			p.board.Write(centre.X, centre.Y, each.sign, each.Style)
		} else {
			p.board.Set(centre.X, centre.Y, each.Cell)
		}
	}
}
