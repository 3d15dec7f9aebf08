package minesview

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// pictures has the faces that are not digits, for tiles that are large enough.
var pictures = map[frame.Glyph]ui.Bitmap{
	'⚑':       {"###  ", "#####", "###  ", "#    ", "#    "},
	'●':       {" ### ", "# ###", "#####", "#####", " ### "},
	blownSign: {"# # #", " ### ", "## ##", " ### ", "# # #"},
	wrongFlag: {"#   #", " # # ", "  #  ", " # # ", "#   #"},
	safeSign:  {" ####", "#    ", " ### ", "    #", "#### "},
	guessSign: {" ### ", "   # ", "  ## ", "     ", "  #  "},
}

// drawFace draws a face as a picture if the tile has room for one, and otherwise as a character.
func (p *painter) drawFace(place image.Point, l look) {
	tile := p.scale.tile(place)
	if p.theme.Glyphs.Unicode && tile.Dx() > ui.BannerHeight {
		if picture, found := pictureOf(l.face); found {
			// With its side, a tile is as many dots high as it is wide.
			top := (tile.Dx() - ui.BannerHeight) / 2
			picture.DrawSmall(p.board.Part(tile.Min.X, tile.Min.Y, tile.Dx(), tile.Dy()), top, l.paint.picture)
			return
		}
	}

	centre := p.scale.centre(place)
	p.board.Set(centre.X, centre.Y, frame.Cell{Glyph: l.face, Style: l.paint.face})
}

func pictureOf(face frame.Glyph) (picture ui.Bitmap, found bool) {
	if '1' <= face && face <= '8' {
		return ui.Numeral(int(face - '0')), true
	}
	picture, found = pictures[face]
	return picture, found
}
